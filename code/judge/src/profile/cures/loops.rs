//! The cure that starts a search's loop after the last choice.

use super::Guess;
use super::search::{Search, loops_round};
use crate::edit::Edit;
use crate::source::{Kind, Node, Role, Source};

/// A loop that counts up.
pub struct Counter<'a> {
    node: Node<'a>,
    pub variable: String,
    /// Where it starts, if that is written.
    from: Option<Node<'a>>,
}

pub fn guesses(search: &Search) -> Vec<Guess> {
    let (mut guesses, mut done) = (Vec::new(), Vec::new());
    for call in &search.inner {
        let loops = loops_round(*call);
        let Some(&outer) = loops.first().filter(|it| !done.contains(*it)) else { continue };
        done.push(outer);
        let Some(first) = Counter::of(search, outer) else { continue };
        let second = loops.get(1).and_then(|&it| Counter::of(search, it));
        let ways =
            [(None, " + 1"), (None, "")].into_iter().chain(second.iter().map(|it| (Some(it), "")));
        let edits = ways.filter_map(|(second, step)| after_last(search, &first, second, step));
        guesses.extend(edits.map(|edits| search.guess("start-after-last", outer, edits)));
    }
    guesses
}

impl<'a> Counter<'a> {
    pub fn of(search: &Search, node: Node<'a>) -> Option<Self> {
        if let Some(start) = node.part(Role::Start) {
            let from = start.below().find(|it| it.role() == Role::Right)?;
            let variable = start.below().find(|it| it.is_name())?.text().to_owned();
            return Some(Self { node, variable, from: Some(from) });
        }
        let (left, over) = (node.part(Role::Left)?, node.part(Role::Over)?);
        match over.parts(Role::Argument).collect::<Vec<_>>()[..] {
            _ if over.is(Kind::Name) => {
                Some(Self { node, variable: search.fresh("index"), from: None })
            }
            _ if over.method() != "range" => None,
            [_] => Some(Self { node, variable: left.text().to_owned(), from: None }),
            [from, _] => Some(Self { node, variable: left.text().to_owned(), from: Some(from) }),
            _ => None,
        }
    }

    pub fn first(&self) -> String {
        self.from.map_or("0", Node::text).to_owned()
    }

    fn start_at(&self, start: &str) -> Option<Vec<Edit>> {
        if let Some(from) = self.from {
            return Some(vec![Edit::replace(from, start)]);
        }
        let (left, over) = (self.node.part(Role::Left)?, self.node.part(Role::Over)?);
        if let Some(end) = over.part(Role::Argument) {
            return Some(vec![Edit::insert(end.span().start, format!("{start}, "))]);
        }
        let item = if left.is_name() { left.text().into() } else { format!("({})", left.text()) };
        let items = Edit::replace(over, format!("enumerate({}[{start}:], {start})", over.text()));
        Some(vec![Edit::replace(left, format!("{}, {item}", self.variable)), items])
    }
}

/// With a `second` loop inside the first, the two go on from the last place together.
fn after_last(
    search: &Search,
    first: &Counter,
    second: Option<&Counter>,
    step: &str,
) -> Option<Vec<Edit>> {
    let calls: Vec<_> = search.inner.iter().copied().filter(|it| first.node.holds(*it)).collect();
    let (next, mut new, mut edits) = (format!("{}{step}", first.variable), Vec::new(), Vec::new());
    let mut start = first.first();
    if search.is_parameter(&start) {
        for call in &calls {
            edits.push(Edit::replace(search.function.argument(*call, &start)?, &next));
        }
    } else {
        start = search.fresh("start");
        edits.extend(first.start_at(&start)?);
        let value = first.from.is_none_or(|it| it.is(Kind::Number)).then(|| first.first())?;
        new.push((start.clone(), value, next));
    }
    if let Some(second) = second.filter(|it| it.from.is_none_or(|from| from.is(Kind::Number))) {
        let (name, row, usual) = (search.fresh("resume"), &first.variable, second.first());
        let python = format!("{name} if {row} == {start} else {usual}");
        edits.extend(second.start_at(
            &search.language.either(python, format!("{row} == {start} ? {name} : {usual}")),
        )?);
        new.push((name, usual, format!("{} + 1", second.variable)));
    }
    edits.extend(search.add_parameters(&new, &calls));
    Some(edits)
}

/// The same for Python's `permutations`, which needs no recursion.
pub fn unordered(source: &Source) -> Vec<Guess> {
    let calls = source
        .all(Kind::Call)
        .filter(|it| it.method() == "permutations" && it.parts(Role::Argument).count() == 2);
    let guess = |call: Node| {
        let callee = call.part(Role::Callee)?;
        let mut edits =
            vec![Edit::replace(callee, callee.text().replace("permutations", "combinations"))];
        let outermost =
            call.ancestors().filter(|it| it.parent() != *it).last().filter(|_| callee.is_name());
        edits.extend(outermost.map(|it| Edit::before(it, "from itertools import combinations")));
        Some(Guess { name: "combinations", line: call.line(), edits })
    };
    calls.filter_map(guess).collect()
}
