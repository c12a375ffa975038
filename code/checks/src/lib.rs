//! Internal to Pruning, Step by Step: the means to find out that a search is wrong, on any problem.
//!
//! A problem's oracle shares no search or board-checking code with its steps. From a board it takes
//! only its size and its contents.

#[macro_use]
extern crate pruning_search;

pub mod audit;
pub mod own_cut;
mod shrink;
pub mod suite;

use pruning_search::{Solution, Step};

pub use shrink::{Limits, bites, crops, shrink};
use suite::Judged;

/// A problem whose steps can be checked.
pub trait Checked: Judged {
    /// Whether the witness is legal and worth the answer. It may still not be the best.
    fn check_witness(board: &Self::Board, solution: &Solution) -> Result<(), String>;

    /// Every board of a few small sizes, smallest first: some thousands.
    fn small_boards() -> impl Iterator<Item = Self::Board>;

    /// A board of middle size, within the judge's ranges.
    fn seeded(seed: u64) -> Self::Board;

    /// Boards built to break tempting cuts, within the judge's ranges, smallest first.
    fn traps() -> Vec<Self::Board>;

    /// The sound step or the wrong idea with this full name.
    fn any_step(name: &str) -> Option<&'static Step<Self::Board>> {
        Self::STEPS.iter().chain(Self::WRONG).find(|step| step.name == name)
    }
}
