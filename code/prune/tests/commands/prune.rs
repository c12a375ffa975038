use pruning_problems::{WorkedName, with_worked};
use pruning_search::paths::Maze;
use pruning_search::{Grid, Ladder, Problem, Subject, read};

use crate::run;

fn lists_and_generates<P: Problem>() {
    let list = run("prune list", "").out;
    for step in P::STEPS {
        assert!(list.contains(step.name));
        assert!(step.rules.iter().all(|rule| list.contains(rule.name())));
    }
    let generate = |what: &str| run(&format!("prune gen {} {what}", P::NAME), "").out;
    let small = P::family("small").unwrap();
    assert_eq!(read::<P>(generate("small --seed 9").as_bytes()).unwrap(), [small.board(9)]);
    assert_ne!(generate("small --seed 9"), generate("small --seed 10"));
    let last = P::STEPS.last().unwrap();
    assert_eq!(generate(last.name), generate(last.worst));
}

#[test]
fn list_and_gen_cover_every_worked_problem() {
    for &name in WorkedName::ALL {
        with_worked!(name, P => lists_and_generates::<<P as Subject>::Board>());
    }
    let unknown = run("prune gen ladder flat", "");
    assert_eq!(unknown.status, 2);
    assert!(unknown.err.contains("small, random, crowded"), "{}", unknown.err);
}

/// Shared links name a family and a seed, so the board behind them must never change.
#[test]
fn a_seed_keeps_its_board() {
    fn fingerprints<P: Problem>() -> Vec<(&'static str, u32)> {
        let hash = |text: String| text.bytes().fold(0u32, |h, b| h.wrapping_mul(31) ^ u32::from(b));
        P::FAMILIES.iter().map(|family| (family.name, hash(family.board(7).to_string()))).collect()
    }
    let (ladders, grids) = (fingerprints::<Ladder>(), fingerprints::<Grid>());
    let released_ladders = [
        ("small", 0x249ccc4f),
        ("random", 0xdeeba2cb),
        ("crowded", 0x4f6b9eab),
        ("solvable", 0x9619f6b5),
        ("sparse", 0x1bba830a),
        ("many-runs", 0x6e55ddb3),
        ("near-miss", 0x9066c976),
    ];
    let released_grids = [
        ("small", 0x2e9778b2),
        ("random", 0x7c799474),
        ("crowded", 0x250736c2),
        ("flat", 0x82f19b0a),
        ("spike", 0xa0d890fa),
        ("ramp", 0x76ea5fa9),
        ("descent", 0xbb56a59d),
        ("checkerboard", 0x0aedd54a),
        ("lattice", 0x4716ee6a),
    ];
    let mazes = fingerprints::<Maze>();
    let released_mazes = [
        ("small", 0xcbf58728),
        ("walled", 0xe7b70ff0),
        ("five", 0xea87d773),
        ("seven", 0x5debd073),
        ("eight", 0xcf104a0d),
        ("eight-opposite", 0x11a7e60d),
    ];
    assert!(released_mazes.iter().all(|family| mazes.contains(family)), "{mazes:x?}");
    assert!(released_ladders.iter().all(|family| ladders.contains(family)), "{ladders:?}");
    assert!(released_grids.iter().all(|family| grids.contains(family)), "{grids:?}");
}

#[test]
fn a_step_that_runs_out_is_a_row() {
    let ran = run("prune compare ladder --example --max-nodes 1000 --json", "");
    assert_eq!((ran.status, ran.json().len()), (0, Ladder::STEPS.len()));
    let row = |name: &str| ran.json().into_iter().find(|row| row["step"] == name).unwrap();
    assert_eq!(row("ladder-naive")["finished"], false);
    assert_eq!(row("ladder-sliding")["answer"], -1);
    assert_eq!(row("ladder-sliding")["verdict"], "AC");

    let table = run("prune compare ladder --example --max-nodes 1000", "").out;
    let naive: Vec<_> = table.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!(naive[..3], ["ladder-naive", "?", ">1,000"]);
}

#[test]
fn compare_takes_several_cases() {
    let rows = run("prune compare tetromino --json", "1 4\n1 2 3 4\n2 2\n5 5\n5 5\n").json();
    assert_eq!(rows.len(), 2 * Grid::STEPS.len());
    assert!(rows.iter().all(|row| row["answer"] == 10 * row["case"].as_i64().unwrap()));
}
