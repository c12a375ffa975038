//! Changes to what a program asks.

use super::operators;
use crate::source::{Kind, Node, Role};

pub fn strictness(node: Node) -> Vec<String> {
    const TABLE: [(&str, &str); 4] = [("<", "<="), ("<=", "<"), (">", ">="), (">=", ">")];
    if node.is(Kind::Compare) { operators(node, &TABLE) } else { Vec::new() }
}

/// These come after a forced test, since one in a helper can switch a wrong cut off from afar.
pub fn compared(node: Node) -> Vec<String> {
    const TABLE: [(&str, &str); 6] = [
        ("<", "> !="),
        ("<=", ">= =="),
        (">", "< !="),
        (">=", "<= =="),
        ("==", ">= <= != >"),
        ("!=", "== < >"),
    ];
    if !node.is(Kind::Compare) {
        return Vec::new();
    }
    let negated = [("in", "not in"), ("not in", "in")].iter().find(|it| it.0 == node.operator());
    let negated = negated.map(|it| node.with(node.operators()[0].clone(), it.1));
    operators(node, &TABLE).into_iter().chain(negated).collect()
}

/// `0 <= x < n`, which only Python reads as two comparisons.
pub fn unchained(node: Node) -> Vec<String> {
    let inner = node.part(Role::Left).filter(|it| it.is(Kind::Compare) && node.is(Kind::Compare));
    let inner = inner.filter(|it| it.span().start == node.span().start);
    let middle = inner.and_then(|it| it.part(Role::Right));
    Vec::from_iter(middle.map(|it| node.with(it.span(), &format!("{0} && {0}", it.text()))))
}

/// A test less one operand, or with one outcome.
pub fn forced(node: Node) -> Vec<String> {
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
    let binds = |it: Node| {
        matches!(it.kind(), Kind::Assign | Kind::Variable) && !it.parent().is(Kind::Loop)
    };
    if decides && !node.below().any(binds) && !node.is(Kind::Fixed) {
        texts.extend([false, true].map(|value| node.source.language.boolean(value).to_owned()));
    }
    texts
}

/// A test on the way to a recursive call, which also turns back a 0 in a table that is added or returned.
pub fn guarded(node: Node) -> Vec<String> {
    let (owner, language) = (node.parent(), node.source.language);
    let Some(body) =
        owner.part(Role::Body).filter(|_| node.role() == Role::Test && owner.is(Kind::If))
    else {
        return Vec::new();
    };
    let (within, joint, sign) = match body.statements()[..] {
        [only] if only.is(Kind::Continue) => (owner.parent(), language.either("or", "||"), "=="),
        _ => (body, language.either("and", "&&"), "!="),
    };
    let test = if node.is(Kind::Or) { format!("({})", node.text()) } else { node.text().into() };
    let added = within
        .all(Kind::Index)
        .filter(|it| it.parent().operator().starts_with('+') || it.parent().is(Kind::Return));
    let added =
        added.filter(|_| node.function().is_some_and(Node::descends) && !node.is(Kind::Fixed));
    added.map(|cell| format!("{test} {joint} {} {sign} 0", cell.text())).collect()
}
