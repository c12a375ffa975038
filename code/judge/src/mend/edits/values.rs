//! Changes to what a program computes: another number, name or operator.

use std::collections::BTreeSet;

use super::operators;
use crate::source::{Kind, Language, Node, Role};

/// Whether a node's value is read as it stands, so that another can take its place.
fn is_value(node: Node) -> bool {
    let is_written = |it: Node| {
        it.role() == Role::Left
            && matches!(it.parent().kind(), Kind::Assign | Kind::Loop | Kind::Call)
    };
    let reads = |it: Node| it.is(Kind::Arithmetic) && it.text().contains("cin");
    !is_written(node)
        && !matches!(node.role(), Role::Callee | Role::Name | Role::Type)
        && !node.parent().is(Kind::Statement)
        && !reads(node.parent())
}

/// Whether the program ever indexes the name, or asks it for a member.
fn is_container(name: Node) -> bool {
    let is_opened = |it: Node| {
        it.role() == Role::Left && matches!(it.parent().kind(), Kind::Index | Kind::Member)
    };
    name.source.nodes().any(|it| it.is(Kind::Name) && it.text() == name.text() && is_opened(it))
}

/// Whether a name may be a number, for all that its uses and its declaration show.
fn is_number(name: Node) -> bool {
    const OTHERS: [&str; 8] = ["<", "[", "*", "string", "String", "bool", "Reader", "Scanner"];
    let kind = in_scope(name).into_iter().rfind(|it| it.0.text() == name.text());
    // An unknown name is one of Python's own, or in another language may be a macro.
    let is_macro = name.source.language != Language::Python;
    !is_container(name)
        && kind.map_or(is_macro, |kind| !OTHERS.iter().any(|it| kind.1.contains(it)))
}

pub fn swapped(node: Node) -> Vec<String> {
    const TABLE: [(&str, &str); 9] = [
        ("and", "or"),
        ("or", "and"),
        ("&&", "||"),
        ("||", "&&"),
        ("+", "-"),
        ("-", "+"),
        ("+=", "-= ="),
        ("-=", "+="),
        ("=", "+="),
    ];
    let language = node.source.language;
    match node.kind() {
        Kind::And | Kind::Or | Kind::Arithmetic => operators(node, &TABLE),
        Kind::Statement => {
            let assigns = node.children().filter(|it| it.is(Kind::Assign));
            let ways =
                |it: Node| operators(it, &TABLE).into_iter().zip(std::iter::repeat(it.span()));
            assigns.flat_map(ways).map(|(new, span)| node.with(span, &new)).collect()
        }
        Kind::Boolean => vec![language.boolean(!node.text().eq_ignore_ascii_case("true")).into()],
        Kind::Not => node.children().map(|it| format!("({})", it.text())).collect(),
        Kind::Call if ["min", "max"].contains(&node.method()) && is_value(node) => {
            let other = if node.method() == "min" { "max" } else { "min" };
            vec![node.text().replacen(node.method(), other, 1)]
        }
        _ => Vec::new(),
    }
}

pub fn shifted(node: Node) -> Vec<String> {
    if let (Kind::Number, Ok(number)) = (node.kind(), node.text().parse::<i64>()) {
        let is_signed = node.source.text[..node.span().start].trim_end().ends_with('-');
        let near = [number.saturating_add(1), number - 1].into_iter();
        // Adding 0 is better written by leaving the term out.
        let is_term = ["+", "-"].contains(&node.parent().operator()) && node.role() == Role::Right;
        let near = near.filter(|it| *it != 0 || !is_term);
        return near.filter(|it| *it >= 0 || !is_signed).map(|it| it.to_string()).collect();
    }
    let is_sum =
        node.is(Kind::Arithmetic) && "+ - * / // %".split(' ').any(|it| it == node.operator());
    let stands_alone = matches!(
        node.parent().kind(),
        Kind::Compare | Kind::Index | Kind::Call | Kind::Assign | Kind::Return
    ) && (node.role() != Role::Left || node.parent().is(Kind::Compare))
        || node.role() == Role::Right && node.parent().is(Kind::Other);
    let counts = is_sum
        || node.is(Kind::Name) && is_number(node)
        || ["len", "size", "length"].contains(&node.method());
    if !(counts && stands_alone && is_value(node)) {
        return Vec::new();
    }
    let text = node.text();
    let step = |sign: char, undone: [&str; 2]| {
        let shorter = undone.iter().find_map(|it| text.strip_suffix(it));
        shorter.map_or(format!("{text} {sign} 1"), |it| it.trim_end().to_owned())
    };
    vec![step('+', ["- 1", "-1"]), step('-', ["+ 1", "+1"])]
}

/// A sum less one of its terms.
pub fn dropped(node: Node) -> Vec<String> {
    let is_sum = node.is(Kind::Arithmetic) && ["+", "-", "*"].contains(&node.operator());
    let terms = node.children().filter(|it| is_sum && !it.is(Kind::Number));
    let bare = |it: Node| {
        if it.is(Kind::Arithmetic) { format!("({})", it.text()) } else { it.text().into() }
    };
    terms.map(bare).collect()
}

