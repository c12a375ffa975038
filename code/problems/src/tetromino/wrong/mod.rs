//! Ideas that look right and are not, as real steps that can be listed, run and watched.
//!
//! Each step's `example` is a small board on which it gives the wrong answer, and its anchor `fault`
//! holds the lines to blame. A wrong cut is the step's one rule, so it can be switched off.

mod cell_bound;
mod no_t;
mod short_bound;
mod walks;

use pruning_search::{Grid, Step};

/// A static is compiled here. A constant would be compiled anew in each caller, unoptimised.
pub static IDEAS: [Step<Grid>; 3] = [no_t::STEP, cell_bound::STEP, short_bound::STEP];
