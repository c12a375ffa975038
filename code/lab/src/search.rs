//! Runs a step against the clock.

use pruning_checks::own_cut::{Condition, Mistake};
use pruning_problems::Worked;
use pruning_problems::report::Report;
use pruning_search::observer::Observer;
use pruning_search::{Options, Outcome};
use serde_json::{Value, json};

use crate::{Host, Reply, Request, WORDS};

const SECONDS_BETWEEN_REPORTS: f64 = 0.05;

/// A browser's clock is coarse, so a timed search is repeated until it has taken this long.
const SECONDS_TO_MEASURE: f64 = 0.03;

/// A browser optimises code once it has run for a while, WebKit in several stages. So a search is
/// timed until it has stopped getting faster: for at least the first of these, and at most the second.
const SECONDS_TO_SETTLE: (f64, f64) = (0.15, 2.0);

/// Checks a state that came from a link or from storage.
pub fn validate<P: Worked>(request: &Request) -> Reply {
    request.step::<P>()?;
    request.board::<P>()?;
    request.options::<P>().map(|_| Value::Null)
}

/// Runs the step for at most `seconds`. With `timed`, a quick search is repeated to time it well.
pub fn run<P: Worked>(request: &Request, host: &mut dyn Host) -> Reply {
    let (step, board) = (request.step::<P>()?, request.board::<P>()?);
    let options = request.options::<P>()?;
    let limit = request.get("seconds").as_f64().unwrap_or(f64::INFINITY);

    let start = host.now();
    let mut next_report = SECONDS_BETWEEN_REPORTS;
    let mut polls = 0_u64;
    let outcome = step.run_while(&board, &options, &mut |counts| {
        // Reading a browser's clock costs as much as dozens of nodes, so most polls go without.
        polls += 1;
        let Some(seconds) = polls.is_multiple_of(4).then(|| host.now() - start) else {
            return true;
        };
        if seconds >= next_report {
            next_report = seconds + SECONDS_BETWEEN_REPORTS;
            host.progress(&json!(Report::new(step, None, counts, seconds)));
        }
        seconds < limit
    });
    let mut seconds = host.now() - start;

    if outcome.solution.is_some() && request.get("timed") == true {
        seconds = best_time(&mut || host.now(), seconds, &mut || drop(step.run(&board, &options)));
    }
    Ok(json!(Report::new(step, outcome.solution.as_ref(), &outcome.counts, seconds)))
}

/// The fastest of several timings, since nothing but the search itself can make one too short.
fn best_time(now: &mut dyn FnMut() -> f64, first: f64, search: &mut dyn FnMut()) -> f64 {
    let (start, (least, most)) = (now(), SECONDS_TO_SETTLE);
    let mut best = if first < SECONDS_TO_MEASURE { f64::INFINITY } else { first };
    let (mut spent, mut turns_without_gain) = (0.0, 0);
    while spent < least || (turns_without_gain < 2 && spent + best < most) {
        let seconds = average_time(now, search);
        turns_without_gain = if seconds < 0.9 * best { 0 } else { turns_without_gain + 1 };
        (best, spent) = (best.min(seconds), now() - start);
    }
    best
}

/// The runs are doubled between looks at the clock.
fn average_time(now: &mut dyn FnMut() -> f64, search: &mut dyn FnMut()) -> f64 {
    let (start, mut runs, mut seconds) = (now(), 0_u32, 0.0);
    while seconds < SECONDS_TO_MEASURE {
        let batch = runs.max(1);
        (0..batch).for_each(|_| search());
        (runs, seconds) = (runs + batch, now() - start);
    }
    seconds / f64::from(runs)
}

/// Shows `observer` the request's step, with the reader's own cut if there is one.
pub fn watch<P: Worked>(
    request: &Request,
    (board, options): (&P::Board, &Options),
    observer: &mut dyn Observer<P::Board>,
) -> Result<Outcome, String> {
    let (step, lang) = (request.step::<P>()?, request.lang());
    let text = request.get("condition").as_str().unwrap_or_default();
    if text.trim().is_empty() {
        return Ok(step.watch(board, options, observer));
    } else if step.name != P::BASE.name {
        return Err(say!(lang, "only-on-base", step = P::BASE.name));
    }
    // As plain text, since the condition's field is not in sight.
    let plain =
        |it: Mistake| say!(lang, "cut-mistake", mistake = it.text.say(lang).replace('`', "\""));
    Condition::<P>::parse(text).and_then(|it| it.watch(board, options, observer)).map_err(plain)
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    #[test]
    fn a_timing_outlasts_a_slow_start_and_ignores_a_late_hiccup() {
        let (clock, mut turns) = (Cell::new(0.0), [0.5, 0.25, 0.125, 0.125, 0.5].into_iter());
        let mut search = || clock.set(clock.get() + turns.next().unwrap());
        assert_eq!(super::best_time(&mut || clock.get(), 1.0, &mut search), 0.125);
    }
}
