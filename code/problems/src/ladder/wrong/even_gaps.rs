//! Wrong: every gap of a solved ladder holds an even number of rungs.
//!
//! Two lines that cross must cross back, but they may do so in another gap. Three rungs in each of
//! two gaps, taken in turn, bring every line home.

use super::odd_gaps;
use super::rounds::{in_rounds, is_free};
use crate::prelude::*;

pub(super) const STEP: Step<Ladder> = step! {
    name: "wrong-even-gaps",
    rules: [Unproved],
    example: "3 6 6/1 1/2 2/3 1/4 2/5 1/6 2",
    worst: "sparse",
};

// ANCHOR: step
fn solve(ladder: &Ladder, probe: &mut impl Probe<Ladder>) -> Result<Solution, Stopped> {
    in_rounds(ladder, probe, gives_up, &is_free)
}

// ANCHOR: fault
fn gives_up(ladder: &Ladder, left: usize, probe: &mut impl Probe<Ladder>) -> bool {
    let odd_gaps = odd_gaps(ladder);
    cut!(probe, Unproved, left == 0 && odd_gaps > 0; odd_gaps)
}
// ANCHOR_END: fault
// ANCHOR_END: step
