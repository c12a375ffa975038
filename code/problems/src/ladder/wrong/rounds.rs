//! The search in rounds that the wrong cuts share.

use crate::prelude::*;

/// The cut, for a ladder with so many rungs left in the round.
type GivesUp<P> = fn(&Ladder, usize, &mut P) -> bool;

/// Whether a rung may go at a place, with so many left in the round.
pub fn is_free<P>(ladder: &Ladder, place: Place, _left: usize, _: &mut P) -> bool {
    ladder.is_free(place)
}

// ANCHOR: rounds
pub fn in_rounds<P: Probe<Ladder>>(
    ladder: &Ladder,
    probe: &mut P,
    gives_up: GivesUp<P>,
    fits: &impl Fn(&Ladder, Place, usize, &mut P) -> bool,
) -> Result<Solution, Stopped> {
    let places: Vec<Place> = ladder.places().collect();
    let mut ladder = ladder.clone();
    for rungs in 0..=ladder.cap().min(places.len()) {
        if search(&mut ladder, &places, rungs, probe, gives_up, fits)? {
            return Ok(Solution::new(rungs as i32, ladder.added()));
        }
    }
    Ok(Solution::new(-1, &[]))
}

/// Adds exactly `left` rungs from `places`, and keeps them if they solve it.
fn search<P: Probe<Ladder>>(
    ladder: &mut Ladder,
    places: &[Place],
    left: usize,
    probe: &mut P,
    gives_up: GivesUp<P>,
    fits: &impl Fn(&Ladder, Place, usize, &mut P) -> bool,
) -> Result<bool, Stopped> {
    visit!(probe, ladder.round_node(places.first(), left));
    if gives_up(ladder, left, probe) {
        return Ok(false);
    }
    if left == 0 {
        let solved = ladder.is_solved();
        checked!(probe, ladder.check(solved));
        return Ok(solved);
    }

    for (index, &place) in places.iter().enumerate() {
        if fits(ladder, place, left, probe) {
            ladder.put(place);
            if search(ladder, &places[index + 1..], left - 1, probe, gives_up, fits)? {
                return Ok(true);
            }
            ladder.undo();
        }
    }
    Ok(false)
}
// ANCHOR_END: rounds
