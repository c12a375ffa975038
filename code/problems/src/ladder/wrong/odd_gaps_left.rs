//! Wrong: each odd gap needs one of the rungs left in this round.
//!
//! It rests on the same belief as `even_gaps`, and loses every solution that leaves a gap odd.

use super::odd_gaps;
use super::rounds::{in_rounds, is_free};
use crate::prelude::*;

pub(super) const STEP: Step<Ladder> = step! {
    name: "wrong-odd-gaps-left",
    rules: [Unproved],
    example: "3 4 6/1 1/2 2/3 1/4 2",
    worst: "sparse",
};

// ANCHOR: step
fn solve(ladder: &Ladder, probe: &mut impl Probe<Ladder>) -> Result<Solution, Stopped> {
    in_rounds(ladder, probe, gives_up, &is_free)
}

// ANCHOR: fault
fn gives_up(ladder: &Ladder, left: usize, probe: &mut impl Probe<Ladder>) -> bool {
    let odd_gaps = odd_gaps(ladder);
    cut!(probe, Unproved, odd_gaps > left; odd_gaps, left)
}
// ANCHOR_END: fault
// ANCHOR_END: step
