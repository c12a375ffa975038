//! Internal to Pruning, Step by Step: times one search for `cargo book measure`.
//!
//! Takes a JSON request as its argument and a board on standard input, and prints the entry for
//! the data file. It is apart from the site so that a release build of it is quick.

use std::error::Error;
use std::hint::black_box;
use std::io::Read;
use std::time::Instant;

use pruning_problems::named::{Setup, step};
use pruning_problems::report::{Finished, Work};
use pruning_problems::{WorkedName, with_worked};
use pruning_search::{Problem, Step, read};
use serde_json::{Value, json};

type Reply = Result<Value, Box<dyn Error>>;

fn main() -> Result<(), Box<dyn Error>> {
    let request: Value = serde_json::from_str(&std::env::args().nth(1).ok_or("no request")?)?;
    let mut input = Vec::new();
    std::io::stdin().read_to_end(&mut input)?;
    let name = request["step"].as_str().ok_or("no step")?;
    let problem = WorkedName::find(name).ok_or("no such step")?;
    println!("{}", with_worked!(problem, P => time(step::<P>(name)?, &input, &request)?));
    Ok(())
}

fn time<P: Problem>(step: &Step<P>, input: &[u8], request: &Value) -> Reply {
    let without = serde_json::from_value(request["without"].clone())?;
    let setup = Setup { without, cap: serde_json::from_value(request["cap"].clone())? };
    let board = setup.capped(read::<P>(input)?.swap_remove(0))?;
    if request["read"] == true {
        let once = || timed(|| read::<P>(black_box(input))).0;
        return Ok(json!({ "seconds": median(once(), once) }));
    }

    let options = setup.options(step)?;
    let limit = request["limit"].as_f64().ok_or("no limit")?;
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
