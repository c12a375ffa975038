//! Finding the conditions of a C, C++, Java or Rust program.
//!
//! A condition is one operand of an `||` in a test that leaves, or one operand of an `&&` in a test
//! that guards a call. The three grammars name these parts nearly alike.

use std::collections::{BTreeMap, BTreeSet};

use tree_sitter::Node;

use super::{ancestors, descendants, line};

pub struct Operand<'a> {
    pub node: Node<'a>,
    pub guards: bool,
    /// The lines whose marks are meant for it.
    pub marks: Vec<usize>,
}

pub struct Finder<'a> {
    source: &'a str,
    nodes: &'a [Node<'a>],
    marks: &'a BTreeSet<usize>,
    /// The functions that can lead to a call of themselves.
    recursive: BTreeSet<&'a str>,
}

impl<'a> Finder<'a> {
    pub fn new(source: &'a str, nodes: &'a [Node<'a>], marks: &'a BTreeSet<usize>) -> Self {
        let mut finder = Self { source, nodes, marks, recursive: BTreeSet::new() };
        let mut calls: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
        for &node in nodes {
            if let Some(name) = finder.defined(node) {
                calls.entry(name).or_default().extend(finder.called(node));
            }
        }
        for (&name, direct) in &calls {
            let (mut reached, mut waiting) = (BTreeSet::new(), Vec::from_iter(direct));
            while let Some(next) = waiting.pop() {
                waiting.extend(
                    calls.get(next).into_iter().flatten().filter(|it| reached.insert(**it)),
                );
            }
            finder
                .recursive
                .extend((direct.contains(name) || reached.contains(name)).then_some(name));
        }
        finder
    }

    pub fn operands(&self) -> Vec<Operand<'a>> {
        let mut found = Vec::new();
        for &node in self.nodes {
            let Some(test) = node.child_by_field_name("condition").map(unwrapped) else { continue };
            let header = self.header(node, test);
            let is_marked = self.marks.range(line(&node)..=*header.end()).next().is_some();
            let Some(guards) = self.guards(node, test, is_marked) else { continue };
            let parts = self.split(test, if guards { "&&" } else { "||" });
            // A loop's first operand is its bound, without which it would never end.
            let is_loop = node.kind().starts_with("for") || node.kind().starts_with("while");
            let bound = usize::from(is_loop && parts.len() > 1);
            for &part in parts[bound..].iter().filter(|&&part| self.can_switch(part)) {
                // A test over several lines may have a mark on each of its operands.
                let own = line(&part)..=part.end_position().row + 1;
                let has_operand = |row: &usize| {
                    parts.iter().any(|it| (line(it)..=it.end_position().row + 1).contains(row))
                };
                let meant =
                    |row: &&usize| own.contains(*row) || !has_operand(row) || *row == header.end();
                let marks = self.marks.range(line(&node)..=*header.end()).filter(meant).copied();
                found.push(Operand { node: part, guards, marks: marks.collect() });
            }
        }
        found
    }

    /// The lines on which a mark is about this test: up to its brace, or its one statement.
    fn header(&self, node: Node, test: Node) -> std::ops::RangeInclusive<usize> {
        let body = node.child_by_field_name("consequence").or(node.child_by_field_name("body"));
        let only = body.map(statements).filter(|all| all.len() == 1 && self.is_exit(all[0]));
        let last = only.map(|all| all[0]).or(body.filter(|body| is_block(*body)));
        line(&node)..=last.map_or(0, |last| line(&last)).max(test.end_position().row + 1)
    }

    /// Whether the test guards a call or leaves, if it does either.
    fn guards(&self, node: Node<'a>, test: Node<'a>, is_marked: bool) -> Option<bool> {
        let part = |field| node.child_by_field_name(field);
        let descends = |field| {
            part(field).is_some_and(|it| self.called(it).any(|name| self.recursive.contains(name)))
        };
        let has_and = self.split(test, "&&").len() > 1;
        match node.kind() {
            "if_statement" | "if_expression" => {
                let body = part("consequence")?;
                let leaves = statements(body).last().is_some_and(|last| self.is_exit(*last));
                match descends("consequence") {
                    true if has_and => Some(true),
                    _ if leaves => Some(false),
                    false if descends("alternative") => Some(false),
                    _ => (is_marked || self.called(body).next().is_some()).then_some(true),
                }
            }
            "for_statement" | "while_statement" | "while_expression" => {
                (has_and && (is_marked || descends("body"))).then_some(true)
            }
            "conditional_expression" | "ternary_expression" => {
                let yes = descends("consequence");
                (yes != descends("alternative")).then_some(yes)
            }
            _ => None,
        }
    }

