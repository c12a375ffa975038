//! The steps make exactly the calls that the write-ups' own programs make.

use pruning_search::{Grid, Ladder, Options, Problem, read_inline};

fn run<P: Problem>(step: &str, board: &P) -> (i32, u64) {
    let outcome = P::step(step).unwrap().run(board, &Options::default());
    (outcome.solution.unwrap().answer, outcome.counts.nodes)
}

fn family<P: Problem>(name: &str) -> P {
    P::family(name).unwrap().board(1)
}

#[test]
fn ladder_steps_match_the_write_up() {
    let steps = ["depth-cap", "best-so-far", "combinations", "candidates"];
    for (board, answer, nodes) in [
        ("5 4 6/1 1/2 2/3 1/4 2", 2, [2_129, 289, 892, 892]),
        ("6 4 8/1 1/1 3/1 5/3 2", -1, [64_870, 64_870, 30_609, 30_609]),
    ] {
        let ladder: Ladder = read_inline(board).unwrap();
        for (step, nodes) in steps.into_iter().zip(nodes) {
            assert_eq!(
                run(&format!("ladder-{step}"), &ladder),
                (answer, nodes),
                "{step} on {board}"
            );
        }
    }
}

#[test]
fn the_sparse_board_shrinks_step_by_step() {
    let sparse: Ladder = family("sparse");
    assert_eq!(run("ladder-candidates", &sparse), (-1, 187_073_376));
    assert_eq!(run("ladder-deepening", &sparse), (-1, 2_971_811));
    assert_eq!(run("ladder-sliding", &sparse), (-1, 397));
}

#[test]
fn cycles_stays_under_a_thousand_nodes() {
    for family in Ladder::FAMILIES {
        for seed in 0..300 {
            let (_, nodes) = run("ladder-cycles", &family.board(seed));
            assert!(nodes <= 1000, "{} with seed {seed}: {nodes} nodes", family.name);
        }
    }
}

#[test]
fn tetromino_steps_match_the_write_up() {
    let small: Grid = read_inline("4 5/3 1 4 1 5/9 2 6 5 3/5 8 9 7 9/3 2 3 8 4").unwrap();
    for (grid, answer, dfs, bound) in [
        (small, 33, 548, 271),
        (family("flat"), 28, 13_186_064, 250_004),
        (family("spike"), 1003, 13_186_064, 13_186_064),
    ] {
        assert_eq!(run("tetromino-dfs", &grid), (answer, dfs));
        assert_eq!(run("tetromino-bound", &grid), (answer, bound));
    }
}

#[test]
fn the_tight_bound_needs_a_tenth_of_the_plain_search() {
    for name in ["random", "flat", "spike", "ramp", "checkerboard"] {
        let grid: Grid = family(name);
        let (answer, nodes) = run("tetromino-tight-bound", &grid);
        let (expected, plain) = run("tetromino-dfs", &grid);
        assert_eq!(answer, expected, "{name}");
        assert!(nodes * 10 <= plain, "{name}: {nodes} nodes");
    }
}
