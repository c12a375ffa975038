//! Wrong: the cycle bound is the answer.
//!
//! That many swaps would do, if any two lines could be swapped. A rung needs them side by side, with
//! a free place between them.

use pruning_search::ladder::Cycles;

use crate::prelude::*;

pub(super) const STEP: Step<Ladder> = step! {
    name: "wrong-cycles-answer",
    rules: [],
    example: "3 3 6/4 2/5 1/6 2",
    worst: "sparse",
};

// ANCHOR: step
fn solve(ladder: &Ladder, probe: &mut impl Probe<Ladder>) -> Result<Solution, Stopped> {
    visit!(probe, ladder.round_node(None, ladder.cap()), return Ok(Solution::new(-1, &[])));
    // ANCHOR: fault
    let need = Cycles::of(ladder).need;
    let answer = if need <= ladder.cap() { need as i32 } else { -1 };
    // ANCHOR_END: fault
    Ok(Solution::new(answer, &[]))
}
// ANCHOR_END: step
