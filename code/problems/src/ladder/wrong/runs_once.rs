//! Wrong: list the top place of each free run once, before the search.
//!
//! An added rung cuts the runs beside it in two, and the lower halves have tops of their own.

use crate::prelude::*;

pub(super) const STEP: Step<Ladder> = step! {
    name: "wrong-runs-once",
    rules: [Slide],
    example: "3 2 4/3 2/4 1",
    worst: "sparse",
};

// ANCHOR: step
fn solve(ladder: &Ladder, probe: &mut impl Probe<Ladder>) -> Result<Solution, Stopped> {
    let places: Vec<Place> = ladder.places().collect();
    let (given, mut ladder) = (ladder, ladder.clone());
    for rungs in 0..=ladder.cap().min(places.len()) {
        if search(given, &mut ladder, &places, rungs, probe)? {
            return Ok(Solution::new(rungs as i32, ladder.added()));
        }
    }
    Ok(Solution::new(-1, &[]))
}

/// Adds exactly `left` rungs from `places`, and keeps them if they solve it.
fn search(
    given: &Ladder,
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
        if !ladder.is_free(place) {
            continue;
        }
        // ANCHOR: fault
        let above = Place::new(place.row - 1, place.col);
        let slides_up = place.row > 1 && given.is_free(above); // blind to the added rungs
        consider!(probe, depth = ladder.added().len() + 1, place = Some(place), left = left - 1);
        if cut!(probe, Slide, slides_up; row = place.row, gap = place.col) {
            continue;
        }
        // ANCHOR_END: fault
        ladder.put(place);
        if search(given, ladder, &places[index + 1..], left - 1, probe)? {
            return Ok(true);
        }
        ladder.undo();
    }
    Ok(false)
}
// ANCHOR_END: step