pub fn renamed(node: Node) -> Vec<String> {
    if !node.is(Kind::Name) || !is_value(node) {
        return Vec::new();
    }
    let variables = in_scope(node);
    let Some((_, kind)) = variables.iter().rfind(|it| it.0.text() == node.text()) else {
        return Vec::new();
    };
    let (mut names, opens) = (BTreeSet::new(), is_container(node));
    let alike = variables.iter().rev().filter(|it| names.insert(it.0.text()) && it.1 == *kind);
    let mut alike: Vec<_> = alike.map(|it| it.0).filter(|it| is_container(*it) == opens).collect();
    alike.sort_by_key(|it| it.span().start.abs_diff(node.span().start));
    alike.iter().map(|it| it.text().to_owned()).collect()
}

/// A small number for a name, or a name for a small number.
pub fn constant(node: Node) -> Vec<String> {
    let is_bound = matches!(node.parent().kind(), Kind::Compare | Kind::Call)
        || node.ancestors().any(|it| it.role() == Role::Start);
    match node.kind() {
        Kind::Name if is_value(node) && is_number(node) && !renamed(node).is_empty() => {
            vec!["0".to_owned(), "1".to_owned()]
        }
        Kind::Number if is_bound => {
            let numbers = in_scope(node).into_iter().filter(|it| ["", "int"].contains(&&*it.1));
            let names: BTreeSet<_> =
                numbers.map(|it| it.0).filter(|it| !is_container(*it)).map(Node::text).collect();
            names.into_iter().map(str::to_owned).collect()
        }
        _ => Vec::new(),
    }
}

/// A variable's first value, as large or as small as any answer.
pub fn extreme(node: Node) -> Vec<String> {
    let is_named = |it: Node| {
        it.text() == "int" || !it.text().contains(char::is_lowercase) && it.text().len() > 1
    };
    let is_number = node.below().any(|it| it.is(Kind::Number) || it.is(Kind::Name))
        && node.all(Kind::Name).all(is_named);
    let is_first = node.role() == Role::Right
        && node.parent().children().next().is_some_and(Node::is_name)
        && !matches!(node.parent().kind(), Kind::Compare | Kind::Arithmetic)
        && !node.ancestors().any(|it| it.role() == Role::Start);
    let large = node.source.language.either("10**18", "2000000000");
    let fits = is_number && is_first && !node.is(Kind::Fixed);
    if fits { vec![large.into(), format!("-{large}")] } else { Vec::new() }
}

/// What is often written for something else that it looks like.
pub fn mistaken(node: Node) -> Vec<String> {
    let (left, right) = (node.part(Role::Left), node.part(Role::Right));
    let (left, right) = (left.map_or("", Node::text), right.map_or("", Node::text));
    let is_python = node.source.language == Language::Python;
    let text = match (node.kind(), node.operator()) {
        (Kind::Assign, sign @ ("++" | "--")) if node.role() == Role::Argument => {
            format!("{left} {} 1", &sign[1..])
        }
        // One row, many times over.
        (Kind::Arithmetic, "*")
            if is_python && left.starts_with('[') && left[1..].trim().starts_with('[') =>
        {
            format!("{} for _ in range({right})]", left.strip_suffix(']').unwrap_or(left))
        }
        // Python rounds down, and most problems towards 0.
        (Kind::Arithmetic, "//") => format!("int({})", node.with(node.operators()[0].clone(), "/")),
        (Kind::Call, _)
            if is_python
                && ["input", "readline"].contains(&node.method())
                && !node.parent().is(Kind::Member) =>
        {
            format!("{}.strip()", node.text())
        }
        // A copy of a grid that shares its rows.
        (Kind::Call | Kind::Index, _) if is_python && node.role() != Role::Left => {
            let grid = ["[:]", ".copy()"].iter().find_map(|it| node.text().strip_suffix(it));
            return Vec::from_iter(grid.map(|grid| format!("[row[:] for row in {grid}]")));
        }
        // A label, or a space, beside the answer.
        (Kind::Other, _)
            if node.text().starts_with(['"', '\'']) && node.ancestors().any(Node::prints) =>
        {
            "\"\"".to_owned()
        }
        _ => return Vec::new(),
    };
    vec![text]
}

/// The variables that can be named at a node, with their types where the language has them.
fn in_scope(node: Node<'_>) -> Vec<(Node<'_>, String)> {
    let is_python = node.source.language == Language::Python;
    let seen = node.source.all(Kind::Variable).filter(|variable| {
        let is_scope = |it: &Node| match it.kind() {
            Kind::Function | Kind::Comprehension => true,
            kind => !is_python && matches!(kind, Kind::Block | Kind::Loop),
        };
        let is_outer =
            variable.function() != node.function() && node.source.language != Language::Cpp;
        variable.ancestors().find(is_scope).is_none_or(|scope| scope.holds(node))
            && (is_python || variable.parent().is(Kind::Loop) || !variable.parent().holds(node))
            && (is_outer
                || variable.span().end < node.span().start
                || variable.parent().parent().is(Kind::Comprehension))
    });
    seen.map(|it| (it, it.declared_type())).collect()
}
