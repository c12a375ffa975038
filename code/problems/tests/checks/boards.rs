use std::collections::HashSet;

use pruning_checks::Checked;
use pruning_checks::suite::Judged;
use pruning_problems::ladder::Ladders;
use pruning_problems::{ProblemName, WorkedName, ladder, tetromino, with_problem, with_worked};
use pruning_search::random::Random;
use pruning_search::{Ladder, Options, Problem, Subject};

#[test]
fn the_exhaustive_lists_are_whole() {
    // Rows are independent, and the legal rows of 1, 2, 3… gaps are counted by Fibonacci numbers.
    let legal_rows: [usize; 9] = [2, 3, 5, 8, 13, 21, 34, 55, 89];
    let by_formula: usize = (1..=9)
        .flat_map(|gaps| (1..=16 / gaps).map(move |rows| legal_rows[gaps - 1].pow(rows as u32)))
        .sum();
    assert_eq!(by_formula, 156_695);
    assert_eq!(ladder::every_board(16).collect::<HashSet<_>>().len(), by_formula);
    assert_eq!(tetromino::every_grid(4, 4, &[1, 2]).collect::<HashSet<_>>().len(), 65_536);
}

#[test]
fn solved_ladders_are_solved_and_some_have_odd_gaps() {
    let mut braided = 0;
    for seed in 0..200 {
        let random = &mut Random::new(seed);
        let (lines, rows) = (random.within(2..=10), random.within(1..=30));
        let solved = ladder::solved(random, lines, rows);
        assert_eq!(Ladders::oracle(&solved.clone().with_cap(0)).answer, 0, "{solved}");
        let odd = |gap| solved.rungs().filter(|rung| rung.col == gap).count() % 2 == 1;
        braided += usize::from((1..lines).any(odd));
    }
    assert!(braided > 50, "{braided}");
}

fn keep_to_the_judge_and_mirror_well<P: Checked>() {
    for board in P::traps().into_iter().chain((0..50).map(P::seeded)) {
        assert!(board.within_judge_limits(), "{board}");
    }
    let mut moved = 0;
    for board in (0..50).map(P::seeded) {
        moved += usize::from(!P::mirrors(&board).contains(&board));
        for mirror in P::mirrors(&board) {
            assert_eq!(P::oracle(&mirror).answer, P::oracle(&board).answer, "{board}");
        }
    }
    assert!(moved > 40, "only {moved} boards differ from their mirrors");
}

#[test]
fn traps_and_seeded_boards_keep_to_the_judge_and_mirror_well() {
    WorkedName::ALL
        .iter()
        .for_each(|&name| with_worked!(name, P => keep_to_the_judge_and_mirror_well::<P>()));
}

#[test]
fn a_wrong_cut_can_pass_every_small_board_and_still_fall_to_a_trap() {
    let step = Ladders::any_step("wrong-odd-gaps-start").unwrap();
    let is_right = |board: Ladder| step.solve(&board).answer == Ladders::oracle(&board).answer;
    assert!(ladder::every_board(16).all(is_right));
    assert!(!Ladders::traps().into_iter().all(is_right));
}

#[test]
fn examples_are_small_and_families_are_legal() {
    fn check<B: Problem>() {
        for step in B::STEPS {
            let outcome = step.run(&step.example_board(), &Options::default().max_nodes(100_000));
            assert!(outcome.solution.is_some(), "{}: the example is too large", step.name);
            assert!(B::family(step.worst).is_some(), "{}: no such family", step.name);
        }
        for family in B::FAMILIES {
            assert!(family.board(1).within_judge_limits(), "{}", family.name);
        }
    }
    ProblemName::ALL
        .iter()
        .for_each(|&name| with_problem!(name, P => check::<<P as Subject>::Board>()));
}
