//! Ladders that break tempting cuts, which random boards seldom do.

use pruning_checks::suite::Judged;
use pruning_search::random::Random;
use pruning_search::{Ladder, Place, read_inline};

use super::{Ladders, less_rungs, shifted, solved};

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

pub(super) fn all() -> Vec<Ladder> {
    let random = &mut Random::new(1);
    let mut traps = Vec::new();
    for text in COUNTEREXAMPLES {
        let board: Ladder = read_inline(text).expect("a counterexample is a legal board");
        for form in Ladders::mirrors(&board).into_iter().chain([board]) {
            let (lines, rows) = (form.lines(), form.rows());
            traps.push(shifted(&form, lines + 1, rows + 1, 1, 1));
            traps.push(form);
        }
    }
    for (lines, rows) in [(3, 6), (3, 8), (4, 6), (4, 8), (5, 7), (6, 6), (7, 6)] {
        for missing in [0, 1, 1, 2, 2, 2, 3, 3, 3, 3].repeat(4) {
            let whole = solved(random, lines, rows);
            traps.push(less_rungs(random, &whole, missing));
        }
    }
    for lines in [3, 6, 9] {
        traps.extend((0..=3).map(|missing| less_rungs(random, &braids(lines), missing)));
    }
    traps.extend((3..=10).map(far_swap));
    traps.extend(THREE_RUNGS.iter().map(|text| read_inline(text).expect("a legal board")));
    // Three braids, with a stray rung after each: all nine gaps are odd.
    let strays = [3, 6, 9].map(|gap| Place::new(7, gap));
    traps.push(Ladder::new(10, 8, braids(9).rungs().chain(strays)).expect("a legal board"));
    // The judge's longest and widest boards, for cuts that go wrong only on large numbers.
    for (lines, rows, most) in [(2, 30, 1), (3, 30, 2), (10, 4, 3), (10, 30, 2)] {
        for missing in 0..=most {
            let whole = solved(random, lines, rows);
            traps.push(less_rungs(random, &whole, missing));
        }
    }
    traps.sort_by_key(|trap| (trap.lines() - 1) * trap.rows());
    traps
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
