//! Changes to what a program does next: a statement replaced, deleted, or followed by another.

use crate::source::{Kind, Language, Node, Role};

/// The two sides of a statement that is one plain assignment.
pub fn assignment(statement: Node<'_>) -> Option<(Node<'_>, &str, Option<Node<'_>>)> {
    let assign =
        statement.children().find(|it| it.is(Kind::Assign) && statement.is(Kind::Statement))?;
    Some((assign.part(Role::Left)?, assign.operator(), assign.part(Role::Right)))
}

/// The last statement under an `if`, with the `return` or the exit that was forgotten after it.
pub fn ended(node: Node) -> Vec<String> {
    let (block, language) = (node.parent(), node.source.language);
    let is_last = block.is(Kind::Block)
        && block.parent().is(Kind::If)
        && block.children().last() == Some(node);
    let exit = if language == Language::Java { "System.exit(0)" } else { "exit(0)" };
    let (gap, end) = language.either(("; ", ""), (" ", ";"));
    let is_void = node.function().is_some_and(|it| !it.returns());
    match node.kind() {
        Kind::Return if is_last && is_void && block.children().count() > 1 => {
            vec![format!("{exit}{end}")]
        }
        Kind::Statement if is_last => {
            let ends = [is_void.then_some("return"), node.prints().then_some(exit)];
            ends.iter().flatten().map(|it| format!("{}{gap}{it}{end}", node.text())).collect()
        }
        _ => Vec::new(),
    }
}

pub fn jumped(node: Node) -> Vec<String> {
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

/// An assignment in a loop or a function that keeps the better value. -1 may stand for none yet.
pub fn kept_better(node: Node) -> Vec<String> {
    let Some((left, "=", Some(right))) = assignment(node) else { return Vec::new() };
    let repeats = node.ancestors().any(|it| it.is(Kind::Loop) || it.is(Kind::Function));
    let is_plain = !left.is(Kind::Other) && !matches!(right.kind(), Kind::Boolean | Kind::Other);
    if !repeats || !is_plain || right.descends() {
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

pub fn deleted(node: Node) -> Vec<String> {
    let is_needed = node.is(Kind::Return)
        && node.children().next().is_some()
        && node.source.language != Language::Python;
    let nothing =
        node.source.language.either("pass", if node.parent().is(Kind::Block) { "" } else { ";" });
    Vec::from_iter((node.is_simple() && !is_needed).then(|| nothing.to_owned()))
}

/// A recursive call, and after it the undoing of one thing that was done for it, or of all.
pub fn undone(node: Node) -> Vec<String> {
    let Some(call) = node.descents().next().filter(|_| node.is(Kind::Statement)) else {
        return Vec::new();
    };
    let language = node.source.language;
    let before = node.parent().children().take_while(|it| *it != node);
    let mut undos: Vec<_> = before.filter_map(|it| undo(it, Node::code)).collect();
    undos.extend((undos.len() > 1).then(|| undos.join("; ")));
    // What the call does on entry is undone in terms of its arguments.
    let function = node.function().filter(|it| it.name() == call.callee());
    let entry = function.and_then(|it| it.part(Role::Body)).map(Node::statements);
    let entry = entry.into_iter().flatten().take_while(|it| !it.holds(node));
    undos.extend(entry.filter_map(|it| undo(it, |part| part.as_given_by(call))));
    let (gap, end) = language.either(("; ", ""), (" ", ";"));
    let both = undos.iter().map(|undo| format!("{}{gap}{undo}{end}", node.text()));
    let is_alone = !node.parent().is(Kind::Block);
    both.map(|both| if is_alone { format!("{{ {both} }}") } else { both }).collect()
}

/// What undoes a statement, with its parts as `text` gives them.
fn undo<'a>(statement: Node<'a>, text: impl Fn(Node<'a>) -> String) -> Option<String> {
    let language = statement.source.language;
    if let Some((left, sign, right)) = assignment(statement) {
        let (cell, by) = (text(left), right.map_or("1".to_owned(), &text));
        return Some(match sign {
            "=" if !left.is(Kind::Index) => return None,
            "=" if right?.is(Kind::Boolean) => {
                format!("{cell} = {}", language.boolean(!by.eq_ignore_ascii_case("true")))
            }
            "=" => format!("{cell} = {}", u8::from(by == "0")),
            "+=" | "++" => format!("{cell} -= {by}"),
            "-=" | "--" => format!("{cell} += {by}"),
            "|=" | "^=" => format!("{cell} ^= {by}"),
            _ => return None,
        });
    }
    let call =
        statement.children().find(|it| it.is(Kind::Call) && statement.is(Kind::Statement))?;
    let (list, method) = call.part(Role::Callee)?.text().rsplit_once('.')?;
    let item = text(call.part(Role::Argument)?);
    Some(match (method, language) {
        ("append", Language::Python) | ("push", _) => format!("{list}.pop()"),
        ("push_back" | "emplace_back", _) => format!("{list}.pop_back()"),
        ("insert", Language::Cpp) => format!("{list}.erase({item})"),
        ("add", Language::Java) if !call.source.text.contains("Set<") => {
            format!("{list}.remove({list}.size() - 1)")
        }
        ("add", _) => format!("{list}.remove({item})"),
        _ => return None,
    })
}

/// `x == 1` as a statement, which does nothing.
pub fn assigned(node: Node) -> Vec<String> {
    let idle = node.children().filter(|it| node.is(Kind::Statement) && it.operator() == "==");
    idle.map(|it| node.with(it.operators()[0].clone(), "=")).collect()
}
