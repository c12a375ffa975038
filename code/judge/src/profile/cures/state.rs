//! What a C++ or Java search's state seems to be, from its text. Python's is seen as it runs.

use super::search::Search;
use crate::program::StatePart;
use crate::source::{Kind, Language, Node, Role};

const CHANGERS: &str = "push_back emplace_back push insert add addLast offer put set append swap";

/// Types whose text in Java is their whole value.
const PLAIN: &str = "String StringBuilder Integer Long Character Boolean List ArrayList LinkedList Set \
    HashSet TreeSet Stack";

/// Its parameters, and what it and its helpers change outside themselves and may change back. A part
/// that can be no key has an empty one.
pub fn parts(search: &Search) -> Vec<StatePart> {
    let (function, source) = (search.function, search.function.source);
    let is_reached =
        |it: &Node| it.function().is_some_and(|it| source.leads_to(function.name(), it.name()));
    let changed = |node: Node<'_>| match node.kind() {
        Kind::Assign => {
            let left = node.part(Role::Left)?;
            let is_undone = !left.is_name() || ["-=", "--", "^=", "&="].contains(&node.operator());
            left.all(Kind::Name).next().filter(|_| is_undone).map(|it| it.text().to_owned())
        }
        Kind::Call if CHANGERS.split(' ').any(|it| it == node.method()) => {
            node.all(Kind::Name).next().map(|it| it.text().to_owned())
        }
        _ => None,
    };
    let changed: Vec<_> = source.nodes().filter(is_reached).filter_map(changed).collect();
    // A table whose cells it returns is a memo of its own.
    let returned =
        function.all(Kind::Return).flat_map(|it| it.children().filter(|it| it.is(Kind::Index)));
    let memos: Vec<_> = returned.filter_map(|it| Some(it.all(Kind::Name).next()?.text())).collect();
    let is_changed =
        |it: &Node| !memos.contains(&it.text()) && changed.iter().any(|name| name == it.text());
    let varies = |it: &Node| {
        let given = |call: &Node| {
            function.argument(*call, it.text()).is_none_or(|given| given.text() != it.text())
        };
        is_changed(it) || search.inner.iter().any(given)
    };
    let outer = source
        .all(Kind::Variable)
        .filter(|it| it.function().is_none() && !search.is_parameter(it.text()));
    let part = |it: Node| StatePart { name: it.text().to_owned(), key: key(it), restored: true };
    let parameters = function.parameters().into_iter().filter(varies);
    parameters.chain(outer.filter(is_changed)).map(part).collect()
}

fn key(variable: Node) -> String {
    let (name, kind) = (variable.text(), variable.declared_type());
    let mut classes = kind
        .split(|it: char| !it.is_alphanumeric())
        .filter(|it| it.starts_with(char::is_uppercase));
    match (variable.source.language, kind.contains(['[', '*'])) {
        (Language::Java, _) if !classes.all(|it| PLAIN.split(' ').any(|plain| plain == it)) => {
            String::new()
        }
        (Language::Java, true) if kind.contains('<') => String::new(),
        (Language::Java, true) => format!("java.util.Arrays.deepToString(new Object[] {{{name}}})"),
        (Language::Java, false) if kind.starts_with(char::is_uppercase) => {
            format!("{name}.toString()")
        }
        (_, false) => name.to_owned(),
        _ if variable.function().is_some()
            || kind.contains(['*', '<'])
            || kind.contains("string") =>
        {
            String::new()
        }
        _ => format!("std::string((char *){name}, sizeof {name})"),
    }
}
