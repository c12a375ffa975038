//! The judge's suite: its answers are right, and it catches and names every known mistake.

use std::collections::HashSet;
use std::path::Path;

use pruning_checks::suite::{Case, Coverage, Judged, Sighting, Variant, cases, hints, hunt, traps};
use pruning_problems::ladder::Ladders;
use pruning_problems::paper::Paper;
use pruning_problems::tetromino::Tetrominoes;
use pruning_problems::{ProblemName, with_problem};
use pruning_search::random::Random;
use pruning_search::tetromino::all_shapes;
use pruning_search::{Grid, Place, Problem, read};

fn small_cases<P: Judged>() -> Vec<Case<P>> {
    cases::<P>().into_iter().filter(|case| P::is_small(&case.board)).collect()
}

/// The names of the hints for a program that prints `answer`.
fn hinted<P: Judged>(cases: &[Case<P>], answer: impl Fn(&P::Board) -> i32) -> Vec<&'static str> {
    let sighting = |case: &Case<P>| Sighting::<P> {
        board: case.board.clone(),
        right: case.solution.answer,
        printed: answer(&case.board).into(),
    };
    let seen: Vec<_> = cases.iter().map(sighting).collect();
    hints(&seen).iter().map(|hint| hint.name).collect()
}

fn is_legal_and_right<P: Judged>() {
    let cases = cases::<P>();
    for case in &cases {
        assert!(case.board.within_judge_limits(), "{}", case.name);
        assert_eq!(
            read::<P::Board>(case.input.as_bytes()).unwrap()[0],
            case.board,
            "{}",
            case.name
        );
        assert_eq!(case.solution.answer, P::oracle(&case.board).answer, "{}", case.name);
        assert_eq!(cases.iter().filter(|other| other.name == case.name).count(), 1);
    }
    assert!(hunt::<P>(1).take(200).all(|case| case.board.within_judge_limits()));
}

#[test]
fn every_case_is_legal_and_its_answer_is_the_oracles() {
    ProblemName::ALL.iter().for_each(|&name| with_problem!(name, P => is_legal_and_right::<P>()));
}

fn traps_spring<P: Judged>() {
    for trap in traps::<P>() {
        let fails = |board: &P::Board| {
            let right = Case::<P>::new("", board.clone()).solution.answer;
            trap.wrong_answer(board).map(|answer| answer != right)
        };
        let Some(fails_on_its_own) = fails(&trap.board()) else { continue };
        assert!(fails_on_its_own, "{}", trap.name);
        if P::NAME == "ladder" {
            let mut full_size =
                P::forms(&trap.board()).into_iter().filter(|form| !P::is_small(&form.1));
            assert!(
                full_size.any(|form| fails(&form.1) == Some(true)),
                "{} at full size",
                trap.name
            );
        }
    }
}

#[test]
fn every_trap_catches_its_mistake() {
    ProblemName::ALL.iter().for_each(|&name| with_problem!(name, P => traps_spring::<P>()));
}

/// Outputs cannot tell these from another mistake, so a hint says what the two have in common.
fn is_hinted(trap: &str, named: &[&str]) -> bool {
    match trap {
        "first-found" | "first-cover" => named == ["not-the-best"],
        "overwritten" => named == ["overwritten"] || named == ["not-the-best"],
        "misplaced" if named == ["no-rung"] => true,
        _ => named.contains(&trap),
    }
}

fn names_each_mistake<P: Judged>() {
    let cases = small_cases::<P>();
    for trap in traps::<P>().filter(|trap| trap.wrong_answer(&trap.board()).is_some()) {
        let named = hinted(&cases, |board| trap.wrong_answer(board).unwrap());
        assert!(is_hinted(trap.name, &named) && named.len() <= 2, "{}: {named:?}", trap.name);
    }
}

#[test]
fn a_hint_holds_in_whatever_direction_the_program_scans() {
    let cases = small_cases::<Paper>();
    for name in ["greedy-corner", "greedy-size", "first-cover"] {
        let trap = traps::<Paper>().find(|trap| trap.name == name).unwrap();
        for way in 0..7 {
            let named = hinted(&cases, |it| trap.wrong_answer(&Paper::mirrors(it)[way]).unwrap());
            assert!(is_hinted(name, &named) && named.len() == 1, "{name}, {way}: {named:?}");
        }
    }
    let cases = small_cases::<Ladders>();
    let turned = |name| {
        let trap = traps::<Ladders>().find(|trap| trap.name == name).unwrap();
        hinted(&cases, |it| trap.wrong_answer(&Ladders::mirrors(it)[2]).unwrap())
    };
    assert_eq!(turned("kept-start"), ["kept-start"]);
    assert_eq!(turned("first-found"), ["not-the-best"]);
    assert_eq!(turned("first-place"), ["last-place"]);
}

