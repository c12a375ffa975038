//! Ladder manipulation: all that the book knows of it besides its steps.

mod boards;
mod checks;
mod claims;
mod coverage;
pub mod cycles;
pub mod draw;
mod faulty;
pub mod figure_kinds;
mod narrate;
mod nearby;
mod oracle;
mod own_cut;
mod play;
mod simpler;
mod slips;
mod solutions;
mod suite;
mod traps;
mod variants;
mod wrong;

use pruning_search::words::Catalogue;
use pruning_search::{Ladder, Place, Subject};

use crate::{Figure, Practice, Worked};
pub use boards::{every_board, less_rungs, shifted, solved};

catalogue!();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ladders;

impl Subject for Ladders {
    type Board = Ladder;

    const WORDS: &'static Catalogue = &WORDS;
}

impl Practice for Ladders {
    const FIGURES: &'static [Figure] = figure_kinds::KINDS;
}

impl Worked for Ladders {
    const STORY: &'static str = "sparse";
}

/// Another ladder with the same cap as `like`, if it is legal.
fn rebuilt(
    like: &Ladder,
    lines: usize,
    rows: usize,
    rungs: impl IntoIterator<Item = Place>,
) -> Option<Ladder> {
    Some(Ladder::new(lines, rows, rungs).ok()?.with_cap(like.cap()))
}
