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
mod variants;
mod wrong;

use pruning_search::{Ladder, Place};

pub use boards::{every_board, solved};

subject!(Ladders for Ladder, figures: figure_kinds::KINDS, story: "sparse");

/// Another ladder with the same cap as `like`, if it is legal.
fn rebuilt(
    like: &Ladder,
    lines: usize,
    rows: usize,
    rungs: impl IntoIterator<Item = Place>,
) -> Option<Ladder> {
    Some(Ladder::new(lines, rows, rungs).ok()?.with_cap(like.cap()))
}
