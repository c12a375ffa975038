//! Reading C, C++, Java and Rust with tree-sitter.

mod conditions;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use pruning_checks::judge::{Condition, Line, Reading};
use tree_sitter::{Node, Parser};

use super::{JavaNames, Language, Outline, Switch};
use conditions::Finder;

/// Names that open a file, in one of the languages.
const OPENERS: [&str; 11] = [
    "freopen",
    "freopen_s",
    "fopen",
    "ifstream",
    "fstream",
    "setIn",
    "FileInputStream",
    "FileReader",
    "File",
    "Files",
    "include_str",
];

/// A line that has one of these is not reading a file in place of standard input.
const HARMLESS: [&str; 7] =
    ["import ", "use ", "/dev/stdin", "FileDescriptor", "from_raw_fd", "stdout", "stderr"];

pub fn outline(language: Language, source: &str) -> Outline {
    let grammar = match language {
        Language::Java => tree_sitter_java::LANGUAGE,
        Language::Rust => tree_sitter_rust::LANGUAGE,
        // C++'s grammar reads C's tests too.
        _ => tree_sitter_cpp::LANGUAGE,
    };
    let mut parser = Parser::new();
    parser.set_language(&grammar.into()).expect("the grammar suits this tree-sitter");
    let tree = parser.parse(source, None).expect("nothing cancels the parser");
    let nodes = descendants(tree.root_node());
    let text = |node: &Node| &source[node.byte_range()];

    let is_mark = |node: &&Node| node.kind().ends_with("comment") && is_mark(text(node));
    let marks: BTreeSet<usize> = nodes.iter().filter(is_mark).map(line).collect();
    let mut found = Finder::new(source, &nodes, &marks).operands();
    found.sort_by_key(|operand| operand.node.start_byte());
    let used: BTreeSet<usize> = found.iter().flat_map(|operand| operand.marks.clone()).collect();

    let lines: Vec<&str> = source.lines().collect();
    let opens =
        nodes.iter().filter(|node| node.child_count() == 0 && OPENERS.contains(&text(node)));
    let opens =
        opens.map(|node| Line { line: line(node), text: lines[line(node) - 1].trim().into() });
    let conditions = found.iter().map(|operand| Condition {
        line: line(&operand.node),
        text: text(&operand.node).split_whitespace().collect::<Vec<_>>().join(" "),
        marked: !operand.marks.is_empty(),
    });
    Outline {
        reading: Reading {
            conditions: conditions.collect(),
            opens: opens.filter(|at| !HARMLESS.iter().any(|word| at.text.contains(word))).collect(),
            stray_marks: marks.difference(&used).copied().collect(),
        },
        switches: (found.iter())
            .map(|operand| Switch { bytes: operand.node.byte_range(), guards: operand.guards })
            .collect(),
        java: java_names(source, &nodes),
    }
}

/// `// cut`, which may go on with a colon and a reason.
fn is_mark(comment: &str) -> bool {
    let words = comment.trim_matches(['/', '*', ' ', '\t', '\n']).split(':').next();
    words.is_some_and(|word| word.trim().eq_ignore_ascii_case("cut"))
}

fn line(node: &Node) -> usize {
    node.start_position().row + 1
}

/// A node and all below it, in the order of the source.
fn descendants(root: Node<'_>) -> Vec<Node<'_>> {
    let (mut all, mut waiting) = (Vec::new(), vec![root]);
    while let Some(node) = waiting.pop() {
        all.push(node);
        let first = waiting.len();
        waiting.extend(node.children(&mut node.walk()));
        waiting[first..].reverse();
    }
    all
}

fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(node.parent(), Node::parent)
}

fn java_names(source: &str, nodes: &[Node]) -> JavaNames {
    let text = |node: Node| source[node.byte_range()].to_owned();
    let name = |node: Node| node.child_by_field_name("name").map(text);
    let is = |node: Node, modifier: &str| {
        let modifiers = node.child(0).filter(|first| first.kind() == "modifiers");
        modifiers.is_some_and(|all| descendants(all).iter().any(|one| one.kind() == modifier))
    };
    let is_type = |node: &Node| {
        let kind = node.kind().strip_suffix("_declaration");
        matches!(kind, Some("class" | "enum" | "interface" | "record"))
    };
    let of_kind = |kind| nodes.iter().copied().filter(move |node| node.kind() == kind);

    let package = of_kind("package_declaration").flat_map(descendants);
    let package = package.into_iter().find(|node| node.kind().ends_with("identifier")).map(text);
    let is_public = |node: &Node| ancestors(*node).count() == 1 && is(*node, "public");
    let public = nodes.iter().copied().filter(is_type).find(is_public).and_then(name);
    let mains =
        of_kind("method_declaration").filter(|method| name(*method).as_deref() == Some("main"));
    let mains = mains.map(|method| {
        let mut classes: Vec<_> = ancestors(method).filter(is_type).filter_map(name).collect();
        classes.reverse();
        classes.join("$")
    });
    // Of several, the public class's is the one that is meant.
    let main = mains
        .filter(|it| !it.is_empty())
        .min_by_key(|it| (Some(it) != public.as_ref(), it != "Main"));
    JavaNames { package, public, main }
}
