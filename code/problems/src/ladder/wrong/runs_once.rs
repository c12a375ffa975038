//! Wrong: list the top place of each free run once, before the search.
//!
//! An added rung cuts the runs beside it in two, and the lower halves have tops of their own.

use super::rounds::in_rounds;
use crate::prelude::*;

pub(super) const STEP: Step<Ladder> = step! {
    name: "wrong-runs-once",
    rules: [Slide],
    example: "3 2 4/3 2/4 1",
    worst: "sparse",
};

// ANCHOR: step
fn solve(given: &Ladder, probe: &mut impl Probe<Ladder>) -> Result<Solution, Stopped> {
    in_rounds(given, probe, |_, _, _| false, &|ladder, place, left, probe| {
        // ANCHOR: fault
        let above = Place::new(place.row - 1, place.col);
        let slides_up = place.row > 1 && given.is_free(above); // blind to the added rungs
        consider!(probe, depth = ladder.added().len() + 1, place = Some(place), left = left - 1);
        ladder.is_free(place) && !cut!(probe, Slide, slides_up; row = place.row, gap = place.col)
        // ANCHOR_END: fault
    })
}
// ANCHOR_END: step
