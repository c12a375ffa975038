//! A program's conditions, and the tests that its reader has marked as cuts.

use super::{Kind, Language, Node, Role, Source};

/// One operand of an `or` in a test that leaves, or of an `and` in a test that guards a call.
#[derive(Clone, Copy)]
pub struct Condition<'a> {
    pub node: Node<'a>,
    /// Whether it guards a call, and so fires when it is false.
    pub guards: bool,
    /// Whether its firing only gives up: it records nothing, and returns no find.
    pub gives_up: bool,
}

/// A comment that starts with the word `cut`.
pub struct Mark<'a> {
    pub line: usize,
    pub test: Option<Node<'a>>,
}

/// The parts of a test, each with a value, that between them decide it once all are forced. A part
/// that already has its value lets the test be `outcome`.
pub fn operands(test: Node<'_>, outcome: bool) -> Vec<(Node<'_>, bool)> {
    let is_joined = |node: Node| node.is(Kind::And) || node.is(Kind::Or);
    match test.kind() {
        Kind::And if outcome => test.children().flat_map(|it| operands(it, true)).collect(),
        Kind::Or if !outcome => test.children().flat_map(|it| operands(it, false)).collect(),
        Kind::Not if test.children().all(is_joined) => {
            test.children().flat_map(|it| operands(it, !outcome)).collect()
        }
        _ => vec![(test, outcome)],
    }
}

impl Source {
    /// What its `if`s, loops and choices ask.
    pub fn tests(&self) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(|node| node.role() == Role::Test && !node.is(Kind::Fixed))
    }

    /// In the order of the source.
    pub fn conditions(&self) -> Vec<Condition<'_>> {
        let mut found = Vec::new();
        for test in self.tests() {
            let Some(guards) = guards(test) else { continue };
            let gives_up = test.parent().part(Role::Body).is_some_and(gives_up);
            let parts = operands(test, guards).into_iter();
            found.extend(parts.map(|(node, guards)| Condition { node, guards, gives_up }));
        }
        found.sort_by_key(|condition| condition.node.span().start);
        found
    }

    pub fn marks(&self) -> Vec<Mark<'_>> {
        let is_mark = |comment: &str| {
            let words = comment.split(['#', '/']).map(|it| it.trim_start_matches([' ', '\t', '*']));
            let mut first =
                words.filter_map(|it| it.split(|c: char| !c.is_ascii_alphabetic()).next());
            first.any(|word| word.eq_ignore_ascii_case("cut"))
        };
        let comments = self.all(Kind::Comment).filter(|comment| is_mark(comment.text()));
        comments.map(|it| Mark { line: it.line(), test: self.marked(it.line()) }).collect()
    }

    /// The test that a mark on this line is meant for.
    fn marked(&self, line: usize) -> Option<Node<'_>> {
        let spans = |node: Node| (node.line()..=node.last_line()).contains(&line);
        // Up to the test's brace, or its one statement that leaves.
        let heads = |test: &Node| {
            let (owner, body) = (test.parent(), test.parent().part(Role::Body));
            let only = body.map(Node::statements).filter(|all| all.len() == 1 && all[0].leaves());
            let brace = body.filter(|it| it.is(Kind::Block) && self.language != Language::Python);
            let last = only.map(|all| all[0]).or(brace).map_or(0, Node::line);
            spans(*test) || (owner.line()..=last.max(owner.line())).contains(&line)
        };
        let of = |kind| self.tests().filter(move |it| it.parent().is(kind)).filter(heads);
        let is_filter = |test: &Node| test.parent().parent().is(Kind::Comprehension);
        let given = self.nodes().filter(|node| {
            matches!(node.kind(), Kind::Compare | Kind::And | Kind::Or | Kind::Not)
                && (node.parent().is(Kind::Return) || node.role() == Role::Right)
                && !node.parent().is(Kind::Compare)
                && spans(*node)
        });
        let test = (of(Kind::If).last())
            .or_else(|| of(Kind::Loop).filter(|it| !is_filter(it)).last())
            .or_else(|| given.into_iter().next())
            .or_else(|| of(Kind::Choice).find(|it| it.parent().descends()))
            .or_else(|| of(Kind::Loop).find(|it| it.parent().parent().descends()))?;
        // Over several lines, a mark before the last is meant for the operand beside it.
        let is_joined = test.is(Kind::And) || test.is(Kind::Or);
        let own = test.children().filter(|it| spans(*it)).collect::<Vec<_>>();
        Some(if is_joined && own.len() == 1 && line < test.last_line() { own[0] } else { test })
    }
}

/// Whether the test guards a call or leaves, if it does either.
fn guards(test: Node) -> Option<bool> {
    let owner = test.parent();
    let descends = |role| owner.part(role).is_some_and(Node::descends);
    let body = owner.part(Role::Body);
    match owner.kind() {
        Kind::If if descends(Role::Body) && test.is(Kind::And) => Some(true),
        Kind::If if body?.statements().last()?.leaves() => Some(false),
        Kind::If if !descends(Role::Body) && descends(Role::Else) => Some(false),
        Kind::If => body?.all(Kind::Call).next().map(|_| true),
        Kind::Choice => {
            (descends(Role::Body) != descends(Role::Else)).then(|| descends(Role::Body))
        }
        _ if body.is_none() => owner.parent().descends().then_some(true),
        _ => (descends(Role::Body) && test.is(Kind::And)).then_some(true),
    }
}

fn gives_up(body: Node) -> bool {
    let is_nothing = |value: Node| {
        let text = value.text().to_lowercase();
        ["none", "false", "0", "-1"].contains(&&*text) || text.contains("inf")
    };
    matches!(body.statements()[..], [only] if only.leaves() && only.children().all(is_nothing))
}
