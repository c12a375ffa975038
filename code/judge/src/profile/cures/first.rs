//! Cures that try fewer first choices: one alone, one of two mirror images, or one open place.

use super::Guess;
use super::loops::Counter;
use super::search::{Search, loops_round};
use crate::edit::Edit;
use crate::source::{Kind, Node, Role};

pub fn guesses(search: &Search) -> Vec<Guess> {
    let (language, mut guesses) = (search.language, Vec::new());
    for &call in search.outer.iter().filter(|call| !loops_round(**call).is_empty()) {
        let edit = after_its_block(call, language.either("break", "break;"));
        guesses.extend(edit.map(|edit| search.guess("fix-first", call, vec![edit])));
        guesses.extend(mirror(search, call, None));
    }
    let last = search.inner[search.inner.len() - 1];
    guesses.extend(first_open(search, last));
    let Some(root) = search.root() else { return guesses };
    let edit = match loops_round(last).len() {
        0 => {
            let statement = last.ancestors().find(|it| it.parent().is(Kind::Block));
            statement.filter(|_| search.inner.len() > 1).map(|it| search.leave_before(it, &root))
        }
        1 => after_its_block(last, &language.when(&root, "break")),
        // Nested loops choose a place and what goes there. To fix both is greed, not symmetry.
        _ => None,
    };
    guesses.extend(edit.map(|edit| search.guess("fix-first", last, vec![edit])));
    guesses.extend(mirror(search, last, Some(&root)));
    guesses
}

/// The loop round a call makes the first choice, where the `root` test holds. It stops half way, and
/// each solution counts twice, unless it starts in the very middle.
fn mirror(search: &Search, call: Node, root: Option<&str>) -> Option<Guess> {
    let (&[node], language) = (&loops_round(call)[..], search.language) else { return None };
    let (counter, test) = (Counter::of(search, node)?, node.part(Role::Test));
    let range = node.part(Role::Over).and_then(|it| it.parts(Role::Argument).last());
    let end = range.or_else(|| test?.part(Role::Right))?.text();
    // The first choice and the one after the last, added together.
    let more = counter.first().parse::<u8>().ok()?
        + u8::from(test.is_some_and(|it| it.operator() == "<="));
    let (at, end) =
        (counter.variable, if more == 0 { end.to_owned() } else { format!("{end} + {more}") });
    let weight = search.fresh("weight");
    let mut edits = search.add_outer(&weight, "1", "");
    let is_one = |it: &Node| it.text() == "1" && it.parent().is(Kind::Return);
    edits.push(match search.count() {
        Some((count, change)) => Edit::replace(change, format!("{count} += {weight}")),
        None => Edit::replace(search.function.below().filter(is_one).last()?, &weight),
    });
    let (test, and) = (format!("2 * {at} + 1 == {end}"), language.either("and", "&&"));
    let set = language
        .either(format!("{weight} = 1 if {test} else 2"), format!("{weight} = {test} ? 1 : 2"));
    let (stop, set) = match root {
        Some(root) => (format!("{root} {and} 2 * {at} >= {end}"), language.when(root, &set)),
        None => (format!("2 * {at} >= {end}"), set + language.either("", ";")),
    };
    let first = node.part(Role::Body).filter(|it| it.is(Kind::Block))?.children().next()?;
    edits.push(Edit::before(first, &format!("{}\n{set}", language.when(&stop, "break"))));
    Some(search.guess("mirror", node, edits))
}

/// The outer loops look for a place, and the innermost tries all that can go there. No other place
/// need then be tried.
fn first_open(search: &Search, call: Node) -> Option<Guess> {
    let [outer, ref between @ .., inner] = loops_round(call)[..] else { return None };
    // A loop that goes on from the last choice may skip rows, though each needs one.
    let from = Counter::of(search, outer).map(|it| it.first()).unwrap_or_default();
    if between.is_empty()
        && inner.parent().parent() == outer
        && from.split(['+', ' ']).any(|it| search.is_parameter(it))
    {
        let edit = after_its_block(inner, search.language.either("break", "break;"))?;
        return Some(search.guess("first-open", outer, vec![edit]));
    }
    let holder = inner.parent();
    let mut before = holder.children().take_while(|it| *it != inner).flat_map(Node::below);
    let is_tested = holder.parent().is(Kind::If) || before.any(|it| it.is(Kind::Continue));
    let edit = after_its_block(inner, search.language.either("return", "return;"))?;
    (is_tested && !search.function.returns()).then(|| search.guess("first-open", inner, vec![edit]))
}

/// A line after the last statement of the block that a node is in.
fn after_its_block(node: Node, line: &str) -> Option<Edit> {
    let last = node.within(Kind::Block)?.children().last()?;
    Some(Edit::after(last, line))
}