#[test]
fn a_hint_says_no_more_than_the_outputs_show() {
    let cases = small_cases::<Ladders>();
    let right = |ladder: &_| Ladders::reference(ladder).answer;
    assert_eq!(hinted(&cases, |it| if right(it) == 0 { 0 } else { -1 }), ["no-rung"]);
    assert_eq!(hinted(&cases, |it| if right(it) < 0 { 4 } else { right(it) }), ["no-minus-one"]);
    // No ladder has solutions of both one rung and two.
    assert_eq!(hinted(&cases, |it| if right(it) == 1 { 2 } else { right(it) }), [""; 0]);
}

#[test]
fn an_unlisted_greed_and_one_short_loop_are_named() {
    let greedy = traps::<Paper>().find(|trap| trap.name == "greedy-corner").unwrap();
    let printed = |sheet: &_| greedy.wrong_answer(sheet).filter(|&it| it >= 0).unwrap_or(26);
    assert_eq!(hinted(&small_cases::<Paper>(), printed), ["greedy"]);

    let short = |grid: &Grid| {
        let pieces = all_shapes().iter().flat_map(|shape| {
            let last = grid.rows() - usize::from(shape.size() == (3, 2));
            let fits = move |piece: &[Place; 4]| {
                piece.iter().all(|&it| grid.contains(it) && it.row <= last)
            };
            grid.cells().map(|corner| shape.at(corner)).filter(fits)
        });
        pieces.map(|piece| grid.sum(&piece)).max().unwrap()
    };
    assert_eq!(hinted(&small_cases::<Tetrominoes>(), short), ["missed-at-an-edge"]);
}

#[test]
fn the_tiniest_cases_come_first() {
    for &name in ProblemName::ALL {
        with_problem!(name, P => {
            let bulks = Vec::from_iter(cases::<P>().iter().map(|it| P::bulk(&it.board)));
            let (small, large) = bulks.split_at(bulks.partition_point(|&it| it <= P::SMALL));
            assert!(small.is_sorted() && large.iter().all(|&it| it > P::SMALL), "{name:?}");
        });
    }
}

#[test]
fn a_hint_names_the_mistake() {
    ProblemName::ALL.iter().for_each(|&name| with_problem!(name, P => names_each_mistake::<P>()));
}

fn names_each_variant<P: Judged>() {
    let cases: Vec<_> = small_cases::<P>();
    for trap in traps::<P>() {
        let shows = |variant: &Variant<P::Board>| {
            cases.iter().any(|case| variant(&case.board) != case.solution.answer)
        };
        let shown: Vec<_> = P::variants(trap.name).into_iter().filter(shows).collect();
        assert!(2 * shown.len() >= P::variants(trap.name).len(), "{}", trap.name);
        assert!(shown.iter().all(|it| is_hinted(trap.name, &hinted(&cases, it))), "{}", trap.name);
    }
}

#[test]
fn a_hint_names_a_variant_of_the_mistake() {
    ProblemName::ALL.iter().for_each(|&name| with_problem!(name, P => names_each_variant::<P>()));
}

#[test]
fn a_mistake_that_explains_all_outputs_but_one_is_no_hint() {
    let cases = small_cases::<Ladders>();
    let trap = traps::<Ladders>().find(|trap| trap.name == "cap-two").unwrap();
    let printed = |board: &_| trap.wrong_answer(board).unwrap();
    assert_eq!(hinted(&cases, printed), ["cap-two"]);
    let odd_one = &cases.last().unwrap().board;
    assert_eq!(hinted(&cases, |board| if board == odd_one { 7 } else { printed(board) }), [""; 0]);
}

