//! Ladders to test on: all the small ones, and random ones that are close to solved.

use pruning_search::ladder::families::full_rows;

use super::rebuilt;
use crate::prelude::*;

/// Every legal ladder of at most 10 lines and `max_places` places, fewest places first.
///
/// # Panics
/// If `max_places` is over 30.
pub fn every_board(max_places: usize) -> impl Iterator<Item = Ladder> {
    assert!(max_places <= 30, "too many boards to list");
    let sizes = (1..=max_places).flat_map(|places| {
        (1..=9).filter(move |gaps| places % gaps == 0).map(move |gaps| (gaps, places / gaps))
    });
    sizes.flat_map(|(gaps, rows)| {
        (0..1_u32 << (gaps * rows)).filter_map(move |set| {
            let rungs = (0..gaps * rows).filter(|index| set >> index & 1 == 1);
            Ladder::new(gaps + 1, rows, rungs.map(|i| Place::new(i / gaps + 1, i % gaps + 1))).ok()
        })
    })
}

/// The same rungs, moved `right` and `down` on a board of `lines` and `rows`. The new places may
/// change the answer.
///
/// # Panics
/// If they do not fit.
pub fn shifted(ladder: &Ladder, lines: usize, rows: usize, right: usize, down: usize) -> Ladder {
    let rungs = ladder.rungs().map(|rung| Place::new(rung.row + down, rung.col + right));
    rebuilt(ladder, lines, rows, rungs).expect("the rungs fit the larger board")
}

/// A ladder on which every line ends where it starts.
///
/// It grows by inserting runs of swaps that undo themselves: one gap twice, or a braid, which is two
/// neighbouring gaps in turn three times. A braid leaves both its gaps with an odd number of rungs.
pub fn solved(random: &mut Random, lines: usize, rows: usize) -> Ladder {
    let mut swaps: Vec<usize> = Vec::new();
    for _ in 0..random.within(1..=lines * rows / 3 + 1) {
        let gap = random.within(1..=lines - 1);
        let run = match random.within(0..=3) {
            0 if gap + 1 < lines => [gap, gap + 1].repeat(3),
            1 if gap > 1 => [gap, gap - 1].repeat(3),
            _ => vec![gap; 2],
        };
        let at = random.within(0..=swaps.len());
        let longer = [&swaps[..at], &run, &swaps[at..]].concat();
        if stacked(&longer, lines).iter().all(|rung| rung.row <= rows) {
            swaps = longer;
        }
    }

    // Share out the spare rows at random.
    let mut rungs = stacked(&swaps, lines);
    let used = rungs.iter().map(|rung| rung.row).max().unwrap_or(0);
    for height in used..rows {
        let empty = random.within(1..=height + 1);
        rungs.iter_mut().filter(|rung| rung.row >= empty).for_each(|rung| rung.row += 1);
    }
    Ladder::new(lines, rows, rungs).expect("stacked rungs never touch")
}

/// A rung for each swap in turn, as high as the earlier ones allow.
pub(super) fn stacked(swaps: &[usize], lines: usize) -> Vec<Place> {
    let mut lowest = vec![0; lines + 1];
    let stack = |&gap: &usize| {
        let row = lowest[gap].max(lowest[gap + 1]) + 1;
        (lowest[gap], lowest[gap + 1]) = (row, row);
        Place::new(row, gap)
    };
    swaps.iter().map(stack).collect()
}

/// The ladder without `count` of its rungs, picked at random.
pub fn less_rungs(random: &mut Random, ladder: &Ladder, count: usize) -> Ladder {
    let mut rungs: Vec<Place> = ladder.rungs().collect();
    for _ in 0..count.min(rungs.len()) {
        rungs.swap_remove(random.within(0..=rungs.len() - 1));
    }
    rebuilt(ladder, ladder.lines(), ladder.rows(), rungs).expect("fewer rungs are legal too")
}

/// A solved ladder, less so many rungs.
pub fn nearly_solved(random: &mut Random, lines: usize, rows: usize, missing: usize) -> Ladder {
    let whole = solved(random, lines, rows);
    less_rungs(random, &whole, missing)
}

/// A solved ladder of any build, packed tight, less up to four rungs. Its rungs have little room to
/// move, so it often has just one solution. Some get pairs of full rows, which change nothing.
pub fn tight(random: &mut Random) -> Ladder {
    let lines = random.within(2..=10);
    let rows = random.within(1..=(60 / (lines - 1)).min(10));
    let mut rungs: Vec<Place> = solved(random, lines, rows).rungs().collect();
    for _ in 0..random.within(0..=2) * lines {
        let upper = Place::new(random.within(1..=rows), random.within(1..=lines - 1));
        let more = [&rungs[..], &[upper, Place::new(upper.row + 1, upper.col)]].concat();
        if Ladder::new(lines, rows, more.iter().copied()).is_ok() {
            rungs = more;
        }
    }
    let whole = Ladder::new(lines, rows, rungs).expect("each pair was tried");
    let missing = [1, 2, 2, 3, 3, 3, 3, 4][random.within(0..=7)];
    let board = less_rungs(random, &whole, missing);
    match random.within(0..=15) {
        0 => padded(&board, random.within(0..=rows), random.within(1..=(30 - rows) / 2)),
        _ => board,
    }
}

/// The ladder with `pairs` of full rows below row `after`. They take no rung, and change no end.
pub fn padded(ladder: &Ladder, after: usize, pairs: usize) -> Ladder {
    let down = |at: Place| Place::new(at.row + 2 * pairs * usize::from(at.row > after), at.col);
    let rungs =
        ladder.rungs().map(down).chain(full_rows(ladder.lines(), after + 1..=after + 2 * pairs));
    rebuilt(ladder, ladder.lines(), ladder.rows() + 2 * pairs, rungs).expect("the rows are new")
}
