//! The boards that a step is checked on, and the check of its witness.

use pruning_search::ladder::families::scatter;

use super::Ladders;
use super::boards::{every_board, less_rungs, nearly_solved, shifted};
use super::oracle::Sheet;
use crate::prelude::*;

/// The smallest known board against each of the book's wrong ideas.
pub const COUNTEREXAMPLES: &[&str] = &[
    "3 2 3/2 2/3 1",                         // refusing a place only between two rungs
    "3 2 4/3 2/4 1",                         // free runs computed once
    "3 6 6/1 1/2 2/3 1/4 2/5 1/6 2",         // every gap must end even
    "3 4 6/1 1/2 2/3 1/4 2",                 // odd gaps against the rungs left in a round
    "4 5 7/1 1/1 3/2 2/3 1/4 2",             // odd gaps against 3 minus the depth
    "5 8 7/2 3/3 4/4 3/5 4/6 1/6 3/7 2/7 4", // more than 3 odd gaps
    "4 4 4/1 3/3 2/4 1/4 3",                 // inversions as a lower bound
    "3 3 6/4 2/5 1/6 2",                     // the cycle bound as the answer
];

/// Boards that need all three rungs, each extreme in one way.
const THREE_RUNGS: &[&str] = &[
    "10 3 2/1 1/1 5/1 9",    // wide
    "3 3 30/28 2/29 1/30 2", // tall
    "10 3 30/1 2/1 5/1 8",   // both
];

impl Checked for Ladders {
    fn check_witness(ladder: &Ladder, solution: &Solution) -> Result<(), String> {
        let Solution { answer, witness, .. } = solution;
        if *answer < -1 || witness.len() != (*answer).max(0) as usize {
            return Err(format!("the answer is {answer}, with {} rungs to show", witness.len()));
        }
        if witness.len() > ladder.cap() {
            return Err(format!("{answer} rungs are more than the cap of {}", ladder.cap()));
        }
        let sheet = Sheet::of(ladder)
            .with(witness)
            .map_err(|Place { row, col }| format!("a rung cannot go in row {row}, gap {col}"))?;
        match sheet.stray_line() {
            Some((start, end)) if *answer >= 0 => {
                Err(format!("with its rungs added, line {start} ends at {end}"))
            }
            _ => Ok(()),
        }
    }

    fn small_boards() -> impl Iterator<Item = Ladder> {
        every_board(12)
    }

    /// 18 to 42 places. Random rungs nearly always give -1, so most boards start from a solved one.
    fn seeded(seed: u64) -> Ladder {
        let random = &mut Random::new(seed);
        let lines = random.within(4..=8);
        let rows = random.within(18_usize.div_ceil(lines - 1)..=42 / (lines - 1));
        match [0, 1, 2, 3, 3, 3, 4, 5, 6].get(random.within(0..=9)) {
            Some(&missing) => nearly_solved(random, lines, rows, missing),
            None => scatter(random, lines, rows, lines * rows / 2),
        }
    }

    /// Ladders that break tempting cuts, which random boards seldom do.
    fn traps() -> Vec<Ladder> {
        let random = &mut Random::new(1);
        let mut traps = Vec::new();
        for text in COUNTEREXAMPLES {
            let board: Ladder = fixed(text);
            for form in Self::mirrors(&board).into_iter().chain([board]) {
                let (lines, rows) = (form.lines(), form.rows());
                traps.push(shifted(&form, lines + 1, rows + 1, 1, 1));
                traps.push(form);
            }
        }
        for (lines, rows) in [(3, 6), (3, 8), (4, 6), (4, 8), (5, 7), (6, 6), (7, 6)] {
            for missing in [0, 1, 1, 2, 2, 2, 3, 3, 3, 3].repeat(4) {
                traps.push(nearly_solved(random, lines, rows, missing));
            }
        }
        for lines in [3, 6, 9] {
            traps.extend((0..=3).map(|missing| less_rungs(random, &braids(lines), missing)));
        }
        traps.extend((3..=10).map(far_swap));
        traps.extend(THREE_RUNGS.iter().map(|text| fixed(text)));
        // Three braids, with a stray rung after each: all nine gaps are odd.
        let strays = [3, 6, 9].map(|gap| Place::new(7, gap));
        traps.push(Ladder::new(10, 8, braids(9).rungs().chain(strays)).expect("a legal board"));
        // The judge's longest and widest boards, for cuts that go wrong only on large numbers.
        for (lines, rows, most) in [(2, 30, 1), (3, 30, 2), (10, 4, 3), (10, 30, 2)] {
            for missing in 0..=most {
                traps.push(nearly_solved(random, lines, rows, missing));
            }
        }
        traps.sort_by_key(|trap| (trap.lines() - 1) * trap.rows());
        traps
    }
}

/// The first and last lines change places, crossing all the others. One rung undoes it all.
fn far_swap(lines: usize) -> Ladder {
    let rows = 2 * lines - 2;
    let down = (1..lines).map(|gap| Place::new(gap, gap));
    let back = (1..lines - 1).map(|gap| Place::new(rows + 1 - gap, gap));
    Ladder::new(lines, rows, down.chain(back)).expect("one rung a row")
}

/// Braids side by side, three lines each: a solved ladder with two odd gaps in every braid.
fn braids(lines: usize) -> Ladder {
    let rungs = (0..lines / 3)
        .flat_map(|braid| (1..=6).map(move |row| Place::new(row, 3 * braid + 1 + row % 2)));
    Ladder::new(lines, 6, rungs).expect("braids do not touch")
}
