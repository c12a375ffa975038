//! Tetromino: all that the book knows of it besides its steps.

mod boards;
mod checks;
mod claims;
mod draw;
pub mod figure_kinds;
mod narrate;
mod oracle;
mod own_cut;
mod play;
pub mod shapes;
mod simpler;
mod slips;
mod suite;
pub mod sums;
mod wrong;

use pruning_search::words::Catalogue;
use pruning_search::{Grid, Place, Subject};

use crate::{Figure, Practice, Worked};
pub use boards::{every_grid, planted};
pub use oracle::pieces;

catalogue!();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tetrominoes;

impl Subject for Tetrominoes {
    type Board = Grid;

    const WORDS: &'static Catalogue = &WORDS;
}

impl Practice for Tetrominoes {
    const FIGURES: &'static [Figure] = figure_kinds::KINDS;
}

impl Worked for Tetrominoes {
    const STORY: &'static str = "random";
}

fn drawn(rows: usize, cols: usize, value: impl FnMut(Place) -> u32) -> Grid {
    Grid::from_fn(rows, cols, value).expect("a legal size and legal values")
}
