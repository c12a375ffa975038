//! Predict a count. The likely wrong answers come from runs too, each with what it really counts.

use anyhow::{Result, ensure};
use pruning_problems::Worked;
use pruning_search::observer::{Cut, Flow, Observer, Source};
use pruning_search::probe::Node;
use serde_json::json;

use super::picture::picture;
use super::{MAX_NODES, Task, WORDS, amount, measure, take_metric};
use crate::directive::{Args, Page};
use crate::results::{Metric, Run};
use crate::subject::{self, Setup, rules_of, step_before};

/// Nobody counts further by hand, so a small count is never mixed up with a longer run's.
const BY_HAND: u64 = 100_000;

pub fn task<P: Worked>(page: &Page, name: &str, args: &mut Args) -> Result<Task> {
    let (step, setup) = (subject::step::<P>(name)?, Setup::take(args)?);
    let (run, metric) = (Run::new(name, &args.required("board")?, &setup)?, take_metric(args)?);
    let within: u32 = args.parsed("within")?.unwrap_or(0);
    ensure!(within < 100, "`within={within}` is a percentage, and must be under 100");

    let expected = measure(&metric, &run, MAX_NODES)?;
    let budget = if expected > BY_HAND as i64 { MAX_NODES } else { BY_HAND };
    let (board, mut tally) = (setup.board(&run.board, None)?, Tally::default());
    if metric == Metric::Nodes {
        step.watch(&board, &setup.options(step)?, &mut tally);
    }
    // Other numbers that a reader may have counted, the likeliest first.
    let mut mix_ups = Vec::new();
    let mut add = |value: Result<i64>, why: String| {
        let value = value.ok().filter(|&value| value != expected && value > 0);
        mix_ups.extend(value.map(|value| json!({ "value": value, "why": why })));
    };
    if metric == Metric::Nodes {
        add(measure(&Metric::Checks, &run, budget), say!(page.lang, "mix-up.checks"));
        add(Ok(expected - tally.roots), say!(page.lang, "mix-up.roots"));
        add(Ok(expected - tally.ended), say!(page.lang, "mix-up.cut-calls"));
    } else if metric != Metric::Answer {
        add(measure(&Metric::Nodes, &run, budget), say!(page.lang, "mix-up.nodes"));
    }
    for name in rules_of(name)? {
        let mut switched = run.clone();
        switched.setup.without.retain(|off| off != name);
        let why = if switched == run {
            switched.setup.without.push(name.into());
            say!(page.lang, "mix-up.rule-off", name)
        } else {
            say!(page.lang, "mix-up.rule-on", name)
        };
        add(measure(&metric, &switched, budget), why);
    }
    if let Ok(name) = step_before(name) {
        let before = Run::new(name, &run.board, &Setup { without: Vec::new(), ..setup })?;
        add(measure(&metric, &before, budget), say!(page.lang, "mix-up.step-before", name));
    }

    let title = if metric == Metric::Answer { "title.output" } else { "title.count" };
    Ok(Task {
        title: WORDS.text(title).say(page.lang),
        picture: picture::<P>(page, &board, &[]),
        given: if within == 0 { String::new() } else { say!(page.lang, "within", within) },
        result: say!(page.lang, "result", name, amount = amount(page, &metric, expected)),
        data: json!({
            "metric": metric.path()[0],
            "label": metric.word(&WORDS, "label").say(page.lang),
            "expected": expected,
            "within": within,
            "mixUps": mix_ups,
        }),
    })
}

/// The nodes that are easy to overlook.
#[derive(Default)]
struct Tally {
    roots: i64,
    /// Nodes that a cut ended.
    ended: i64,
}

impl<P> Observer<P> for Tally {
    fn visit(&mut self, node: &Node<'_, P>, _: Source) -> Flow {
        self.roots += i64::from(node.depth == 0);
        Flow::Enter
    }

    fn cut(&mut self, cut: Cut, _: Source) {
        self.ended += i64::from(cut.branch.is_none() && cut.rule.cuts_the_tree());
    }
}
