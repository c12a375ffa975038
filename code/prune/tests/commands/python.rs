//! The Python programs give the Rust's answers. Ignored by default, since they need Python.

use std::process::Command;

use pruning_search::random::Random;
use pruning_search::{Grid, Ladder, Options, Problem, ladder, tetromino};

use crate::{feed, root};

/// Boards that need more nodes than this would keep Python for too long.
const MAX_NODES: u64 = 5_000;

/// Returns the steps that have no Python program.
fn agree<P: Problem>(boards: &[P], kinds_of_answer: usize) -> Vec<&'static str> {
    let mut missing = Vec::new();
    for step in P::STEPS {
        let program = root().join(format!("code/python/{}.py", step.name.replace('-', "_")));
        if !program.exists() {
            missing.push(step.name);
            continue;
        }
        let options = Options::default().max_nodes(MAX_NODES);
        let solved = |board| Some((board, step.run(board, &options).solution?.answer));
        let cases: Vec<(&P, i32)> = boards.iter().filter_map(solved).collect();
        let kinds: std::collections::BTreeSet<_> = cases.iter().map(|case| case.1).collect();
        assert!(kinds.len() >= kinds_of_answer, "{}: only the answers {kinds:?}", step.name);

        let input: String = cases.iter().map(|(board, _)| board.to_string()).collect();
        for python in ["python3", "pypy3"] {
            let ran = feed(Command::new(python).arg(&program), input.as_bytes());
            assert_eq!((ran.status, ran.out.lines().count()), (0, cases.len()), "{}", ran.err);
            for ((board, answer), line) in cases.iter().zip(ran.out.lines()) {
                assert_eq!(line, answer.to_string(), "{python} {} on\n{board}", step.name);
            }
        }
    }
    missing
}

#[test]
#[ignore = "needs python3 and pypy3"]
fn ladder_programs_agree() {
    let mut random = Random::new(1);
    let mut board = || {
        let (lines, rows, tries) =
            (random.within(2..=6), random.within(1..=7), random.within(0..=9));
        ladder::families::scatter(&mut random, lines, rows, tries)
    };
    let mut boards: Vec<Ladder> = (0..600).map(|_| board()).collect();
    boards.extend(Ladder::STEPS.iter().map(|step| step.example_board()));
    assert_eq!(agree(&boards, 5), [""; 0]);
}

#[test]
#[ignore = "needs python3 and pypy3"]
fn paths_programs_agree() {
    use pruning_checks::Checked;

    let boards = pruning_problems::paths::Paths::traps();
    assert_eq!(agree(&boards, 8), [""; 0]);
}

#[test]
#[ignore = "needs python3 and pypy3"]
fn tetromino_programs_agree() {
    let mut random = Random::new(1);
    let mut board = || {
        let (rows, cols) = (random.within(2..=6), random.within(2..=6));
        tetromino::families::scatter(&mut random, rows, cols, 1000)
    };
    let mut boards: Vec<Grid> = (0..600).map(|_| board()).collect();
    boards.extend(Grid::STEPS.iter().map(|step| step.example_board()));
    assert_eq!(agree(&boards, 100), ["tetromino-simd"]);
}

#[test]
#[ignore = "needs python3"]
fn the_knapsack_equals_dynamic_programming() {
    let mut random = Random::new(1);
    let (mut input, mut answers) = (String::new(), String::new());
    for _ in 0..500 {
        let (count, room) = (random.within(0..=12), random.within(0..=60));
        input += &format!("{count} {room}\n");
        let mut best = vec![0; room + 1];
        for _ in 0..count {
            let (weight, value) = (random.within(1..=20), random.within(0..=20));
            input += &format!("{weight} {value}\n");
            for used in (weight..=room).rev() {
                best[used] = best[used].max(best[used - weight] + value);
            }
        }
        answers += &format!("{}\n", best[room]);
    }
    let program = root().join("code/python/knapsack.py");
    assert_eq!(feed(Command::new("python3").arg(program), input.as_bytes()).out, answers);
}