#[test]
fn the_covering_boards_show_every_arrangement_of_a_fresh_sample() {
    fn check<P: Judged>(coverage: Coverage<P::Board>) {
        let Coverage { sample, arrangements, mirrored, .. } = coverage;
        let boards: Vec<_> =
            coverage.boards().map(|it| [P::mirrors(&it), vec![it]].concat()).collect();
        let shown = |way: usize| boards.iter().flat_map(|it| arrangements(&it[way])).collect();
        let ways = boards[0].len();
        let shown: Vec<HashSet<_>> =
            (if mirrored { 0 } else { ways - 1 }..ways).map(shown).collect();
        let random = &mut Random::new(2);
        for board in std::iter::repeat_with(|| sample(random)).take(5000) {
            let is_missing = |one: &&_| shown.iter().any(|all| !all.contains(*one));
            assert_eq!(arrangements(&board).iter().find(is_missing), None, "{board}");
        }
    }
    let covered = |&name| with_problem!(name, P => P::COVERAGE.map(check::<P>));
    assert!(ProblemName::ALL.iter().filter_map(covered).count() >= 2);
}

#[test]
fn the_covering_boards_alone_catch_each_slip_that_loses_a_solution() {
    let boards = Ladders::COVERAGE.unwrap().boards();
    let cases: Vec<_> = boards.map(|board| Case::<Ladders>::new("", board)).collect();
    for trap in Ladders::SLIPS.iter().filter(|trap| trap.wrong_answer(&trap.board()) == Some(-1)) {
        let mut small = cases.iter().filter(|case| case.is_small());
        let caught = small.any(|case| trap.wrong_answer(&case.board) != Some(case.solution.answer));
        assert!(caught, "{}", trap.name);
    }
}

#[test]
fn a_program_with_no_known_mistake_gets_no_hint() {
    let (ladders, grids) = (small_cases::<Ladders>(), small_cases::<Tetrominoes>());
    assert_eq!(hinted(&ladders, |_| -1), [""; 0]);
    assert_eq!(hinted(&grids, |_| 0), [""; 0]);
    assert_eq!(hinted(&grids, |grid| i32::from(grid.values()[0]) * 4), [""; 0]);
}

#[test]
fn greed_for_the_largest_cells_is_caught() {
    let cases = small_cases::<Tetrominoes>();
    let case = |name| cases.iter().find(|case| case.name == name).unwrap();
    assert_eq!(case("bridge").solution.answer, 2002);
    let crowd = case("crowd");
    assert_eq!(crowd.solution.answer, 2400);
    assert!(crowd.board.values().iter().filter(|&&value| value > 600).count() > 20);
}

#[test]
fn any_one_missing_shape_is_caught_and_named() {
    let cases = small_cases::<Tetrominoes>();
    for missing in all_shapes() {
        let without_it = |grid: &Grid| {
            let shapes = all_shapes().iter().filter(|&shape| shape != missing);
            let pieces = shapes.flat_map(|shape| grid.cells().map(|corner| shape.at(corner)));
            let inside = pieces.filter(|piece| piece.iter().all(|&cell| grid.contains(cell)));
            inside.map(|piece| grid.sum(&piece)).max().unwrap()
        };
        assert_eq!(hinted(&cases, without_it), ["missing-shapes"], "{missing:?}");
    }
}

#[test]
fn hunting_finds_every_ladder_answer() {
    let answers: Vec<_> = hunt::<Ladders>(7).take(200).map(|case| case.solution.answer).collect();
    for answer in -1..=3 {
        assert!(answers.iter().filter(|&&found| found == answer).count() >= 10, "{answer}");
    }
}

/// The wrong ideas that pass all of the original problem's samples.
fn pass_the_samples<P: Judged>() -> Vec<&'static str> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/cases").join(P::NAME);
    let files = (1..).map_while(|n| std::fs::read(folder.join(format!("sample-{n}.in"))).ok());
    let samples: Vec<P::Board> = files.flat_map(|text| read(&text).unwrap()).collect();
    assert!(!samples.is_empty(), "there are no samples in {}", folder.display());
    let passes = |step: &&pruning_search::Step<P::Board>| {
        samples.iter().all(|board| step.solve(board).answer == P::oracle(board).answer)
    };
    P::WRONG.iter().filter(passes).map(|step| step.name).collect()
}

#[test]
#[ignore = "needs ../shared/cases"]
fn outside_cases_miss_the_ideas_that_the_book_says_they_miss() {
    let (ladder, grid) = (pass_the_samples::<Ladders>(), pass_the_samples::<Tetrominoes>());
    let all = Ladders::WRONG.iter().map(|step| step.name);
    let caught: Vec<_> = all.filter(|name| !ladder.contains(name)).collect();
    assert_eq!(caught, ["wrong-inversions", "wrong-no-undo"]);
    assert_eq!(grid, [""; 0]);
}
