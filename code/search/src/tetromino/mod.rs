//! Tetromino: find the largest sum under one piece of four connected cells.

mod best;
mod board;
pub mod families;
mod format;
mod piece;
mod report;
mod scan;

mod bound;
mod boxes;
mod dfs;
mod prefix_sums;
mod shapes;
mod simd;
mod tight_bound;

pub use best::Best;
pub use board::Grid;
pub use dfs::try_t;
pub use piece::{Shape, all_shapes};
pub use simd::solve_portable as solve_simd_portable;

use crate::{Family, Goal, Problem, Step};

catalogue!();

/// A static is compiled here. A constant would be compiled in each caller, perhaps unoptimised.
static STEPS: [Step<Grid>; 7] = [
    shapes::STEP,
    boxes::STEP,
    prefix_sums::STEP,
    dfs::STEP,
    bound::STEP,
    tight_bound::STEP,
    simd::STEP,
];

impl Problem for Grid {
    const NAME: &'static str = "tetromino";

    const STEPS: &'static [Step<Self>] = &STEPS;

    const FAMILIES: &'static [Family<Self>] = families::ALL;

    const GOAL: Goal = Goal::Maximise;

    const TAKES_NEXT: bool = true;

    fn within_judge_limits(&self) -> bool {
        let sides = [self.rows(), self.cols()];
        // With no branch, so that many are tested at once. 0 wraps round to the top.
        let excess = |any, value: &u16| any | value.wrapping_sub(1).saturating_sub(999);
        sides.iter().all(|side| (4..=500).contains(side))
            && self.values().iter().fold(0, excess) == 0
    }
}
