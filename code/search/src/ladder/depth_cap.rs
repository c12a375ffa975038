//! Take or skip, but never go on with more rungs than an answer can have.
//!
//! - `Cap`: an answer above the cap is reported as -1, so it need not be found.
//! - `GivenRungs`: every rung is one swap, so an answer has the parity of M. With M = 0 the ladder
//!   is solved. With M = 1, either a second row takes the mirror rung or nothing helps. With M = 2,
//!   an even answer within the cap is at most 2. From M = 3 the cap cuts first. That argument
//!   needs a cap of 3 or less, so the rule waits for one.
//!
//! # Complexity
//! With P places and a cap of 3, about P⁴/24 checks, each of which reads all P places.

use super::Best;
use crate::probe::{Answer, Probe, Stopped};
use crate::{Ladder, Place, Rule, Step};

pub(super) const STEP: Step<Ladder> = step! {
    name: "ladder-depth-cap",
    idea: "take or skip, at most 3 rungs",
    rules: [Cap, GivenRungs],
    example: "3 1 3/3 2",
    worst: "sparse",
};

struct Search<'a, P> {
    ladder: Ladder,
    places: Vec<Place>,
    best: Best,
    probe: &'a mut P,
}

// ANCHOR: step
fn solve(ladder: &Ladder, probe: &mut impl Probe<Ladder>) -> Answer {
    let mut search = Search {
        ladder: ladder.clone(),
        places: ladder.places().collect(),
        best: Best::NONE,
        probe,
    };
    search.search(0)?;
    Ok(search.best.solution(ladder))
}

impl<P: Probe<Ladder>> Search<'_, P> {
    // ANCHOR: search
    /// Tries the ways to add rungs at `places[from..]`.
    fn search(&mut self, from: usize) -> Result<(), Stopped> {
        visit!(self.probe, self.ladder.node(from, self.places.get(from), &self.best));
        let placed = self.ladder.added().len();
        let (cap, given) = (self.ladder.cap(), self.ladder.given());
        explain!(self.probe, placed, cap);
        if self.probe.cut(Rule::Cap, placed > cap) {
            return Ok(());
        }
        explain!(self.probe, placed, given);
        if self.probe.cut(Rule::GivenRungs, cap <= 3 && placed > given) {
            return Ok(());
        }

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
        self.search(from + 1)?; // skip this place
        if self.ladder.is_free(place) {
            self.ladder.put(place); // choose
            self.search(from + 1)?; // explore
            self.ladder.undo(); // undo
        }
        Ok(())
    }
    // ANCHOR_END: search
}
// ANCHOR_END: step
