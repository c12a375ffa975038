//! Every step on every input family, with peak allocation: `cargo bench --bench steps [FILTER]`.

use std::fmt;

use divan::{AllocProfiler, Bencher};
use pruning_search::{Grid, Ladder, Options, Problem, Step, read};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

/// A pair that needs more nodes than this is left out, so that the whole run stays short.
const MAX_NODES: u64 = 20_000_000;

struct Case<P: 'static> {
    family: &'static str,
    step: &'static Step<P>,
    board: P,
}

impl<P> fmt::Display for Case<P> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.family, self.step.name)
    }
}

/// From the last step backwards, until one is too slow for the family.
fn cases<P: Problem>() -> Vec<Case<P>> {
    let options = Options::default().max_nodes(MAX_NODES);
    let mut cases = Vec::new();
    for family in P::FAMILIES {
        let board = family.board(1);
        let steps = P::STEPS.iter().rev();
        let quick = steps.take_while(|step| step.run(&board, &options).solution.is_some());
        cases.extend(quick.map(|step| Case { family: family.name, step, board: board.clone() }));
    }
    cases
}

#[divan::bench(args = cases(), max_time = 0.3)]
fn ladder(case: &Case<Ladder>) -> i32 {
    case.step.solve(&case.board).answer
}

#[divan::bench(args = cases(), max_time = 0.3)]
fn tetromino(case: &Case<Grid>) -> i32 {
    case.step.solve(&case.board).answer
}

#[divan::bench(args = Grid::FAMILIES.iter().map(|family| family.name), max_time = 0.3)]
fn read_grid(bencher: Bencher, family: &str) {
    let text = Grid::family(family).unwrap().board(1).to_string();
    bencher.bench(|| read::<Grid>(text.as_bytes()));
}

fn main() {
    divan::main();
}
