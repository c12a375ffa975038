//! Cures that add a test: the best so far, a bound, the first solution, and a cut made sooner.

use super::Guess;
use super::search::Search;
use crate::edit::Edit;
use crate::source::{Kind, Language, Node, Role, operands};

pub fn guesses(search: &Search) -> Vec<Guess> {
    let mut guesses = sooner(search);
    if search.function.returns() {
        return guesses;
    }
    let is_record = |it: &Node| {
        let owner =
            it.ancestors().find(|it| it.is(Kind::If) || it.is(Kind::Loop) || it.is(Kind::Function));
        it.is(Kind::Statement)
            && owner.is_some_and(|owner| {
                !owner.is(Kind::Loop)
                    && (owner == search.function
                        || !owner.part(Role::Body).is_some_and(Node::descends))
            })
    };
    for record in search.function.below().filter(is_record) {
        let assign = record.children().find(|it| it.is(Kind::Assign) && it.operator() == "=");
        let sides = assign.and_then(|it| it.part(Role::Left).zip(it.part(Role::Right)));
        let keeps = sides.map_or("", |(_, right)| right.method());
        if let Some((best, right)) = sides.filter(|it| !search.is_parameter(it.0.text())) {
            let is_new = |it: &Node| ["min", "max"].contains(&keeps) && it.text() != best.text();
            let value = right.parts(Role::Argument).find(is_new).unwrap_or(right);
            guesses.extend(best_so_far(search, best, value).into_iter().filter(|_| keeps != "max"));
            guesses.extend(bound(search, best, value).filter(|_| keeps != "min"));
        }
        if record.parent().parent() != search.function
            && (record.prints() || sides.is_some() && !["min", "max"].contains(&keeps))
        {
            guesses.push(first_solution(search, record));
        }
    }
    guesses
}

/// A call that has already spent as much as the `best` stops. -1 may stand for none yet.
fn best_so_far(search: &Search, best: Node, value: Node) -> Vec<Guess> {
    let is_sum = value.is(Kind::Arithmetic) && value.operator() == "+";
    let terms = if is_sum { value.children().collect() } else { vec![value] };
    let spent = terms.into_iter().filter(|it| {
        search.is_parameter(it.text())
            || search.declares_outer(it.text()).is_some()
            || ["len", "size"].contains(&it.method())
    });
    let (at, best, and) = (search.statements[0], best.text(), search.language.either("and", "&&"));
    let tests = spent
        .map(Node::text)
        .flat_map(|it| [format!("{it} >= {best}"), format!("{best} != -1 {and} {it} >= {best}")]);
    tests
        .map(|test| search.guess("best-so-far", at, vec![search.leave_before(at, &test)]))
        .collect()
}

/// A sum of cells of a grid, which ends at a fixed depth, cannot gain more than the largest each time.
fn bound(search: &Search, best: Node, sum: Node) -> Option<Guess> {
    let mut ends =
        best.ancestors().filter_map(|it| it.part(Role::Test)).filter(|it| it.operator() == "==");
    let end = ends.next().filter(|_| search.language == Language::Python)?;
    let (depth, last) = (end.part(Role::Left)?.text(), end.part(Role::Right)?.text());
    let added = search.function.argument(search.inner[0], sum.text())?.all(Kind::Index).last()?;
    let (largest, at) = (search.fresh("largest"), search.statements[0]);
    let test = format!("{} + ({last} - {depth}) * {largest} <= {}", sum.text(), best.text());
    let declared = format!("{largest} = max(map(max, {}))", added.part(Role::Left)?.text());
    let declared = search.declare_before(*search.outer.first()?, &declared);
    Some(search.guess("bound", at, vec![declared, search.leave_before(at, &test)]))
}

fn first_solution(search: &Search, record: Node) -> Guess {
    let (found, language) = (search.fresh("found"), search.language);
    let mut edits =
        search.add_outer(&found, "0", &language.when(&format!("{found} > 0"), "return"));
    edits.push(match record.parent().is(Kind::Block) {
        true => Edit::before(record, &format!("{found} = 1{}", language.either("", ";"))),
        false => Edit::replace(record, format!("{{ {found} = 1; {} }}", record.text())),
    });
    search.guess("first-solution", record, edits)
}

/// A test that turns every child back, on arguments that all of them share, is made once for all.
fn sooner(search: &Search) -> Vec<Guess> {
    let Some(at) = search.statements.iter().position(|it| it.descends()) else { return Vec::new() };
    let (before, mut at) = (&search.statements[..at], search.statements[at]);
    // The loop may be in the `else` of the very test.
    let within = search.inner[0].ancestors().filter(|it| it.is(Kind::Loop) && at.holds(*it)).last();
    let tests =
        before.iter().chain([&at]).filter_map(|it| it.part(Role::Test).filter(|_| it.is(Kind::If)));
    let tests: Vec<_> = tests.flat_map(|test| operands(test, false)).filter(|it| !it.1).collect();
    at = within.unwrap_or(at);
    let (call, is_parameter) = (search.inner[0], |it: &Node| search.is_parameter(it.text()));
    let conditions = search.function.source.conditions();
    let guess = |test: Node| {
        let named: Vec<_> = test.all(Kind::Name).filter(is_parameter).collect();
        let is_shared = |name: &Node| {
            let given = search.function.argument(call, name.text());
            given.is_some_and(|given| given.all(Kind::Name).all(|it| is_parameter(&it)))
        };
        // An `==` that records something is the end of the search, and no cut.
        let gives_up = conditions.iter().any(|it| it.node == test && it.gives_up);
        let fits = !named.is_empty()
            && named.iter().all(is_shared)
            && (gives_up || test.operator() != "==");
        let owner = test.within(Kind::If).filter(|_| fits)?;
        let given = owner.all(Kind::Return).next().filter(|_| search.function.returns());
        let leave = given.map_or("return", |it| it.text().trim_end_matches(';'));
        let edit = Edit::before(at, &search.language.when(&test.as_given_by(call), leave));
        Some(search.guess("cut-before-loop", at, vec![edit]))
    };
    tests.into_iter().filter_map(|test| guess(test.0)).collect()
}
