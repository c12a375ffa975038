//! Wrong: a rung repairs at most one pair of lines that end out of order.
//!
//! That holds for a rung at the very top or bottom. In between, two neighbours may be lines that
//! end far apart, and swapping them repairs several pairs at once.

use super::inversions;
use super::rounds::{in_rounds, is_free};
use crate::prelude::*;

pub(super) const STEP: Step<Ladder> = step! {
    name: "wrong-inversions",
    rules: [Unproved],
    example: "4 4 4/1 3/3 2/4 1/4 3",
    worst: "sparse",
};

// ANCHOR: step
fn solve(ladder: &Ladder, probe: &mut impl Probe<Ladder>) -> Result<Solution, Stopped> {
    in_rounds(ladder, probe, gives_up, &is_free)
}

// ANCHOR: fault
fn gives_up(ladder: &Ladder, left: usize, probe: &mut impl Probe<Ladder>) -> bool {
    let inversions = inversions(ladder);
    cut!(probe, Unproved, inversions > left; inversions, left)
}
// ANCHOR_END: fault
// ANCHOR_END: step