    fn split(&self, test: Node<'a>, joiner: &str) -> Vec<Node<'a>> {
        let word = if joiner == "&&" { "and" } else { "or" };
        let (mut parts, mut waiting) = (Vec::new(), vec![test]);
        while let Some(node) = waiting.pop().map(unwrapped) {
            let operator = node.child_by_field_name("operator").map(|it| self.text(it));
            match operator.is_some_and(|it| it == joiner || it == word) {
                true => waiting.extend(
                    ["right", "left"].map(|side| node.child_by_field_name(side)).iter().flatten(),
                ),
                false => parts.push(node),
            }
        }
        parts
    }

    /// A test that declares or assigns cannot be skipped, and a constant function can ask no switch.
    fn can_switch(&self, part: Node) -> bool {
        let binds = |node: &Node| {
            matches!(node.kind(), "declaration" | "let_condition" | "assignment_expression")
                || (node.kind() == "instanceof_expression" && node.named_child_count() > 2)
        };
        let is_constant = |node: Node| {
            let mut words =
                self.text(node).split('(').next().unwrap_or_default().split_whitespace();
            matches!(node.kind(), "function_definition" | "function_item" | "if_statement")
                && words.any(|word| {
                    word == "constexpr" || (word == "const" && node.kind() == "function_item")
                })
        };
        !part.has_error()
            && !descendants(part).iter().any(binds)
            && !ancestors(part).any(is_constant)
    }

    fn is_exit(&self, statement: Node<'a>) -> bool {
        let inner = statement.named_child(0).filter(|_| statement.kind() == "expression_statement");
        let node = inner.unwrap_or(statement);
        matches!(node.kind().split('_').next(), Some("return" | "continue" | "break"))
            || self.callee(node) == Some("exit")
    }

    /// The name of the function that a node defines. A lambda has its variable's.
    fn defined(&self, node: Node<'a>) -> Option<&'a str> {
        let named = match node.kind() {
            "method_declaration" | "function_item" => node.child_by_field_name("name"),
            "function_definition" => {
                let declarators = |it: &Node<'a>| it.child_by_field_name("declarator");
                std::iter::successors(Some(node), declarators).last()
            }
            "lambda_expression" => node.parent()?.child_by_field_name("declarator"),
            _ => None,
        };
        named.map(|name| self.last_word(name))
    }

    fn callee(&self, node: Node<'a>) -> Option<&'a str> {
        let name = match node.kind() {
            "call_expression" => node.child_by_field_name("function"),
            "method_invocation" => node.child_by_field_name("name"),
            _ => None,
        };
        name.map(|name| self.last_word(name))
    }

    fn called(&self, within: Node<'a>) -> impl Iterator<Item = &'a str> {
        descendants(within).into_iter().filter_map(|node| self.callee(node))
    }

    fn last_word(&self, node: Node) -> &'a str {
        self.text(node).rsplit(['.', ':', '>']).next().unwrap_or_default()
    }

    fn text(&self, node: Node) -> &'a str {
        &self.source[node.byte_range()]
    }
}

/// An expression without its brackets.
fn unwrapped(mut node: Node<'_>) -> Node<'_> {
    while matches!(node.kind(), "condition_clause" | "parenthesized_expression") {
        let Some(&inner) = code_in(node).last() else { break };
        node = inner;
    }
    node
}

fn is_block(node: Node) -> bool {
    matches!(node.kind(), "compound_statement" | "block")
}

fn statements(body: Node<'_>) -> Vec<Node<'_>> {
    if is_block(body) { code_in(body) } else { vec![body] }
}

fn code_in(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).filter(|it| !it.kind().ends_with("comment")).collect()
}
