//! Internal to Pruning, Step by Step: times one search for `cargo book measure`.
//!
//! Takes a JSON request as its argument and a board on standard input, and prints the entry for
//! the data file. It is apart from the site so that a release build of it is quick.

use std::error::Error;
use std::hint::black_box;
use std::io::Read;
use std::time::Instant;

use pruning_checks::wrong::WrongIdeas;
use pruning_search::{Grid, Ladder, Options, Step, read};
use serde_json::{Map, Value, json};

type Reply = Result<Value, Box<dyn Error>>;

fn main() -> Result<(), Box<dyn Error>> {
    let request: Value = serde_json::from_str(&std::env::args().nth(1).ok_or("no request")?)?;
    let mut input = Vec::new();
    std::io::stdin().read_to_end(&mut input)?;
    let name = request["step"].as_str().ok_or("no step")?;
    let entry = if let Some(step) = Ladder::any_step(name) {
        let cap = request["cap"].as_u64().map_or(Ladder::JUDGE_CAP, |cap| cap as usize);
        time(step, &input, &request, |ladder| ladder.with_cap(cap))?
    } else {
        time(Grid::any_step(name).ok_or("no such step")?, &input, &request, |grid| grid)?
    };
    println!("{entry}");
    Ok(())
}

fn time<P: WrongIdeas>(
    step: &Step<P>,
    input: &[u8],
    request: &Value,
    adapt: impl Fn(P) -> P,
) -> Reply {
    let board = adapt(read::<P>(input)?.swap_remove(0));
    if request["read"] == true {
        let once = || timed(|| read::<P>(black_box(input))).0;
        return Ok(json!({ "seconds": median(once(), once) }));
    }

    let mut options = Options::default();
    for name in request["without"].as_array().ok_or("no list of rules")? {
        options =
            options.without(name.as_str().and_then(|name| step.rule(name)).ok_or("no such rule")?);
    }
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
    let cuts: Map<_, _> =
        step.rules.iter().map(|&rule| (rule.name().into(), counts.cuts(rule).into())).collect();
    Ok(json!({
        "seconds": median(first, || timed(|| step.run(black_box(&board), &options)).0),
        "counts": {
            "answer": solution.answer, "nodes": counts.nodes, "checks": counts.checks, "cuts": cuts,
        },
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
