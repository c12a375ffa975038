//! The small changes that a mend is made of, the smallest kind first.

use std::collections::BTreeSet;

use crate::edit::{Change, Edit};
use crate::source::{Kind, Language, Node, Role, Source};

/// Each switch of a compiled copy needs room in its runtime.
const MOST: usize = 6000;

/// Gives the texts that may stand in a node's place.
type Way = fn(Node) -> Vec<String>;

const KINDS: [Way; 14] = [
    unchained,
    strictness,
    jumped,
    kept_better,
    undone,
    ended,
    forced,
    shifted,
    compared,
    swapped,
    dropped,
    renamed,
    constant,
    deleted,
];

/// Those on a line that is marked as a cut come before all others.
pub fn all(source: &Source) -> Vec<Change<'_>> {
    let kinds: &[Way] = if source.language == Language::Rust { &[forced] } else { &KINDS };
    let (mut edits, mut known) = (Vec::new(), BTreeSet::new());
    for (size, node) in
        (0..kinds.len()).flat_map(|size| source.nodes().map(move |node| (size, node)))
    {
        if gives_first_value(node) {
            continue;
        }
        for mut text in kinds[size](node).into_iter().filter(|text| text != node.text()) {
            // Every line keeps its number.
            let breaks = "\n"
                .repeat(node.text().lines().count().saturating_sub(text.lines().count().max(1)));
            if !breaks.is_empty() {
                text = if is_simple(node) { text + &breaks } else { format!("({text}{breaks})") };
            }
            if known.insert((node.span().start, node.span().end, text.clone())) {
                edits.push(Change { node, edit: Edit::replace(node, text), size });
            }
        }
    }
    let marked: Vec<_> = source.marks().iter().filter_map(|mark| mark.test).collect();
    edits.sort_by_key(|it| !marked.iter().any(|test| test.holds(it.node)));
    edits.truncate(MOST);
    edits
}

/// Whether it may give a Java local its first value. The compiler must see that it always does.
fn gives_first_value(statement: Node) -> bool {
    let assigned = assignment(statement)
        .filter(|it| it.1 == "=" && statement.source.language == Language::Java);
    let Some(((name, ..), function)) = assigned.zip(statement.function()) else { return false };
    let is_bare = |it: Node| it.parent().text() == name.text();
    function.all(Kind::Variable).any(is_bare)
}

fn is_simple(node: Node) -> bool {
    matches!(node.kind(), Kind::Statement | Kind::Return | Kind::Break | Kind::Continue)
}

/// With each of its operators changed, as the `table` says.
fn operators(node: Node, table: &[(&str, &str)]) -> Vec<String> {
    let mut texts = Vec::new();
    for span in node.operators() {
        let rows = table.iter().filter(|row| *row.0 == node.source.text[span.clone()]);
        texts.extend(rows.flat_map(|row| row.1.split(' ')).map(|new| node.with(span.clone(), new)));
    }
    texts
}

fn strictness(node: Node) -> Vec<String> {
    const TABLE: [(&str, &str); 4] = [("<", "<="), ("<=", "<"), (">", ">="), (">=", ">")];
    if node.is(Kind::Compare) { operators(node, &TABLE) } else { Vec::new() }
}

/// These come after a forced test, since one in a helper can switch a wrong cut off from afar.
fn compared(node: Node) -> Vec<String> {
    const TABLE: [(&str, &str); 6] = [
        ("<", "> !="),
        ("<=", ">= =="),
        (">", "< !="),
        (">=", "<= =="),
        ("==", ">= <= != >"),
        ("!=", "== < >"),
    ];
    if node.is(Kind::Compare) { operators(node, &TABLE) } else { Vec::new() }
}

/// `0 <= x < n`, which only Python reads as two comparisons.
fn unchained(node: Node) -> Vec<String> {
    let inner = node.part(Role::Left).filter(|it| it.is(Kind::Compare) && node.is(Kind::Compare));
    let inner = inner.filter(|it| it.span().start == node.span().start);
    let middle = inner.and_then(|it| it.part(Role::Right));
    Vec::from_iter(middle.map(|it| node.with(it.span(), &format!("{0} && {0}", it.text()))))
}

/// The last statement under an `if`, with the `return` that was forgotten after it.
fn ended(node: Node) -> Vec<String> {
    let (block, language) = (node.parent(), node.source.language);
    let is_last = block.is(Kind::Block)
        && block.parent().is(Kind::If)
        && block.children().last() == Some(node);
    let can_end =
        is_last && node.is(Kind::Statement) && node.function().is_some_and(|it| !it.returns());
    Vec::from_iter(
        can_end.then(|| format!("{}{}", node.text(), language.either("; return", " return;"))),
    )
}

