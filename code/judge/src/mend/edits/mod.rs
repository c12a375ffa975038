//! The small changes that a mend is made of, the smallest kind first.

mod choices;
mod statements;
mod values;

use std::collections::BTreeSet;

use crate::edit::{Change, Edit};
use crate::source::{Kind, Language, Node, Source};
use choices::{compared, forced, guarded, strictness, unchained};
use statements::{assigned, assignment, deleted, ended, jumped, kept_better, undone};
use values::{constant, dropped, extreme, mistaken, renamed, shifted, swapped};

/// Each switch of a compiled copy needs room in its runtime.
const MOST: usize = 6000;

/// Gives the texts that may stand in a node's place.
type Way = fn(Node) -> Vec<String>;

const KINDS: [Way; 18] = [
    unchained,
    assigned,
    mistaken,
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
    extreme,
    constant,
    deleted,
    guarded,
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
                text = if node.is_simple() { text + &breaks } else { format!("({text}{breaks})") };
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

pub fn is_deletion(change: &Change) -> bool {
    deleted(change.node).contains(&change.edit.text)
}

/// Whether it may give a Java local its first value. The compiler must see that it always does.
fn gives_first_value(statement: Node) -> bool {
    let assigned = assignment(statement)
        .filter(|it| it.1 == "=" && statement.source.language == Language::Java);
    let Some(((name, ..), function)) = assigned.zip(statement.function()) else { return false };
    let is_bare = |it: Node| it.parent().text() == name.text();
    function.all(Kind::Variable).any(is_bare)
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
