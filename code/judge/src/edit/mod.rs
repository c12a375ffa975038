//! Changing a program's text. The reader's own file is never written to.

mod probes;
mod switches;

use std::ops::Range;

pub use probes::{Probes, Watched};
pub use switches::{Change, Switched};

use crate::source::Node;

/// Some bytes of a source, and what replaces them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn replace(node: Node, text: impl Into<String>) -> Self {
        Self { span: node.span(), text: text.into() }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self { span: at..at, text: text.into() }
    }

    /// Puts lines before a statement, as far in as it is.
    pub fn before(statement: Node, lines: &str) -> Self {
        let gap = gap(statement);
        Self::insert(statement.span().start, lines.replace('\n', &gap) + &gap)
    }

    /// Puts a line after a statement, as far in as it is.
    pub fn after(statement: Node, line: &str) -> Self {
        Self::insert(statement.span().end, gap(statement) + line)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.span.start < other.span.end && other.span.start < self.span.end
    }
}

/// What parts a statement from one that is put beside it.
fn gap(statement: Node) -> String {
    match statement.indent() {
        (indent, true) => format!("\n{indent}"),
        _ => statement.source.language.either("; ", " ").to_owned(),
    }
}

/// Text to put on either side of some bytes.
struct Wrap {
    span: Range<usize>,
    before: String,
    after: String,
}

/// The text with edits that do not overlap.
pub fn apply<'a>(text: &str, edits: impl IntoIterator<Item = &'a Edit>) -> String {
    weave(text, edits, &[])
}

/// Of two wraps round the same bytes, the first goes outside. One within an edit is lost with it.
fn weave<'a>(text: &str, edits: impl IntoIterator<Item = &'a Edit>, wraps: &[Wrap]) -> String {
    // At one byte: what closes, the innermost first; what is inserted; what opens; what is replaced.
    let mut pieces: Vec<(usize, u8, isize, isize, usize, &str)> = Vec::new();
    for (order, Wrap { span, before, after }) in (0..).zip(wraps) {
        let (length, rank) = (span.len() as isize, if span.is_empty() { 1 } else { 2 });
        pieces.push((span.start, rank, -length, order, span.start, before));
        pieces.push((span.end, 0, length, -order, span.end, after));
    }
    for (order, Edit { span, text }) in (0..).zip(edits) {
        pieces.push((span.start, if span.is_empty() { 1 } else { 3 }, 0, order, span.end, text));
    }
    pieces.sort();
    let (mut woven, mut done) = (String::new(), 0);
    for (start, .., end, piece) in pieces {
        if start >= done {
            woven.extend([&text[done..start], piece]);
            done = end;
        }
    }
    woven + &text[done..]
}
