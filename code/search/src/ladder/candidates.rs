//! Search only the places that can take a rung, and stop a check at the first wrong line.
//!
//! - `CandidateList`: given rungs are never removed, so a place that they block stays blocked.
//! - `EarlyExit`: one line that ends in the wrong place already makes the ladder unsolved.
//!
//! Neither changes the tree. Both make its nodes cheaper.

use super::Best;
use crate::probe::{Answer, Probe, Stopped};
use crate::{Ladder, Place, Rule, Step};

pub(super) const STEP: Step<Ladder> = step! {
    name: "ladder-candidates",
    idea: "the candidate list; a check that stops early",
    rules: [Cap, GivenRungs, BestSoFar, CandidateList, EarlyExit],
    example: "4 2 3/1 1/2 3",
    worst: "sparse",
};

struct Search<'a, P> {
    ladder: Ladder,
    places: Vec<Place>,
    best: Best,
    probe: &'a mut P,
}

// ANCHOR: list
/// The places that the given rungs leave free.
pub fn list_candidates(ladder: &Ladder, probe: &mut impl Probe<Ladder>) -> Vec<Place> {
    let mut candidates = Vec::with_capacity(ladder.rows() * ladder.lines());
    for place in ladder.places() {
        explain!(probe, row = place.row, gap = place.col);
        if !probe.cut(Rule::CandidateList, !ladder.is_free(place)) {
            candidates.push(place);
        }
    }
    candidates
}
// ANCHOR_END: list

// ANCHOR: check
/// Follows one line at a time, and stops at the first that ends elsewhere.
pub fn every_line_returns(ladder: &Ladder, probe: &mut impl Probe<Ladder>) -> bool {
    let mut solved = true;
    for line in 1..=ladder.lines() {
        let end = ladder.follow(line);
        solved &= end == line;
        explain!(probe, line, end);
        if probe.cut(Rule::EarlyExit, end != line) {
            break;
        }
    }
    solved
}
// ANCHOR_END: check

// ANCHOR: step
fn solve(ladder: &Ladder, probe: &mut impl Probe<Ladder>) -> Answer {
    let mut search = Search {
        ladder: ladder.clone(),
        places: list_candidates(ladder, probe),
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
        let placed = self.ladder.added().len();
        visit!(self.probe, self.ladder.node(placed, self.places.get(from), &self.best));
        let (cap, given) = (self.ladder.cap(), self.ladder.given());
        explain!(self.probe, placed, cap);
        if self.probe.cut(Rule::Cap, placed > cap) {
            return Ok(());
        }
        explain!(self.probe, placed, given);
        if self.probe.cut(Rule::GivenRungs, cap <= 3 && placed > given) {
            return Ok(());
        }
        explain!(self.probe, placed, best = self.best.rungs);
        if self.probe.cut(Rule::BestSoFar, placed >= self.best.rungs) {
            return Ok(());
        }

        let solved = every_line_returns(&self.ladder, self.probe);
        checked!(self.probe, self.ladder.check(solved));
        if solved {
            self.best.offer(self.ladder.added());
            return Ok(());
        }

        for index in from..self.places.len() {
            let place = self.places[index];
            if self.ladder.is_free(place) {
                self.ladder.put(place); // choose
                self.search(index + 1)?; // explore
                self.ladder.undo(); // undo
            }
        }
        Ok(())
    }
    // ANCHOR_END: search
}
// ANCHOR_END: step
