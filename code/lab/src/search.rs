//! Runs a step against the clock.

use pruning_checks::own_cut::{Condition, Mistake};
use pruning_search::observer::Observer;
use pruning_search::{Counts, Options, Outcome, Rule, Step};
use serde_json::{Value, json};

use crate::request::pairs;
use crate::{Host, Puzzle, Reply, Request, own_cut};

const SECONDS_BETWEEN_REPORTS: f64 = 0.05;

/// A browser's clock is coarse, so a timed search is repeated until it has taken this long.
const SECONDS_TO_MEASURE: f64 = 0.01;

/// A browser optimises code once it has run for a while, so timing goes on for this long.
const SECONDS_TO_SETTLE: f64 = 0.15;

/// The sound steps in the book's order, then the wrong ideas.
pub fn steps<P: Puzzle>(request: &Request) -> Reply {
    let rule = |&rule: &Rule| json!({ "name": rule.name(), "label": request.lang().rule(rule) });
    let describe = |step: &Step<P>| {
        json!({
            "name": step.name,
            "sound": P::step(step.name).is_some(),
            "worst": step.worst,
            "rules": step.rules.iter().map(rule).collect::<Value>(),
        })
    };
    Ok(P::STEPS.iter().chain(P::WRONG).map(describe).collect())
}

/// Checks a state that came from a link or from storage.
pub fn validate<P: Puzzle>(request: &Request) -> Reply {
    request.step::<P>()?;
    request.board::<P>()?;
    request.options::<P>().map(|_| Value::Null)
}

/// Runs the step for at most `seconds`. With `timed`, a quick search is repeated to time it well.
pub fn run<P: Puzzle>(request: &Request, host: &mut dyn Host) -> Reply {
    let (step, board) = (request.step::<P>()?, request.board::<P>()?);
    let options = request.options::<P>()?;
    let limit = request.get("seconds").as_f64().unwrap_or(f64::INFINITY);

    let start = host.now();
    let mut next_report = SECONDS_BETWEEN_REPORTS;
    let mut clock = Clock::default();
    let outcome = step.run_while(&board, &options, &mut |counts| {
        let Some(seconds) = clock.read(|| host.now() - start) else { return true };
        if seconds >= next_report {
            next_report = seconds + SECONDS_BETWEEN_REPORTS;
            host.progress(&report(step, counts, seconds));
        }
        seconds < limit
    });
    let mut seconds = host.now() - start;

    if outcome.solution.is_some() && request.get("timed") == true {
        while host.now() - start < SECONDS_TO_SETTLE {
            seconds = average_time(host, &mut || drop(step.run(&board, &options)));
        }
    }
    let mut reply = report(step, &outcome.counts, seconds);
    if let Some(solution) = outcome.solution {
        reply["finished"] = true.into();
        reply["answer"] = solution.answer.into();
        reply["witness"] = pairs(solution.witness);
    }
    Ok(reply)
}

/// Reading a browser's clock costs as much as dozens of nodes, so most polls go without.
#[derive(Default)]
struct Clock {
    polls: u32,
}

impl Clock {
    fn read(&mut self, now: impl FnOnce() -> f64) -> Option<f64> {
        self.polls = (self.polls + 1) % 4;
        (self.polls == 0).then(now)
    }
}

fn average_time(host: &mut dyn Host, search: &mut dyn FnMut()) -> f64 {
    let start = host.now();
    let mut runs = 0_u32;
    loop {
        let batch = runs.max(1);
        (0..batch).for_each(|_| search());
        runs += batch;
        let seconds = host.now() - start;
        if seconds >= SECONDS_TO_MEASURE {
            return seconds / f64::from(runs);
        }
    }
}

/// An unfinished search, with the fields of the binaries' `--json`.
fn report<P>(step: &Step<P>, counts: &Counts, seconds: f64) -> Value {
    let cuts: Value = step.rules.iter().map(|&rule| (rule.name(), counts.cuts(rule))).collect();
    json!({
        "finished": false,
        "answer": null,
        "witness": [],
        "nodes": counts.nodes,
        "checks": counts.checks,
        "cuts": cuts,
        "seconds": seconds,
    })
}

/// The search that a request wants to watch: a step, and perhaps the reader's own cut.
pub struct Search<P: 'static> {
    step: &'static Step<P>,
    condition: Option<Condition<P>>,
    /// What went wrong in the condition at some node, which ended the search.
    pub mistake: Option<Mistake>,
}

impl<P: Puzzle> Search<P> {
    pub fn new(request: &Request) -> Result<Self, String> {
        Ok(Self { step: request.step()?, condition: own_cut::condition(request)?, mistake: None })
    }

    pub fn watch(
        &mut self,
        board: &P,
        options: &Options,
        observer: &mut dyn Observer<P>,
    ) -> Outcome {
        let Some(condition) = &self.condition else {
            return self.step.watch(board, options, observer);
        };
        condition.watch(board, options, observer).unwrap_or_else(|mistake| {
            self.mistake = Some(mistake);
            self.step.run(board, &Options::default().max_nodes(0))
        })
    }
}
