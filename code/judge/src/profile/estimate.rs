//! How large a search is, without finishing it.
//!
//! This is Knuth's estimator for a tree that is not known. Each recursive call is made with a chance
//! for its depth, and all that is counted below it is weighed by the inverse. Each round sets the
//! chances from the last, so that about the same number of calls is made at every depth.

use crate::edit::Probes;
use crate::report::Estimate;
use crate::source::{Kind, Node, Role, Source};
use crate::{Build, End, Halt, Host, Program, Watch};

/// The seconds of the program's time for all the rounds, and for the longest.
const BUDGET: f64 = 2.5;
const ROUND: f64 = 0.8;
const MOST_ROUNDS: u32 = 12;

/// The calls to make at each depth in the first round.
const FIRST_WIDTH: f64 = 8.0;

pub fn estimate(
    host: &dyn Host,
    (program, source): (&dyn Program, &Source),
    input: &str,
) -> Result<Option<Estimate>, Halt> {
    let probes = Probes { depths: source.searches().collect(), ..Probes::default() };
    host.progress(say!("doing.estimate"));
    let copy = (!probes.depths.is_empty()).then(|| probes.build((program, source), Build::Plain));
    let Some(copy) = copy.transpose()?.flatten() else { return Ok(None) };

    let mut watch = Watch { seconds: 5.0 * ROUND, ..copy.layout.watch(1 << 50) };
    let (mut width, mut spent, mut sum, mut weight) = (FIRST_WIDTH, 0.0, 0.0, 0.0);
    for round in 0..MOST_ROUNDS {
        (watch.seed, watch.crowd) =
            (round + 1, if watch.chances.is_empty() { width } else { 3.0 * width });
        let run = copy.run(input, &watch)?;
        spent += run.seconds;
        // With calls skipped, what follows the search may find no answer to print.
        let in_search =
            probes.depths.iter().any(|it| run.errors.contains(&format!("in {}\n", it.name())));
        let levels = &run.counts.levels;
        if run.counts.stopped && width > 1.0 && spent < 2.0 * BUDGET {
            width /= 4.0;
            continue;
        } else if levels.is_empty()
            || !(run.finished() || run.end == End::Crashed && run.line.is_some() && !in_search)
        {
            break;
        }
        if !watch.chances.is_empty() {
            (sum, weight) = (sum + width * levels.iter().sum::<f64>(), weight + width);
            if spent > BUDGET {
                break;
            }
        }
        width *= (ROUND / run.seconds).clamp(1.0, 6.0);
        let mut share: f64 = 1.0;
        let chance = |calls: &f64| {
            let chance = (width / (calls * share)).min(1.0);
            share *= chance;
            chance
        };
        watch.chances = levels.iter().map(chance).collect();
    }
    let Some(each) =
        (weight > 0.0).then(|| seconds_a_call((program, source), input)).transpose()?.flatten()
    else {
        return Ok(None);
    };
    let calls = (sum / weight).round();
    Ok(Some(Estimate { calls, seconds: calls * each, at_most: depends_on_the_past(source) }))
}

/// From two runs of different lengths, so that starting and reading do not count.
fn seconds_a_call(
    (program, source): (&dyn Program, &Source),
    input: &str,
) -> Result<Option<f64>, Halt> {
    let Some(copy) = Probes::default().build((program, source), Build::Plain)? else {
        return Ok(None);
    };
    let (mut steps, mut first) = (100, None);
    loop {
        let run = copy.run(input, &Watch { seconds: 5.0 * ROUND, ..copy.layout.watch(steps) })?;
        let calls =
            source.searches().map(|it| copy.layout.hits(&run.counts, it)).sum::<u64>() as f64;
        let (calls_before, seconds_before) = *first.get_or_insert((calls, run.seconds));
        let seconds = run.seconds - seconds_before;
        if seconds > ROUND / 3.0 || run.counts.steps < steps {
            let each = if calls > calls_before {
                seconds / (calls - calls_before)
            } else {
                run.seconds / calls
            };
            return Ok(Some(each.max(0.0)).filter(|it| it.is_finite()));
        }
        steps *= if seconds < ROUND / 30.0 { 10 } else { 3 };
    }
}

/// Whether what the search has found or met can cut what follows, so that a sample sees too much.
fn depends_on_the_past(source: &Source) -> bool {
    let exits = |it: Node| it.is(Kind::Statement) && it.leaves();
    let is_asked = |call: Node| {
        let is_kept = call.role() == Role::Right && !call.parent().is(Kind::Arithmetic);
        let kept = call.parent().part(Role::Left).filter(|_| is_kept);
        source.conditions().iter().any(|it| {
            it.node.holds(call)
                || it.node.function() == call.function()
                    && kept.is_some_and(|name| it.node.mentions(name.text()))
        })
    };
    source.searches().any(|search| {
        let cached = source.line(search.line() - 1).contains("cache");
        cached || search.below().any(exits) || search.descents().any(is_asked)
    }) || source.conditions().iter().any(|it| remembers(it.node))
}

/// Whether a test in a search reads something outside it that the search stores and never undoes:
/// the best so far, a flag, or a memo.
pub fn remembers<'a>(test: Node<'a>) -> bool {
    const STORERS: [&str; 6] = ["add", "insert", "put", "remove", "discard", "erase"];
    let (source, Some(function)) = (test.source, test.function()) else { return false };
    let in_search =
        |it: Node| source.searches().any(|search| source.leads_to(search.name(), it.name()));
    let is_local = |name: &str, within: Node| {
        within.all(Kind::Variable).any(|it| it.text() == name)
            && !within
                .all(Kind::Preamble)
                .any(|it| it.text().split([' ', ',']).any(|it| it == name))
    };
    let store = |it: Node<'a>| match it.kind() {
        Kind::Assign => it.part(Role::Left),
        Kind::Call if STORERS.contains(&it.method()) => it.all(Kind::Name).next(),
        _ => None,
    };
    let inside = source.nodes().filter(|it| it.function().is_some_and(in_search));
    let stores = Vec::from_iter(inside.filter_map(store));
    in_search(function)
        && stores.iter().any(|store| {
            let name = store.below().find(|it| it.is_name()).map_or("", Node::text);
            let is_once = || stores.iter().filter(|it| it.mentions(name)).count() == 1;
            let is_its_own =
                test.within(Kind::If).is_some_and(|it| it.holds(*store) && !it.descends());
            let is_kept = match store.parent().is(Kind::Assign) && store.is_name() {
                true => store.parent().operator() == "=",
                false => {
                    let looks_there = test.text().contains(store.text())
                        || test.text().ends_with(&format!("in {name}"));
                    is_once() && looks_there && source.is_recursive(function.name())
                }
            };
            is_kept && test.mentions(name) && !is_its_own && !is_local(name, function)
        })
}
