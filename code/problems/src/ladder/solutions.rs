//! All the best solutions of a ladder, where a step stops at the first.

use pruning_search::ladder::Cycles;

use crate::prelude::*;

type Found = Vec<Vec<Place>>;

/// The first `most` smallest solutions, in the order in which a search in rounds meets them.
pub fn best(ladder: &Ladder, most: usize) -> Found {
    let (free, mut found) = (ladder.free_places(), Found::new());
    for rungs in (Cycles::of(ladder).need..=ladder.cap().min(free.len())).step_by(2) {
        if found.is_empty() {
            add(&mut ladder.clone(), &free, rungs, most, &mut found);
        }
    }
    found
}

fn add(ladder: &mut Ladder, places: &[Place], left: usize, most: usize, found: &mut Found) {
    if left == 0 {
        return found.push(ladder.added().to_vec());
    }
    let cycles = Cycles::of(ladder);
    for (index, &place) in places.iter().enumerate() {
        if found.len() < most && ladder.is_free(place) && cycles.need_with(place) < left {
            ladder.put(place);
            add(ladder, &places[index + 1..], left - 1, most, found);
            ladder.undo();
        }
    }
}
