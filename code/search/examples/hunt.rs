//! Hunts for the 10×30 ladder that costs a step the most nodes, by simulated annealing.
//!
//! `cargo run --release --example hunt -- STEP [RESTARTS] [MOVES]` prints each new record. This is
//! how the `near-miss` family was found. A hunt shows how bad a board can be, and never proves that
//! none is worse.

use pruning_search::ladder::families::scatter;
use pruning_search::random::Random;
use pruning_search::{Ladder, Options, Place, Problem, Step, write_inline};

const LINES: usize = 10;
const ROWS: usize = 30;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let step = args.first().and_then(|name| Ladder::step(name)).ok_or("name a ladder step")?;
    let restarts = args.get(1).map_or(Ok(20), |text| text.parse())?;
    let moves = args.get(2).map_or(Ok(100_000), |text| text.parse())?;
    let mut record = 0;
    for seed in 0..restarts {
        let mut random = Random::new(seed);
        // Some starts are the worst board known, to see whether it can be made worse.
        let start = match Ladder::family(step.worst) {
            Some(family) if seed % 4 == 0 => family.board(seed),
            _ if seed % 4 < 3 => striped(step, moves / 2, &mut random),
            _ => scatter(&mut random, LINES, ROWS, 6),
        };
        let (nodes, ladder) = anneal(step, start, moves, &mut random);
        eprintln!("start {seed}: {nodes} nodes");
        if nodes > record {
            record = nodes;
            println!("{nodes} nodes: {}", write_inline(&ladder));
        }
    }
    Ok(())
}

fn cost(step: &Step<Ladder>, ladder: &Ladder) -> u64 {
    step.run(ladder, &Options::default()).counts.nodes
}

/// Full and empty rows in turn make the most free runs. The costliest of many such boards, each
/// with a random tangle in one corner.
fn striped(step: &Step<Ladder>, tries: usize, random: &mut Random) -> Ladder {
    let (width, height) = (random.within(3..=6), random.within(3..=16));
    let board = |_| {
        let tangle = scatter(random, width, height, width * height / 2);
        let lowered = |rung: Place| Place::new(rung.row + ROWS - height, rung.col);
        let mut ladder = Ladder::new(LINES, ROWS, tangle.rungs().map(lowered)).unwrap();
        for col in (1..LINES).step_by(2) {
            let rows = if col > width { ROWS } else { ROWS - height };
            for row in (2..=rows / 4 * 4).step_by(2) {
                ladder.give(Place::new(row, col)).ok();
            }
        }
        (cost(step, &ladder), ladder)
    };
    (0..=tries).map(board).max_by_key(|found| found.0).unwrap().1
}

fn anneal(step: &Step<Ladder>, start: Ladder, moves: usize, random: &mut Random) -> (u64, Ladder) {
    let mut current = (cost(step, &start), start);
    let mut worst = current.clone();
    for done in 0..moves {
        let ladder = changed(&current.1, random);
        let nodes = cost(step, &ladder);
        let temperature = 0.015 * (1.0 - done as f64 / moves as f64);
        let odds = ((nodes + 1) as f64 / (current.0 + 1) as f64).powf(1.0 / temperature);
        if odds * 1e6 > random.within(0..=999_999) as f64 {
            current = (nodes, ladder);
            if nodes > worst.0 {
                worst = current.clone();
            }
        }
    }
    worst
}

/// A few small edits. Those on two rows of one gap tend to keep the permutation as it is.
fn changed(ladder: &Ladder, random: &mut Random) -> Ladder {
    let mut rungs: Vec<Place> = ladder.rungs().collect();
    for _ in 0..random.within(1..=2) {
        let place = Place::new(random.within(1..=ROWS), random.within(1..=LINES - 1));
        let below = Place::new((place.row + random.within(1..=3)).min(ROWS), place.col);
        match random.within(0..=5) {
            0 => toggle(&mut rungs, &[place]),
            1 => move_row(&mut rungs, place.row, random.within(1..=ROWS)),
            _ => toggle(&mut rungs, &[place, below]),
        }
    }
    Ladder::new(LINES, ROWS, rungs).unwrap_or_else(|_| ladder.clone())
}

fn toggle(rungs: &mut Vec<Place>, places: &[Place]) {
    for place in places {
        match rungs.iter().position(|rung| rung == place) {
            Some(index) => _ = rungs.swap_remove(index),
            None => rungs.push(*place),
        }
    }
}

fn move_row(rungs: &mut [Place], from: usize, to: usize) {
    for rung in rungs {
        let closed_up = rung.row - usize::from(rung.row > from);
        rung.row = if rung.row == from { to } else { closed_up + usize::from(closed_up >= to) };
    }
}
