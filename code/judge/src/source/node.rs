//! One node of a [`Source`], and the ways from it to the others.

use std::ops::Range;

use super::{Entry, Kind, Language, Role, Source};

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub source: &'a Source,
    pub(super) index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> Entry {
        self.source.entries[self.index]
    }

    pub fn kind(self) -> Kind {
        self.entry().0
    }

    pub fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    pub fn is_name(self) -> bool {
        self.is(Kind::Name) || self.is(Kind::Variable)
    }

    /// Whether it is a statement with no others in it.
    pub fn is_simple(self) -> bool {
        matches!(self.kind(), Kind::Statement | Kind::Return | Kind::Break | Kind::Continue)
    }

    pub fn role(self) -> Role {
        self.entry().1
    }

    pub fn span(self) -> Range<usize> {
        self.entry().2..self.entry().3
    }

    pub fn text(self) -> &'a str {
        &self.source.text[self.span()]
    }

    /// Its text on one line.
    pub fn code(self) -> String {
        self.text().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn line(self) -> usize {
        self.source.line_at(self.span().start)
    }

    pub fn last_line(self) -> usize {
        self.source.line_at(self.span().end)
    }

    /// The white space that its line starts with, and whether nothing else comes before it.
    pub fn indent(self) -> (&'a str, bool) {
        let before = self.source.text[..self.span().start].rsplit('\n').next().unwrap_or_default();
        let code = before.trim_start();
        (&before[..before.len() - code.len()], code.is_empty())
    }

    /// The root's is itself.
    pub fn parent(self) -> Self {
        Self { index: self.entry().4, ..self }
    }

    /// The nearest first.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |it| (it.index > 0).then(|| it.parent())).skip(1)
    }

    /// Itself, and all that are below it.
    pub fn below(self) -> impl Iterator<Item = Self> {
        (self.index..self.source.ends[self.index]).map(move |index| Self { index, ..self })
    }

    pub fn all(self, kind: Kind) -> impl Iterator<Item = Self> {
        self.below().filter(move |node| node.is(kind))
    }

    pub fn holds(self, other: Self) -> bool {
        (self.index..self.source.ends[self.index]).contains(&other.index)
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        self.below().skip(1).filter(move |it| it.parent() == self && !it.is(Kind::Comment))
    }

    pub fn parts(self, role: Role) -> impl Iterator<Item = Self> {
        self.children().filter(move |node| node.role() == role)
    }

    pub fn part(self, role: Role) -> Option<Self> {
        self.parts(role).next()
    }

    /// A block's statements, or a lone statement.
    pub fn statements(self) -> Vec<Self> {
        if self.is(Kind::Block) { self.children().collect() } else { vec![self] }
    }

    /// The bytes of the operators between its operands.
    pub fn operators(self) -> Vec<Range<usize>> {
        let is_filler = |it: char| it.is_whitespace() || "()\\".contains(it);
        let operator = |(left, right): (Self, Self)| {
            let (start, end) = (left.span().end, right.span().start.max(left.span().end));
            let gap = &self.source.text[start..end];
            let start = end - gap.trim_start_matches(is_filler).len();
            start..start + gap.trim_matches(is_filler).len()
        };
        self.children().zip(self.children().skip(1)).map(operator).collect()
    }

    /// The first of them. That of `x++` is `++`.
    pub fn operator(self) -> &'a str {
        match self.operators().first() {
            Some(span) => &self.source.text[span.clone()],
            None => ["++", "--"].into_iter().find(|it| self.text().contains(it)).unwrap_or(""),
        }
    }

    /// Its text, with another in place of some of its bytes.
    pub fn with(self, span: Range<usize>, new: &str) -> String {
        let text = &self.source.text;
        format!("{}{new}{}", &text[self.span().start..span.start], &text[span.end..self.span().end])
    }

    /// The nearest one of a kind that it is in.
    pub fn within(self, kind: Kind) -> Option<Self> {
        self.ancestors().find(|node| node.is(kind))
    }

    pub fn function(self) -> Option<Self> {
        self.within(Kind::Function)
    }

    /// Of a function.
    pub fn name(self) -> &'a str {
        self.part(Role::Name).map_or("", |name| last_word(name.text()))
    }

    pub fn parameters(self) -> Vec<Self> {
        let list = self.all(Kind::Parameters).next().into_iter();
        list.flat_map(|list| list.all(Kind::Variable)).collect()
    }

    /// Of a call of this function: what it gives for a parameter.
    pub fn argument(self, call: Self, parameter: &str) -> Option<Self> {
        let parameters = self.parameters();
        let place = parameters.iter().position(|it| it.text() == parameter)?;
        let is_method = self.source.language == Language::Python && parameters[0].text() == "self";
        call.parts(Role::Argument).nth(place.checked_sub(usize::from(is_method))?)
    }

    /// Its text, with what a call of its function gives in place of each parameter.
    pub fn as_given_by(self, call: Self) -> String {
        let (mut text, names) = (self.text().to_owned(), Vec::from_iter(self.all(Kind::Name)));
        for name in names.into_iter().rev() {
            let Some(given) = self.function().and_then(|it| it.argument(call, name.text())) else {
                continue;
            };
            let is_bare =
                given.is_name() || matches!(name.parent().kind(), Kind::Compare | Kind::Index);
            let (start, given) = (name.span().start - self.span().start, given.text());
            let given = if is_bare { given.to_owned() } else { format!("({given})") };
            text.replace_range(start..start + name.text().len(), &given);
        }
        text
    }

    /// Of a variable: its type, with what its own declarator adds. An array's first size is no part
    /// of that.
    pub fn declared_type(self) -> String {
        let mut declarators = std::iter::once(self).chain(self.ancestors()).take(5);
        let Some(declarator) = declarators.find(|it| it.parent().part(Role::Type).is_some()) else {
            return String::new();
        };
        let own =
            declarator.text().split('=').next().unwrap_or_default().replacen(self.text(), "", 1);
        let own =
            own.split_once(']').map_or(own.replace('&', ""), |(_, sizes)| format!("[]{sizes}"));
        let declared = declarator.parent().part(Role::Type).map_or("", Node::text);
        format!("{declared}{own}").split_whitespace().collect()
    }

    /// Whether a function gives a value.
    pub fn returns(self) -> bool {
        let gives = |it: Self| it.function() == Some(self) && it.children().next().is_some();
        self.part(Role::Type).map(Self::text).filter(|it| *it != "auto").map_or_else(
            || self.all(Kind::Return).any(gives),
            |kind| kind != "void" || self.all(Kind::Return).any(gives),
        )
    }

    /// Of a call: the name of the program's own function that it may mean. `path.pop()` means none,
    /// and a C++ lambda that is handed to itself means that lambda.
    pub fn callee(self) -> &'a str {
        let Some(callee) = self.part(Role::Callee) else { return "" };
        let is_handed = self.part(Role::Argument).is_some_and(|it| it.text() == callee.text());
        match (callee.text().rsplit_once('.'), self.function()) {
            (Some(("self" | "this", name)), _) => name,
            (Some(_), _) => "",
            (None, Some(function)) if is_handed && self.names_parameter(callee) => function.name(),
            (None, _) => last_word(callee.text()),
        }
    }

    fn names_parameter(self, name: Self) -> bool {
        let parameters = self.function().map(Self::parameters).unwrap_or_default();
        parameters.iter().any(|it| it.text() == name.text())
    }

    /// Of a call: its last word, whatever it belongs to.
    pub fn method(self) -> &'a str {
        self.part(Role::Callee).map_or("", |callee| last_word(callee.text()))
    }

    /// The calls in it of functions that recurse.
    pub fn descents(self) -> impl Iterator<Item = Self> {
        self.all(Kind::Call).filter(move |call| self.source.is_recursive(call.callee()))
    }

    pub fn descends(self) -> bool {
        self.descents().next().is_some()
    }

    pub fn mentions(self, name: &str) -> bool {
        self.below().any(|node| node.is_name() && node.text() == name)
    }

    /// Of a statement: whether it goes elsewhere.
    pub fn leaves(self) -> bool {
        let exits = |call: Self| ["exit", "quit", "_exit"].contains(&call.method());
        matches!(self.kind(), Kind::Return | Kind::Break | Kind::Continue)
            || self.is(Kind::Statement) && self.children().any(|it| it.leaves() || exits(it))
    }

    /// Of a statement: whether it writes to standard output.
    pub fn prints(self) -> bool {
        const WRITERS: &str = "print pprint printf println puts putchar write cout";
        let writes = |it: Self| WRITERS.split(' ').any(|name| last_word(it.text()) == name);
        self.is(Kind::Statement)
            && self.below().any(writes)
            && !["stderr", "System.err"].iter().any(|it| self.text().contains(it))
    }
}

fn last_word(text: &str) -> &str {
    text.rsplit(['.', ':', '>']).next().unwrap_or_default()
}
