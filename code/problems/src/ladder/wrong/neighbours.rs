//! Wrong: a place is blocked only when both of its neighbours hold a rung.
//!
//! One neighbour is enough. `is_solved` swaps from left to right, so it reads two touching rungs as
//! if they were in two rows, and accepts a ladder that cannot be built.

use super::rounds::in_rounds;
use crate::prelude::*;

pub(super) const STEP: Step<Ladder> = step! {
    name: "wrong-neighbours",
    rules: [],
    example: "3 2 3/2 2/3 1",
    worst: "sparse",
};

// ANCHOR: step
fn solve(ladder: &Ladder, probe: &mut impl Probe<Ladder>) -> Result<Solution, Stopped> {
    in_rounds(ladder, probe, |_, _, _| false, &|ladder, place, _, _| fits(ladder, place))
}

// ANCHOR: fault
fn fits(ladder: &Ladder, place: Place) -> bool {
    let on_left = ladder.has_rung(Place::new(place.row, place.col - 1));
    let on_right = ladder.has_rung(Place::new(place.row, place.col + 1));
    let touches = on_left && on_right;
    !ladder.has_rung(place) && !touches
}
// ANCHOR_END: fault
// ANCHOR_END: step
