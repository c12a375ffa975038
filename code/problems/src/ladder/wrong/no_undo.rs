//! Wrong: choose and explore, but never undo.
//!
//! A rung from a finished branch stays on the board, where it blocks and bends every later one.

use pruning_search::ladder::Best;

use crate::prelude::*;

pub(super) const STEP: Step<Ladder> = step! {
    name: "wrong-no-undo",
    rules: [],
    example: "3 1 2/1 1",
    worst: "sparse",
};

struct Search<'a, P> {
    ladder: Ladder,
    places: Vec<Place>,
    best: Best,
    probe: &'a mut P,
}

// ANCHOR: step
fn solve(ladder: &Ladder, probe: &mut impl Probe<Ladder>) -> Result<Solution, Stopped> {
    let mut search = Search {
        ladder: ladder.clone(),
        places: ladder.places().collect(),
        best: Best::NONE,
        probe,
    };
    search.explore(0)?;
    Ok(search.best.solution(ladder))
}

impl<P: Probe<Ladder>> Search<'_, P> {
    // ANCHOR: search
    /// Tries the ways to add rungs at `places[from..]`.
    fn explore(&mut self, from: usize) -> Result<(), Stopped> {
        visit!(self.probe, self.ladder.node(from, self.places.get(from), &self.best));
        let solved = self.ladder.is_solved();
        checked!(self.probe, self.ladder.check(solved));
        if solved {
            self.best.offer(self.ladder.added());
            return Ok(());
        }
        if from == self.places.len() {
            return Ok(());
        }

        let place = self.places[from];
        self.explore(from + 1)?; // skip this place
        // ANCHOR: fault
        if self.ladder.is_free(place) {
            self.ladder.put(place); // choose
            self.explore(from + 1)?; // explore
        }
        // ANCHOR_END: fault
        Ok(())
    }
    // ANCHOR_END: search
}
// ANCHOR_END: step
