//! Wrong: each odd gap needs one of the rungs that the cap still allows.
//!
//! Looser than `odd_gaps_left`, so it fails on fewer boards, and for the same reason.

use super::odd_gaps;
use super::rounds::{in_rounds, is_free};
use crate::prelude::*;

pub(super) const STEP: Step<Ladder> = step! {
    name: "wrong-odd-gaps-depth",
    rules: [Unproved],
    example: "4 5 7/1 1/1 3/2 2/3 1/4 2",
    worst: "sparse",
};

// ANCHOR: step
fn solve(ladder: &Ladder, probe: &mut impl Probe<Ladder>) -> Result<Solution, Stopped> {
    in_rounds(ladder, probe, gives_up, &is_free)
}

// ANCHOR: fault
fn gives_up(ladder: &Ladder, _left: usize, probe: &mut impl Probe<Ladder>) -> bool {
    let odd_gaps = odd_gaps(ladder);
    let (cap, placed) = (ladder.cap(), ladder.added().len());
    cut!(probe, Unproved, odd_gaps > cap - placed; odd_gaps, cap, placed)
}
// ANCHOR_END: fault
// ANCHOR_END: step
