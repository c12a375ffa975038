//! Wrong: a ladder with more odd gaps than the cap has no answer.
//!
//! The loosest of the parity cuts. It needs four odd gaps and a braid to fail, so no board small
//! enough to try exhaustively refutes it.

use super::odd_gaps;
use super::rounds::{in_rounds, is_free};
use crate::prelude::*;

pub(super) const STEP: Step<Ladder> = step! {
    name: "wrong-odd-gaps-start",
    rules: [Unproved],
    example: "5 8 7/2 3/3 4/4 3/5 4/6 1/6 3/7 2/7 4",
    worst: "sparse",
};

// ANCHOR: step
fn solve(ladder: &Ladder, probe: &mut impl Probe<Ladder>) -> Result<Solution, Stopped> {
    in_rounds(ladder, probe, gives_up, &is_free)
}

// ANCHOR: fault
fn gives_up(ladder: &Ladder, _left: usize, probe: &mut impl Probe<Ladder>) -> bool {
    let (odd_gaps, cap) = (odd_gaps(ladder), ladder.cap());
    cut!(probe, Unproved, ladder.added().is_empty() && odd_gaps > cap; odd_gaps, cap)
}
// ANCHOR_END: fault
// ANCHOR_END: step
