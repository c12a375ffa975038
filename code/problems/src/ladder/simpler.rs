//! The ways to make a ladder simpler. Each takes away rows, lines or rungs, or lifts a rung.

use std::ops::Range;

use super::rebuilt;
use crate::prelude::*;

/// Pairs of rungs are tried only among this many, since their number grows as its square.
const FEW_RUNGS: usize = 16;

pub(super) fn all(ladder: &Ladder) -> impl Iterator<Item = Ladder> {
    let (lines, rows, count) = (ladder.lines(), ladder.rows(), ladder.rungs().count());
    let fewer_rows = bites(rows).filter_map(move |bite| {
        let keep = |rung: Place| Some(Place::new(closed_up(rung.row, &bite)?, rung.col));
        rebuilt(ladder, lines, rows - bite.len(), ladder.rungs().filter_map(keep))
    });
    let fewer_gaps = bites(lines - 1).filter_map(move |bite| {
        let keep = |rung: Place| Some(Place::new(rung.row, closed_up(rung.col, &bite)?));
        rebuilt(ladder, lines - bite.len(), rows, ladder.rungs().filter_map(keep))
    });
    let fewer_rungs =
        bites(count).filter_map(move |bite| without(ladder, |index| bite.contains(&index)));

    // One rung less changes the answer's parity, so often only two can go together: any two while
    // there are few, and otherwise a rung and the next one below it.
    let rungs: Vec<Place> = ladder.rungs().collect();
    let pairs = (0..count).flat_map(move |a| {
        let below = (a + 1..count).find(|&b| rungs[b].col == rungs[a].col);
        (a + 1..count).filter(move |&b| count <= FEW_RUNGS || Some(b) == below).map(move |b| [a, b])
    });
    let fewer_pairs = pairs.filter_map(move |pair| without(ladder, |index| pair.contains(&index)));

    // Lifting rungs empties the last rows, which can then go.
    let lifted = ladder.rungs().filter_map(move |moved| {
        let lift = |rung: Place| Place::new(rung.row - usize::from(rung == moved), rung.col);
        rebuilt(ladder, lines, rows, ladder.rungs().map(lift))
    });
    fewer_rows.chain(fewer_gaps).chain(fewer_rungs).chain(fewer_pairs).chain(lifted)
}

/// The new number of a row or gap (from 1) once those in `bite` (from 0) are gone.
fn closed_up(number: usize, bite: &Range<usize>) -> Option<usize> {
    if number <= bite.start {
        Some(number)
    } else {
        (number > bite.end).then(|| number - bite.len())
    }
}

fn without(ladder: &Ladder, gone: impl Fn(usize) -> bool) -> Option<Ladder> {
    let kept = ladder.rungs().enumerate().filter(|&(index, _)| !gone(index));
    rebuilt(ladder, ladder.lines(), ladder.rows(), kept.map(|(_, rung)| rung))
}
