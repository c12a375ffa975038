//! Seeded kinds of ladder, all within the judge's limits.

use crate::random::Random;
use crate::{Family, Ladder, Place, fixed};

pub(super) const ALL: &[Family<Ladder>] = &[
    Family {
        name: "small",
        make: |random| {
            let (lines, rows) = (random.within(3..=5), random.within(3..=6));
            let tries = random.within(1..=5);
            scatter(random, lines, rows, tries)
        },
    },
    Family {
        name: "random",
        make: |random| {
            let tries = random.within(3..=60);
            scatter(random, 10, 30, tries)
        },
    },
    Family { name: "crowded", make: |random| scatter(random, 10, 30, 200) },
    Family { name: "solvable", make: solvable },
    Family { name: "sparse", make: |_| fixed("10 4 30/1 1/1 3/1 5/1 7") },
    Family { name: "many-runs", make: |_| striped() },
    Family { name: "near-miss", make: |_| fixed(NEAR_MISS) },
];

/// Found by `examples/hunt.rs`.
const NEAR_MISS: &str = "\
    10 69 30/2 1/2 3/2 5/2 7/2 9/4 1/4 3/4 5/4 7/4 9/6 1/6 3/6 5/6 7/6 9/8 1/8 3/8 5/8 7/8 9/\
    10 1/10 3/10 5/10 7/10 9/12 1/12 3/12 5/12 7/12 9/14 1/14 3/14 5/14 7/14 9/16 1/16 3/\
    16 5/16 7/16 9/18 1/18 3/18 5/18 7/18 9/20 1/20 3/20 5/20 7/20 9/22 1/22 4/22 7/22 9/\
    23 3/24 1/24 7/24 9/25 2/26 3/26 7/26 9/27 1/27 3/28 3/28 7/28 9/29 1/29 4";

fn striped() -> Ladder {
    Ladder::new(10, 30, full_rows(10, (2..=30).step_by(2))).expect("odd gaps never touch")
}

/// A rung in every other gap of each of `rows`.
pub fn full_rows(lines: usize, rows: impl Iterator<Item = usize>) -> impl Iterator<Item = Place> {
    rows.flat_map(move |row| (1..lines).step_by(2).map(move |gap| Place::new(row, gap)))
}

/// Throws `tries` rungs at an empty ladder, and keeps those that land on a free place.
pub fn scatter(random: &mut Random, lines: usize, rows: usize, tries: usize) -> Ladder {
    let mut ladder = Ladder::new(lines, rows, []).expect("a legal size");
    for _ in 0..tries {
        let rung = Place::new(random.within(1..=rows), random.within(1..=lines - 1));
        ladder.give(rung).ok();
    }
    ladder
}

/// A top half, then its reflection, which undoes it, then three rungs taken away.
fn solvable(random: &mut Random) -> Ladder {
    let top = scatter(random, 10, 15, 16);
    let reflect = |rung: Place| [rung, Place::new(31 - rung.row, rung.col)];
    let mut rungs: Vec<Place> = top.rungs().flat_map(reflect).collect();
    for _ in 0..rungs.len().min(3) {
        rungs.swap_remove(random.within(0..=rungs.len() - 1));
    }
    Ladder::new(10, 30, rungs).expect("a reflection of legal rungs is legal")
}
