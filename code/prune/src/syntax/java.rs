//! The names that running a Java file takes.

use pruning_judge::source::Language;

use super::{children, parse};

/// A Java file's package, the class that it must be named for, and the one that has `main`.
#[derive(Clone, Default)]
pub struct JavaNames {
    pub package: Option<String>,
    pub public: Option<String>,
    /// As in `Outer$Inner`.
    pub main: Option<String>,
}

pub fn java_names(text: &str) -> JavaNames {
    let tree = parse(Language::Java, text);
    let (mut names, mut mains) = (JavaNames::default(), Vec::new());
    let mut waiting = vec![(tree.root_node(), String::new())];
    while let Some((node, mut within)) = waiting.pop() {
        let name = node.child_by_field_name("name").map_or("", |it| &text[it.byte_range()]);
        match node.kind().strip_suffix("_declaration") {
            Some("package") => {
                let named =
                    children(node).into_iter().find(|it| it.0.kind().ends_with("identifier"));
                names.package = named.map(|it| text[it.0.byte_range()].to_owned());
            }
            Some("method") if name == "main" && !within.is_empty() => {
                mains.push(within[1..].to_owned())
            }
            Some("class" | "enum" | "interface" | "record") => {
                let modifiers =
                    node.child(0).filter(|it| it.kind() == "modifiers" && within.is_empty());
                if modifiers.is_some_and(|it| {
                    text[it.byte_range()].split_whitespace().any(|it| it == "public")
                }) {
                    names.public = Some(name.to_owned());
                }
                within = format!("{within}${name}");
            }
            _ => {}
        }
        waiting.extend(children(node).into_iter().rev().map(|(child, _)| (child, within.clone())));
    }
    // Of several, the public class's is the one that is meant.
    names.main =
        mains.into_iter().min_by_key(|it| (Some(it) != names.public.as_ref(), it != "Main"));
    names
}
