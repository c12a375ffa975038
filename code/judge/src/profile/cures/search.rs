//! A function that calls itself, and the pieces that edits of it are made of.

use super::Guess;
use crate::edit::Edit;
use crate::source::{Kind, Language, Node, Role};

pub struct Search<'a> {
    pub function: Node<'a>,
    pub language: Language,
    /// Its own calls of itself, and the calls from elsewhere.
    pub inner: Vec<Node<'a>>,
    pub outer: Vec<Node<'a>>,
    /// The statements of its body, after any `global`.
    pub statements: Vec<Node<'a>>,
}

impl<'a> Search<'a> {
    pub fn new(function: Node<'a>) -> Option<Self> {
        let calls = function.source.all(Kind::Call).filter(|call| call.callee() == function.name());
        let (inner, outer): (Vec<_>, _) = calls.partition(|call| function.holds(*call));
        let body = function.part(Role::Body)?.statements().into_iter();
        let statements: Vec<_> = body.skip_while(|it| it.is(Kind::Preamble)).collect();
        let language = function.source.language;
        (!inner.is_empty()).then_some(Self { function, language, inner, outer, statements })
    }

    pub fn guess(&self, name: &'static str, at: Node, edits: Vec<Edit>) -> Guess {
        Guess { name, line: at.line(), edits }
    }

    /// A name that the program does not use.
    pub fn fresh(&self, name: &str) -> String {
        let is_free = |name: &String| !self.function.source.nodes().any(|it| it.text() == name);
        let numbered = (2..).map(|number| format!("{name}{number}"));
        std::iter::once(name.into()).chain(numbered).find(is_free).expect("numbers never end")
    }

    pub fn is_parameter(&self, name: &str) -> bool {
        self.function.parameters().iter().any(|it| it.text() == name)
    }

    /// The test for the first call: a parameter that counts the levels has its first value.
    pub fn root(&self) -> Option<String> {
        self.function.parameters().into_iter().find_map(|parameter| {
            let name = parameter.text();
            let given = |call: &Node<'a>| {
                Some(self.function.argument(*call, name)?.text().replace(' ', ""))
            };
            let steps = |it: String| it == format!("{name}+1") || it == format!("{name}-1");
            let counts = self.inner.iter().all(|call| given(call).is_some_and(steps));
            Some(format!("{name} == {}", given(self.outer.first().filter(|_| counts)?)?))
        })
    }

    /// The variable that it only ever adds to and that is read elsewhere, and where it does.
    pub fn count(&self) -> Option<(&'a str, Node<'a>)> {
        let changes = || {
            self.function.all(Kind::Assign).filter_map(|it| Some((it.part(Role::Left)?.text(), it)))
        };
        let outside =
            || self.function.source.all(Kind::Name).filter(|it| !self.function.holds(*it));
        changes().find(|&(name, _)| {
            changes().all(|it| it.0 != name || adds(it.1))
                && self.declares_outer(name).is_some()
                && outside().any(|it| it.text() == name)
        })
    }

    /// If a name is from outside it: what a function must first say to assign to that name.
    pub fn declares_outer(&self, name: &str) -> Option<String> {
        if self.language != Language::Python {
            let mut named = self.function.source.all(Kind::Variable).filter(|it| it.text() == name);
            return named.any(|it| it.function().is_none()).then(String::new);
        }
        let mut declared = self.function.all(Kind::Preamble).map(Node::text);
        let word =
            declared.find(|it| it.split([' ', ',']).any(|it| it == name))?.split(' ').next()?;
        Some(format!("{word} {name}\n"))
    }

    /// Declares a whole number outside it, which its first `lines` may then use.
    pub fn add_outer(&self, name: &str, value: &str, lines: &str) -> Vec<Edit> {
        let declared = self
            .language
            .either(format!("{name} = {value}"), format!("static int {name} = {value};"));
        let first = self.language.either(format!("global {name}\n{lines}"), lines.to_owned());
        let first = (!first.is_empty()).then(|| Edit::before(self.statements[0], first.trim_end()));
        [self.declare_before(self.function, &declared)].into_iter().chain(first).collect()
    }

    /// `if test: return`, before a statement. It takes a function that gives no value.
    pub fn leave_before(&self, statement: Node, test: &str) -> Edit {
        Edit::before(statement, &self.language.when(test, "return"))
    }

    /// Lines before the outermost statement or function that a node is in.
    pub fn declare_before(&self, node: Node, lines: &str) -> Edit {
        let is_top = |it: &Node| it.ancestors().count() == 1;
        let is_outer = |it: &Node| self.language.either(is_top(it), it.is(Kind::Function));
        let outermost = std::iter::once(node).chain(node.ancestors()).filter(is_outer).last();
        Edit::before(outermost.unwrap_or(node), lines)
    }

    /// Adds whole numbers as parameters. Each has a name, a first value, and one for `these` calls.
    pub fn add_parameters(&self, new: &[(String, String, String)], these: &[Node]) -> Vec<Edit> {
        let source = self.function.source;
        let append = |list: Node, items: Vec<String>| {
            let before = source.text[..list.span().end - 1].trim_end();
            let comma = if before.ends_with(['(', ',']) { "" } else { ", " };
            Edit::insert(before.len(), format!("{comma}{}", items.join(", ")))
        };
        let each =
            |text: &dyn Fn(&(String, String, String)) -> String| new.iter().map(text).collect();
        let is_its = |it: &Node| {
            it.parent() == self.function
                || source.text[..it.span().start].trim_end().ends_with(self.function.name())
        };
        let declared = |(name, first, _): &(String, String, String)| {
            self.language.either(format!("{name}={first}"), format!("int {name}"))
        };
        let lists = source.all(Kind::Parameters).filter(is_its);
        let mut edits = Vec::from_iter(lists.map(|it| append(it, each(&declared))));
        for call in self.inner.iter().chain(&self.outer).filter(|_| !new.is_empty()) {
            let values = match (these.contains(call), self.language) {
                (true, Language::Python) => each(&|it| format!("{}={}", it.0, it.2)),
                (true, _) => each(&|it| it.2.clone()),
                (false, Language::Python) => continue,
                (false, _) => each(&|it| it.1.clone()),
            };
            edits.push(append(*call, values));
        }
        if new.is_empty() { Vec::new() } else { edits }
    }
}

/// The loops of its own function that a node is in, the outermost first.
pub fn loops_round(node: Node<'_>) -> Vec<Node<'_>> {
    let within = node.ancestors().take_while(|it| !it.is(Kind::Function));
    let mut loops: Vec<_> = within.filter(|it| it.is(Kind::Loop)).collect();
    loops.reverse();
    loops
}

/// Whether an assignment adds to what was there.
pub fn adds(assign: Node) -> bool {
    let sum = assign.part(Role::Right).filter(|it| it.is(Kind::Arithmetic) && it.operator() == "+");
    let [first, left] = [sum, Some(assign)].map(|it| it?.part(Role::Left).map(Node::text));
    ["+=", "++"].contains(&assign.operator()) || first == left
}
