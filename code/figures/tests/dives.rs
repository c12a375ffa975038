//! Knuth's estimate is unbiased: over every possible dive, weighed by its chance, it is the count.

use std::fs::File;
use std::process::Command;

use pruning_figures::dives::Dive;
use pruning_search::paths::Maze;
use pruning_search::{Grid, Ladder, Options, Problem, Rule, Step};

/// The mean guess of the dives that begin with the picks in `way`.
fn expected<P: Problem>(step: &Step<P>, board: &P, options: &Options, way: &[usize]) -> f64 {
    let mut picks = way.iter().copied();
    let dive = Dive::new(step, board, options, &mut |_| picks.next().unwrap_or(0));
    let Some(&children) = dive.0.get(way.len()) else { return dive.guess() };
    let child = |child| expected(step, board, options, &[way, &[child]].concat());
    (0..children).map(child).sum::<f64>() / children as f64
}

/// For each of some small boards, the expected guess less the true count.
fn biases<P: Problem>(name: &str, options: &Options) -> Vec<f64> {
    let step = P::step(name).unwrap();
    let boards = (1..=30).map(|seed| P::family("small").unwrap().board(seed));
    let bias = |board: P| {
        let outcome = step.run(&board, &options.clone().max_nodes(2_000));
        outcome.solution.map(|_| expected(step, &board, options, &[]) - outcome.counts.nodes as f64)
    };
    let biases: Vec<_> = boards.chain([step.example_board()]).filter_map(bias).collect();
    assert!(biases.len() > 10, "{name}");
    biases
}

#[test]
fn the_estimate_is_unbiased_where_no_branch_learns_from_another() {
    let (all, forgetful) = (Options::default(), Options::default().without(Rule::BestSoFar));
    for biases in [
        biases::<Ladder>("ladder-depth-cap", &all),
        biases::<Ladder>("ladder-candidates", &forgetful),
        biases::<Grid>("tetromino-dfs", &all),
        biases::<Maze>("paths-look-ahead", &all),
    ] {
        assert!(biases.iter().all(|bias| bias.abs() < 1e-6), "{biases:?}");
    }
}

#[test]
fn best_so_far_makes_it_too_high_and_never_too_low() {
    let biases = biases::<Ladder>("ladder-candidates", &Options::default());
    assert!(biases.iter().all(|&bias| bias > -1e-6) && biases.iter().any(|&bias| bias > 1.0));
}

/// Runs the book's program, and then its `dive` with every sequence of choices.
const EVERY_DIVE: &str = "
import random, runpy, sys
from fractions import Fraction

dive = runpy.run_path(sys.argv[1])['dive']

def expected(way):
    counts = []
    def choice(options):
        counts.append(len(options))
        return options[(way + [0] * len(counts))[len(counts) - 1]]
    random.choice = choice
    guess = dive()
    if len(counts) == len(way):
        return Fraction(guess)
    return sum(expected(way + [pick]) for pick in range(counts[len(way)])) / counts[len(way)]

print(expected([]))
";

#[test]
#[ignore = "needs python3"]
fn the_python_program_is_unbiased_on_boards_with_no_answer() {
    let step = Ladder::step("ladder-candidates").unwrap();
    let input = concat!(env!("CARGO_TARGET_TMPDIR"), "/dives.txt");
    for board in ["4 2 3/1 1/2 2", "4 3 4/1 1/2 2/3 3", "9 4 3/1 1/1 3/1 5/1 7"] {
        let board: Ladder = pruning_search::read_inline(board).unwrap();
        std::fs::write(input, board.to_string()).unwrap();
        let mut python = Command::new("python3");
        python.args(["-c", EVERY_DIVE, "../python/estimate/dives.py"]);
        let printed = python.stdin(File::open(input).unwrap()).output().unwrap().stdout;
        let nodes = step.run(&board, &Options::default()).counts.nodes.to_string();
        assert_eq!(String::from_utf8(printed).unwrap().lines().last(), Some(&*nodes));
    }
}
