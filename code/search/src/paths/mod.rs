//! Paths: count the ways from a start to an end that visit every open cell exactly once.

mod board;
pub mod families;
mod format;
mod mirror;
mod walk;

mod look_ahead;
mod memo;
mod plain;
mod symmetry;

pub use board::{Cells, Maze, each};
pub use look_ahead::{colours_fit, dead_ends, region};
pub use memo::count_remembering;
pub use mirror::Mirror;
pub use walk::Walk;

use crate::{Family, Goal, Problem, Step};

catalogue!();

/// A static is compiled here. A constant would be compiled in each caller, perhaps unoptimised.
static STEPS: [Step<Maze>; 4] = [plain::STEP, symmetry::STEP, look_ahead::STEP, memo::STEP];

impl Problem for Maze {
    const NAME: &'static str = "paths";

    const STEPS: &'static [Step<Self>] = &STEPS;

    const FAMILIES: &'static [Family<Self>] = families::ALL;

    const GOAL: Goal = Goal::Count;
}
