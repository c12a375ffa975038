//! Cures that change a search's loops: start after the last choice, and fix the first.

use super::Guess;
use super::search::{Search, after_its_block};
use crate::edit::Edit;
use crate::source::{Kind, Node, Role};

/// A loop that counts up.
struct Counter<'a> {
    node: Node<'a>,
    variable: String,
    /// Where it starts, if that is written.
    from: Option<Node<'a>>,
}

pub fn guesses(search: &Search) -> Vec<Guess> {
    let (mut guesses, mut done) = (Vec::new(), Vec::new());
    for call in &search.inner {
        let within = call.ancestors().take_while(|it| *it != search.function);
        let mut loops: Vec<_> = within.filter(|it| it.is(Kind::Loop)).collect();
        loops.reverse();
        let Some(&outer) = loops.first().filter(|it| !done.contains(*it)) else { continue };
        done.push(outer);
        let Some(first) = Counter::of(search, outer) else { continue };
        let second = loops.get(1).and_then(|&it| Counter::of(search, it));
        let ways =
            [(None, " + 1"), (None, "")].into_iter().chain(second.iter().map(|it| (Some(it), "")));
        let edits = ways.filter_map(|(second, step)| after_last(search, &first, second, step));
        guesses.extend(edits.map(|edits| search.guess("start-after-last", outer, edits)));
    }
    guesses.extend(fix_first(search));
    guesses
}

impl<'a> Counter<'a> {
    fn of(search: &Search, node: Node<'a>) -> Option<Self> {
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

    fn first(&self) -> String {
        self.from.map_or("0", Node::text).to_owned()
    }

    fn start_at(&self, start: &str) -> Option<Vec<Edit>> {
        if let Some(from) = self.from {
            return Some(vec![Edit::replace(from, start)]);
        }
        let (left, over) = (self.node.part(Role::Left)?, self.node.part(Role::Over)?);
        Some(match over.part(Role::Argument) {
            Some(end) => vec![Edit::insert(end.span().start, format!("{start}, "))],
            None => {
                let item = if left.is_name() {
                    left.text().to_owned()
                } else {
                    format!("({})", left.text())
                };
                let items = format!("enumerate({}[{start}:], {start})", over.text());
                vec![
                    Edit::replace(left, format!("{}, {item}", self.variable)),
                    Edit::replace(over, items),
                ]
            }
        })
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
            edits.push(Edit::replace(search.argument(*call, &start)?, &next));
        }
    } else {
        start = search.fresh("start");
        edits.extend(first.start_at(&start)?);
        new.push((
            start.clone(),
            first.from.is_none_or(|it| it.is(Kind::Number)).then(|| first.first())?,
            next,
        ));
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

fn fix_first(search: &Search) -> Vec<Guess> {
    let (language, mut guesses) = (search.language, Vec::new());
    let loops = |call: &Node| {
        let within = call.ancestors().take_while(|it| !it.is(Kind::Function));
        within.filter(|it| it.is(Kind::Loop)).count()
    };
    for call in search.outer.iter().filter(|call| loops(call) > 0) {
        let edit = after_its_block(*call, language.either("break", "break;"));
        guesses.extend(edit.map(|edit| search.guess("fix-first", *call, vec![edit])));
    }
    // The root is the call in which a parameter that counts the levels has its first value.
    let root = search.function.parameters().into_iter().find_map(|parameter| {
        let name = parameter.text();
        let steps = |call: &Node| {
            let given = search.argument(*call, name).map(|it| it.text().replace(' ', ""));
            given.is_some_and(|it| it == format!("{name}+1") || it == format!("{name}-1"))
        };
        let first = search
            .argument(*search.outer.first()?, name)
            .filter(|_| search.inner.iter().all(steps))?;
        Some(format!("{name} == {}", first.text()))
    });
    let (Some(root), Some(&last)) = (root, search.inner.last()) else { return guesses };
    let edit = match loops(&last) {
        0 => {
            let statement = last.ancestors().find(|it| it.parent().is(Kind::Block));
            statement.filter(|_| search.inner.len() > 1).map(|it| search.leave_before(it, &root))
        }
        1 => after_its_block(last, &language.when(&root, "break")),
        // Nested loops choose a place and what goes there. To fix both is greed, not symmetry.
        _ => None,
    };
    guesses.extend(edit.map(|edit| search.guess("fix-first", last, vec![edit])));
    guesses
}
