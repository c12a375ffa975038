//! A program's text and syntax, in one form for every language.
//!
//! Python's own parser and tree-sitter each fill in the same few kinds of node. All that looks at a
//! program, or edits one, does so through these, so no two languages can come to disagree.

mod conditions;
mod language;
mod node;

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

pub use conditions::{Condition, Mark, operands};
pub use language::Language;
pub use node::Node;

/// Brackets round an expression are no node, and are outside its bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Kind {
    /// It has a `Name`, its `Parameters`, a `Body` and perhaps a `Type`.
    Function,
    Parameters,
    Block,
    /// These two have a `Test`, a `Body` and perhaps an `Else`. A choice is an expression.
    If,
    Choice,
    /// It has a `Test`, or a `Left` that goes `Over` something. In a comprehension it has no `Body`.
    Loop,
    Comprehension,
    Return,
    Break,
    Continue,
    /// An expression or an assignment, with its semicolon.
    Statement,
    /// Python's `global`, `nonlocal` and docstrings.
    Preamble,
    /// With a `Left` and, but for `++` and `--`, a `Right`.
    Assign,
    /// A `Callee`, and each `Argument`.
    Call,
    And,
    Or,
    Not,
    Compare,
    Arithmetic,
    /// These two have a `Left`, and an index has an `Argument`.
    Index,
    Member,
    Name,
    /// A name where it is declared, or in Python assigned.
    Variable,
    Number,
    Boolean,
    Comment,
    /// What must be known when the program is compiled, and so can take no switch.
    Fixed,
    Other,
}

/// What a node is to its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Role {
    None,
    Name,
    Type,
    Parameter,
    Test,
    Body,
    Else,
    Over,
    Start,
    Left,
    Right,
    Callee,
    Argument,
}

/// A node's kind, role, bytes and parent. The root comes first, and is its own parent.
#[derive(Clone, Copy, Deserialize)]
pub struct Entry(pub Kind, pub Role, pub usize, pub usize, pub usize);

#[derive(Clone)]
pub struct Source {
    pub language: Language,
    pub text: String,
    /// Each node is followed by all that are below it.
    entries: Vec<Entry>,
    /// For each node, the first one after it that is not below it.
    ends: Vec<usize>,
    /// For each function's name, those that a call of it can lead to.
    reach: BTreeMap<String, BTreeSet<String>>,
}

impl Source {
    pub fn new(language: Language, text: String, entries: Vec<Entry>) -> Self {
        let mut ends: Vec<usize> = (1..=entries.len()).collect();
        for (index, Entry(.., parent)) in entries.iter().enumerate().rev() {
            ends[*parent] = ends[*parent].max(ends[index]);
        }
        let mut source = Self { language, text, entries, ends, reach: BTreeMap::new() };
        let mut calls: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
        for function in source.all(Kind::Function) {
            let own = function.all(Kind::Call).filter(|call| call.function() == Some(function));
            calls.entry(function.name()).or_default().extend(own.map(Node::callee));
        }
        let reach = calls.keys().map(|&name| {
            let (mut reached, mut waiting) = (BTreeSet::new(), vec![name]);
            while let Some(next) = waiting.pop() {
                let known = calls[next].iter().filter(|it| calls.contains_key(*it));
                waiting.extend(known.filter(|it| reached.insert(it.to_string())));
            }
            (name.to_owned(), reached)
        });
        source.reach = reach.collect();
        source
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        (0..self.entries.len()).map(|index| Node { source: self, index })
    }

    pub fn all(&self, kind: Kind) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(move |node| node.is(kind))
    }

    pub fn leads_to(&self, caller: &str, callee: &str) -> bool {
        self.reach.get(caller).is_some_and(|reached| reached.contains(callee))
    }

    pub fn is_recursive(&self, function: &str) -> bool {
        self.leads_to(function, function)
    }

    /// The functions that can lead to a call of themselves.
    pub fn searches(&self) -> impl Iterator<Item = Node<'_>> {
        self.all(Kind::Function).filter(|function| self.is_recursive(function.name()))
    }

    /// The line that a byte is on, from 1.
    pub fn line_at(&self, byte: usize) -> usize {
        1 + self.text.as_bytes()[..byte].iter().filter(|&&it| it == b'\n').count()
    }

    pub fn line(&self, number: usize) -> &str {
        self.text.lines().nth(number.wrapping_sub(1)).unwrap_or_default()
    }

    /// The number and text of the first line that opens a file to read it.
    pub fn opens(&self) -> Option<(usize, String)> {
        const OPENERS: &str = "open freopen freopen_s fopen ifstream fstream setIn FileInputStream \
            FileReader File Files include_str";
        const HARMLESS: &str = "import |use |include <|/dev/stdin|FileDescriptor|from_raw_fd|stdout|\
            stderr|fileno|open(0|open(1|'w'|\"w\"";
        let names = self.nodes().filter(|it| OPENERS.split(' ').any(|name| it.text() == name));
        let is_used = |it: &Node| it.text() != "open" || it.role() == Role::Callee;
        let mut lines = names.filter(is_used).map(|it| (it.line(), self.line(it.line()).trim()));
        let found = lines.find(|(_, text)| !HARMLESS.split('|').any(|word| text.contains(word)));
        found.map(|(line, text)| (line, text.to_owned()))
    }
}
