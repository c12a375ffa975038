//! Wrong: a bound that counts one cell too few.
//!
//! `sum` does not hold `cell` yet, so `left` cells are still to be counted, not `left - 1`.

use super::walks::best_piece;
use crate::prelude::*;

pub(super) const STEP: Step<Grid> = step! {
    name: "wrong-short-bound",
    rules: [Unproved],
    example: "4 4/6 6 6 6/1 1 1 1/1 1 1 1/1 1 1 1",
    worst: "spike",
};

// ANCHOR: step
fn solve(grid: &Grid, probe: &mut impl Probe<Grid>) -> Result<Solution, Stopped> {
    let max = grid.value(grid.largest_cell());
    best_piece(grid, probe, &|[sum, left, _value, best], probe| {
        // ANCHOR: fault
        // `left` counts this cell, whose `value` is not yet in `sum`.
        cut!(probe, Unproved, sum + (left - 1) * max <= best; sum, left, max, best)
        // ANCHOR_END: fault
    })
}
// ANCHOR_END: step
