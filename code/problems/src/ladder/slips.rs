//! Slips in a ladder program: no idea is wrong, but a loop or an index is.

use super::Ladders;
use super::faulty::{fewest, found, restarted, with_cut};
use super::wrong::misplaced;
use crate::prelude::*;

pub(super) const TRAPS: &[Trap<Ladders>] = &[
    Trap::slip("extra-gap", "3 9 9/1 1/2 2/3 1/4 2/5 1/6 2/7 1/8 1/9 2", extra_gap).sided(),
    Trap::slip("kept-start", "4 2 2/1 1/2 3", |ladder: &Ladder| {
        fewest(ladder, |last, place| last.is_none_or(|last| place.col >= last.col))
    }),
    Trap::slip("one-a-row", "4 2 2/1 1/1 3", |ladder: &Ladder| {
        fewest(ladder, |last, place| last.is_none_or(|last| place.row > last.row))
    })
    .sided(),
    Trap::slip("first-place", "3 1 2/2 1", |ladder: &Ladder| {
        fewest(ladder, |_, place| place != Place::new(1, 1))
    })
    .sided(),
    Trap::slip("last-place", "3 1 2/1 2", |ladder: &Ladder| {
        fewest(ladder, |_, place| place != Place::new(ladder.rows(), ladder.lines() - 1))
    })
    .sided(),
    Trap::slip("shared-mark", "4 2 3/1 1/2 2", shared_mark),
    Trap::slip("first-found", "4 1 2/1 3", |ladder: &Ladder| {
        found(ladder, &ladder.free_places()).0
    }),
    Trap::slip("overwritten", "3 3 7/1 1/3 2/4 1", |ladder: &Ladder| {
        found(ladder, &ladder.free_places()).1
    }),
    Trap::slip("misplaced", "4 2 2/1 1/1 3", |ladder: &Ladder| {
        with_cut(ladder, &|ladder, left| misplaced(ladder) > left + 1)
    }),
    Trap::slip("kept-row", "5 5 4/1 1/2 1/2 4/3 3/4 1", restarted),
    Trap::slip("edge-by-rows", "10 2 2/2 1/2 9", |ladder: &Ladder| {
        fewest(ladder, |_, place| !wraps_onto_a_rung(ladder, place))
    })
    .sided(),
    Trap::slip("cap-two", "6 3 2/1 1/1 3/2 5", |ladder: &Ladder| {
        fewest(&ladder.clone().with_cap(2), |_, _| true)
    }),
    Trap::slip("cap-four", "5 4 4/1 1/1 3/2 2/3 4", |ladder: &Ladder| {
        fewest(&ladder.clone().with_cap(4), |_, _| true)
    }),
    Trap::varied("swapped-sides", "2 1 12/12 1"),
    Trap::varied("skip-loop", "4 2 3/1 1/1 3"),
];

/// With H for N in the test for the right edge, the last gap looks on into the next row's first.
fn wraps_onto_a_rung(ladder: &Ladder, place: Place) -> bool {
    let is_last_gap = place.col == ladder.lines() - 1 && place.col != ladder.rows() - 1;
    is_last_gap && place.row < ladder.rows() && ladder.has_rung(Place::new(place.row + 1, 1))
}

fn extra_gap(ladder: &Ladder) -> i32 {
    let wider = Ladder::new(ladder.lines() + 1, ladder.rows(), ladder.rungs());
    fewest(wider.as_ref().unwrap_or(ladder), |_, _| true)
}

fn shared_mark(ladder: &Ladder) -> i32 {
    /// The marks that a rung sets in its row: its own place, and one on each side.
    fn marks(place: Place) -> u64 {
        0b111 << (place.col - 1)
    }

    fn add(ladder: &mut Ladder, blocked: &mut [u64], places: &[Place], left: usize) -> bool {
        if left == 0 {
            return ladder.is_solved();
        }
        places.iter().enumerate().any(|(index, &place)| {
            if blocked[place.row] >> place.col & 1 == 1 || ladder.has_rung(place) {
                return false;
            }
            ladder.put(place);
            blocked[place.row] |= marks(place);
            let solved = add(ladder, blocked, &places[index + 1..], left - 1);
            blocked[place.row] &= !marks(place); // a rung two gaps away may need one of these
            ladder.undo();
            solved
        })
    }

    let places: Vec<Place> = ladder.places().collect();
    let mut blocked = vec![0; ladder.rows() + 1];
    ladder.rungs().for_each(|rung| blocked[rung.row] |= marks(rung));
    (0..=ladder.cap())
        .find(|&rungs| add(&mut ladder.clone(), &mut blocked, &places, rungs))
        .map_or(-1, |rungs| rungs as i32)
}
