//! Wrong: a place is blocked only when both of its neighbours hold a rung.
//!
//! One neighbour is enough. `is_solved` swaps from left to right, so it reads two touching rungs as
//! if they were in two rows, and accepts a ladder that cannot be built.

use crate::prelude::*;

pub(super) const STEP: Step<Ladder> = step! {
    name: "wrong-neighbours",
    rules: [],
    example: "3 2 3/2 2/3 1",
    worst: "sparse",
};

// ANCHOR: step
fn solve(ladder: &Ladder, probe: &mut impl Probe<Ladder>) -> Result<Solution, Stopped> {
    let places: Vec<Place> = ladder.places().collect();
    let mut ladder = ladder.clone();
    for rungs in 0..=ladder.cap().min(places.len()) {
        if search(&mut ladder, &places, rungs, probe)? {
            return Ok(Solution::new(rungs as i32, ladder.added()));
        }
    }
    Ok(Solution::new(-1, &[]))
}

// ANCHOR: fault
fn fits(ladder: &Ladder, place: Place) -> bool {
    let on_left = ladder.has_rung(Place::new(place.row, place.col - 1));
    let on_right = ladder.has_rung(Place::new(place.row, place.col + 1));
    let touches = on_left && on_right;
    !ladder.has_rung(place) && !touches
}
// ANCHOR_END: fault

/// Adds exactly `left` rungs from `places`, and keeps them if they solve it.
fn search(
    ladder: &mut Ladder,
    places: &[Place],
    left: usize,
    probe: &mut impl Probe<Ladder>,
) -> Result<bool, Stopped> {
    visit!(probe, ladder.round_node(places.first(), left));
    if left == 0 {
        let solved = ladder.is_solved();
        checked!(probe, ladder.check(solved));
        return Ok(solved);
    }

    for (index, &place) in places.iter().enumerate() {
        if fits(ladder, place) {
            ladder.put(place);
            if search(ladder, &places[index + 1..], left - 1, probe)? {
                return Ok(true);
            }
            ladder.undo();
        }
    }
    Ok(false)
}
// ANCHOR_END: step
