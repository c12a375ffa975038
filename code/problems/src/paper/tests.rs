use pruning_search::{read, read_inline, write_inline};

use super::board::{block, fits, square};
use super::draw::STAGES;
use super::search::{Plan, sides};
use super::{Paper, Sheet};
use crate::prelude::*;

#[test]
fn known_sheets_have_their_answers() {
    let at = |row, rows, cols| block(Place::new(row, 1), rows, cols);
    for (ones, answer) in [
        (0, 0),
        (at(1, 8, 6), 6),
        (at(1, 6, 6), 4),
        (at(1, 5, 7) | at(6, 4, 5), 5),
        (at(1, 1, 6), -1),
    ] {
        let sheet = Sheet::new(ones);
        assert_eq!([Paper::oracle(&sheet).answer, Paper::reference(&sheet).answer], [answer; 2]);
    }
}

#[test]
fn the_reference_is_the_oracle_and_its_witness_is_a_cover() {
    let mut with_no_cover = 0;
    for case in hunt::<Paper>(1).take(300) {
        assert_eq!(case.solution.answer, Paper::oracle(&case.board).answer, "{}", case.input);
        if case.solution.answer < 0 {
            with_no_cover += 1;
            continue;
        }
        let (mut uncovered, mut used) = (case.board.ones, [0; 6]);
        for (corner, side) in sides(case.board, &case.solution.witness) {
            used[side] += 1;
            assert!(used[side] <= 5 && fits(uncovered, corner, side), "{}", case.input);
            uncovered ^= square(corner, side);
        }
        assert_eq!((uncovered, used.iter().sum()), (0, case.solution.answer));
    }
    assert!((15..150).contains(&with_no_cover), "{with_no_cover}");
}

#[test]
fn each_stage_saves_nodes_on_the_full_sheet() {
    let runs = STAGES.map(|(_, plan)| plan.run(Sheet::FULL));
    assert!(runs.iter().all(|run| run.best.answer == 4));
    assert_eq!(runs.map(|run| run.nodes), [424_304, 78_594, 378, 21]);
}

#[test]
fn the_suite_catches_a_bound_that_is_one_too_eager_and_has_every_answer() {
    let cases = cases::<Paper>();
    let bounds: [fn(u32) -> u32; 3] = [
        |cells| cells.div_ceil(24),
        |cells| cells.div_ceil(25) + u32::from(cells > 25),
        |cells| cells.div_ceil(25) + u32::from(cells > 50),
    ];
    for (index, bound) in bounds.into_iter().enumerate() {
        let answer = |sheet| Plan { bound: Some(bound), ..Plan::BEST }.run(sheet).best.answer;
        assert!(cases.iter().any(|case| answer(case.board) != case.solution.answer), "{index}");
    }
    for answer in -1..=16 {
        assert!(cases.iter().any(|case| case.solution.answer == answer), "{answer}");
    }
}

#[test]
fn a_sheet_is_ten_rows_of_ten_bits() {
    let full = write_inline(&Sheet::FULL);
    let two = format!("{}4\n\n{}", Sheet::FULL, Sheet::new(0));
    assert_eq!(read::<Sheet>(two.as_bytes()).unwrap(), [Sheet::FULL, Sheet::new(0)]);
    for (input, cause) in [
        (format!("10 10/{full}"), "line 1: a row is ten numbers"),
        (full.replacen("/1", "/2", 1), "line 2: column 1 holds 2"),
        (full[20..].into(), "has only 9"),
    ] {
        let error = read_inline::<Sheet>(&input).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
