//! Internal to Pruning, Step by Step: times one search for `cargo book measure`.
//!
//! Takes a JSON request as its argument and a board on standard input, and prints the entry for
//! the data file. It is apart from the site so that a release build of it is quick.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use pruning_problems::named::{Setup, step};
use pruning_problems::report::{Finished, Work};
use pruning_problems::{WorkedName, with_worked};
use pruning_search::{Problem, Step, read};
use serde_json::{Value, json};

type Reply = Result<Value, Box<dyn Error>>;

fn main() -> Result<(), Box<dyn Error>> {
    let request = std::env::args().nth(1).ok_or("no request")?;
    let (name, without, cap, reads, limit): (String, _, _, _, _) = serde_json::from_str(&request)?;
    let (setup, input) = (Setup { without, cap }, std::io::read_to_string(std::io::stdin())?);
    let problem = WorkedName::find(&name).ok_or("no such step")?;
    let entry =
        with_worked!(problem, P => time(step::<P>(&name)?, input.as_bytes(), &setup, reads, limit));
    entry.map(|entry| println!("{entry}"))
}

/// With `reads`, the reader alone. A search is stopped after `limit` seconds.
fn time<P: Problem>(step: &Step<P>, input: &[u8], setup: &Setup, reads: bool, limit: f64) -> Reply {
    let board = setup.capped(read::<P>(input)?.swap_remove(0))?;
    if reads {
        let once = || timed(|| read::<P>(black_box(input))).0;
        return Ok(json!({ "seconds": median(once(), once) }));
    }

    let options = setup.options(step)?;
    let start = Instant::now();
    let mut go_on = |_: &_| start.elapsed().as_secs_f64() < limit;
    let (first, outcome) = timed(|| step.run_while(&board, &options, &mut go_on));
    let counts = outcome.counts;
    let Some(solution) = outcome.solution else {
        // Rounded down, so that it reads as the lower bound that it is.
        let unit = 10u64.pow(counts.nodes.max(1).ilog10());
        return Ok(json!({ "over_seconds": limit, "over_nodes": counts.nodes / unit * unit }));
    };
    Ok(json!({
        "seconds": median(first, || timed(|| step.run(black_box(&board), &options)).0),
        "counts": Finished { answer: solution.answer, work: Work::new(step, &counts) },
    }))
}

fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = black_box(work());
    (start.elapsed().as_secs_f64(), result)
}

/// A run under a second is repeated for about 0.2 s, and at least three times. Three digits stay.
fn median(first: f64, again: impl Fn() -> f64) -> f64 {
    let repeats = if first < 1.0 { ((0.2 / first) as usize).clamp(3, 1001) | 1 } else { 1 };
    let mut times: Vec<f64> = (1..repeats).map(|_| again()).chain([first]).collect();
    times.sort_by(f64::total_cmp);
    format!("{:.2e}", times[repeats / 2]).parse().expect("a number that was just written")
}
