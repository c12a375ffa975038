//! Ideas that look right and are not, as real steps that can be listed, run and watched.
//!
//! Each step's `example` is a small board on which it gives the wrong answer, and its anchor `fault`
//! holds the lines to blame. A wrong cut is the step's one rule, so it can be switched off.

mod cycles_answer;
mod even_gaps;
mod inversions;
mod measures;
mod neighbours;
mod no_undo;
mod odd_gaps_depth;
mod odd_gaps_left;
mod odd_gaps_start;
mod rounds;
mod runs_once;

pub use measures::{inversions, misplaced, odd_gaps};

use pruning_search::{Ladder, Step};

/// A static is compiled here. A constant would be compiled anew in each caller, unoptimised.
pub static IDEAS: [Step<Ladder>; 9] = [
    even_gaps::STEP,
    odd_gaps_left::STEP,
    odd_gaps_depth::STEP,
    odd_gaps_start::STEP,
    inversions::STEP,
    cycles_answer::STEP,
    runs_once::STEP,
    neighbours::STEP,
    no_undo::STEP,
];