fn swapped(node: Node) -> Vec<String> {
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
            assigns
                .flat_map(|it| {
                    operators(it, &TABLE).into_iter().map(move |new| node.with(it.span(), &new))
                })
                .collect()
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

fn jumped(node: Node) -> Vec<String> {
    if !matches!(node.kind(), Kind::Return | Kind::Break | Kind::Continue) {
        return Vec::new();
    }
    let within = node.ancestors().find(|it| it.is(Kind::Loop) || it.is(Kind::Function));
    let mut jumps = Vec::new();
    if within.is_some_and(|it| it.is(Kind::Loop))
        && node.parent().parent() != within.unwrap_or(node)
    {
        jumps.extend(["continue", "break"]);
    }
    jumps.extend(node.function().filter(|it| !it.returns()).map(|_| "return"));
    jumps.iter().map(|jump| format!("{jump}{}", node.source.language.either("", ";"))).collect()
}

/// The two sides of a statement that is one plain assignment.
fn assignment(statement: Node<'_>) -> Option<(Node<'_>, &str, Option<Node<'_>>)> {
    let assign =
        statement.children().find(|it| it.is(Kind::Assign) && statement.is(Kind::Statement))?;
    Some((assign.part(Role::Left)?, assign.operator(), assign.part(Role::Right)))
}

/// An assignment in a loop or a function that keeps the better value. -1 may stand for none yet.
fn kept_better(node: Node) -> Vec<String> {
    let Some((left, "=", Some(right))) = assignment(node) else { return Vec::new() };
    let repeats = node.ancestors().any(|it| it.is(Kind::Loop) || it.is(Kind::Function));
    if !repeats || right.is(Kind::Boolean) || right.is(Kind::Other) || right.descends() {
        return Vec::new();
    }
    let (old, new) = (left.text(), right.text());
    match node.source.language {
        Language::Python => vec![
            format!("{old} = min({old}, {new})"),
            format!("{old} = max({old}, {new})"),
            format!("{old} = {new} if {old} == -1 else min({old}, {new})"),
        ],
        _ => [
            format!("{new} < {old}"),
            format!("{new} > {old}"),
            format!("{old} == -1 || {new} < {old}"),
        ]
        .map(|test| format!("{old} = {test} ? {new} : {old};"))
        .into(),
    }
}

/// A recursive call, and after it the undoing of what the statements before it did.
fn undone(node: Node) -> Vec<String> {
    if !node.is(Kind::Statement) || !node.descends() || !node.parent().is(Kind::Block) {
        return Vec::new();
    }
    let language = node.source.language;
    let undo = |statement: Node| {
        let call = statement.children().next().filter(|it| it.is(Kind::Call));
        let owner = call.and_then(|call| call.part(Role::Callee)?.text().rsplit_once('.'));
        match (assignment(statement), owner) {
            (Some((left, "=", Some(right))), _) if left.is(Kind::Index) => {
                let zero = if right.is(Kind::Boolean) { language.boolean(false) } else { "0" };
                Some(format!("{} = {zero}", left.text()))
            }
            (Some((left, sign @ ("+=" | "-=" | "++" | "--"), right)), _) => {
                let (sign, by) =
                    (if sign.starts_with('+') { '-' } else { '+' }, right.map_or("1", Node::text));
                Some(format!("{} {sign}= {by}", left.text()))
            }
            (_, Some((list, "append"))) => Some(format!("{list}.pop()")),
            (_, Some((list, "push_back"))) => Some(format!("{list}.pop_back()")),
            _ => None,
        }
    };
    let before = node.parent().children().take_while(|it| *it != node).filter_map(undo);
    before
        .map(|undo| {
            format!(
                "{}{} {undo}{}",
                node.text(),
                language.either(";", ""),
                language.either("", ";")
            )
        })
        .collect()
}

/// A test less one operand, or with one outcome.
fn forced(node: Node) -> Vec<String> {
    let in_test = std::iter::once(node).chain(node.ancestors()).any(|it| it.role() == Role::Test);
    let mut texts = Vec::new();
    if (node.is(Kind::And) || node.is(Kind::Or)) && (in_test || node.parent().is(Kind::Return)) {
        let (text, operators) = (&node.source.text, node.operators());
        let starts = std::iter::once(node.span().start).chain(operators.iter().map(|it| it.end));
        let ends = operators.iter().map(|it| it.start).chain([node.span().end]);
        let pieces: Vec<&str> =
            starts.zip(ends).map(|(start, end)| text[start..end].trim()).collect();
        for left_out in 0..pieces.len() {
            let mut rest = pieces.clone();
            rest.remove(left_out);
            texts.push(rest.join(&format!(" {} ", node.operator())));
        }
    }
    let is_given = node.is(Kind::Compare) && node.parent().is(Kind::Return);
    let decides = node.role() == Role::Test && !node.parent().is(Kind::Loop) || is_given;
    let binds = node
        .all(Kind::Assign)
        .chain(node.all(Kind::Variable))
        .any(|it| !it.parent().is(Kind::Loop));
    if decides && !binds && !node.is(Kind::Fixed) {
        texts.extend([false, true].map(|value| node.source.language.boolean(value).to_owned()));
    }
    texts
}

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

fn shifted(node: Node) -> Vec<String> {
    if let (Kind::Number, Ok(number)) = (node.kind(), node.text().parse::<i64>()) {
        let is_signed = node.source.text[..node.span().start].trim_end().ends_with('-');
        let near = [number.saturating_add(1), number - 1].into_iter();
        return near.filter(|it| *it >= 0 || !is_signed).map(|it| it.to_string()).collect();
    }
    let is_sum =
        node.is(Kind::Arithmetic) && "+ - * / // %".split(' ').any(|it| it == node.operator());
    let stands_alone = matches!(
        node.parent().kind(),
        Kind::Compare | Kind::Index | Kind::Call | Kind::Assign | Kind::Return
    ) && (node.role() != Role::Left || node.parent().is(Kind::Compare))
        || node.role() == Role::Right && node.parent().is(Kind::Other);
    let is_number = is_sum || node.is(Kind::Name) && !is_container(node) || node.method() == "len";
    if !(is_number && stands_alone && is_value(node)) {
        return Vec::new();
    }
    let text = node.text();
    let step = |sign: char, undone: [&str; 2]| {
        let shorter = undone.iter().find_map(|it| text.strip_suffix(it));
        shorter.map_or(format!("{text} {sign} 1"), |it| it.trim_end().to_owned())
    };
    vec![step('+', ["- 1", "-1"]), step('-', ["+ 1", "+1"])]
}

/// Whether the program ever indexes the name, or asks it for a member.
fn is_container(name: Node) -> bool {
    let is_opened = |it: Node| {
        it.role() == Role::Left && matches!(it.parent().kind(), Kind::Index | Kind::Member)
    };
    name.source.nodes().any(|it| it.is(Kind::Name) && it.text() == name.text() && is_opened(it))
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
    seen.map(|it| (it, type_of(it))).collect()
}

/// A declared type, with what the variable's own declarator adds to it. An array's first size is no
/// part of that.
fn type_of(variable: Node) -> String {
    let mut declarators = std::iter::once(variable).chain(variable.ancestors()).take(5);
    let Some(declarator) = declarators.find(|it| it.parent().part(Role::Type).is_some()) else {
        return String::new();
    };
    let own =
        declarator.text().split('=').next().unwrap_or_default().replacen(variable.text(), "", 1);
    let own = own.split_once(']').map_or(own.replace('&', ""), |(_, sizes)| format!("[]{sizes}"));
    let declared = declarator.parent().part(Role::Type).map_or("", Node::text);
    format!("{declared}{own}").split_whitespace().collect()
}

fn renamed(node: Node) -> Vec<String> {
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
fn constant(node: Node) -> Vec<String> {
    let is_bound = matches!(node.parent().kind(), Kind::Compare | Kind::Call)
        || node.ancestors().any(|it| it.role() == Role::Start);
    match node.kind() {
        Kind::Name if is_value(node) && !is_container(node) && !renamed(node).is_empty() => {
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

pub fn deleted(node: Node) -> Vec<String> {
    let is_needed = node.is(Kind::Return)
        && node.children().next().is_some()
        && node.source.language != Language::Python;
    let nothing =
        node.source.language.either("pass", if node.parent().is(Kind::Block) { "" } else { ";" });
    Vec::from_iter((is_simple(node) && !is_needed).then(|| nothing.to_owned()))
}

/// A sum less one of its terms.
fn dropped(node: Node) -> Vec<String> {
    let is_sum = node.is(Kind::Arithmetic) && ["+", "-", "*"].contains(&node.operator());
    let terms = node.children().filter(|it| is_sum && !it.is(Kind::Number));
    terms
        .map(
            |it| {
                if it.is(Kind::Arithmetic) { format!("({})", it.text()) } else { it.text().into() }
            },
        )
        .collect()
}
