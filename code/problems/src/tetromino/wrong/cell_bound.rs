//! Wrong: the cells still to come are worth no more than the current one.
//!
//! A piece may hold a small cell between large ones, and then every walk over it is given up.

use super::walks::best_piece;
use crate::prelude::*;

pub(super) const STEP: Step<Grid> = step! {
    name: "wrong-cell-bound",
    rules: [Unproved],
    example: "4 4/5 5 5 5/1 1 1 1/1 1 1 1/9 1 9 9",
    worst: "spike",
};

// ANCHOR: step
fn solve(grid: &Grid, probe: &mut impl Probe<Grid>) -> Result<Solution, Stopped> {
    best_piece(grid, probe, &|[sum, left, value, best], probe| {
        // ANCHOR: fault
        // `left` counts this cell, whose `value` is not yet in `sum`.
        cut!(probe, Unproved, sum + left * value <= best; sum, left, value, best)
        // ANCHOR_END: fault
    })
}
// ANCHOR_END: step
