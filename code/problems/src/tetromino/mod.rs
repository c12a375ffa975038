//! Tetromino: all that the book knows of it besides its steps.

mod checks;
mod claims;
mod draw;
pub mod figure_kinds;
mod narrate;
mod oracle;
mod own_cut;
mod play;
mod shapes;
mod simpler;
mod slips;
mod suite;
mod sums;
mod wrong;

use pruning_search::{Grid, Place};

pub use checks::{every_grid, planted};
pub use oracle::pieces;

subject!(Tetrominoes for Grid, figures: figure_kinds::KINDS, story: "random");

fn drawn(rows: usize, cols: usize, mut value: impl FnMut(Place) -> u32) -> Grid {
    let value: &mut dyn FnMut(Place) -> u32 = &mut value; // so that one copy serves every caller
    Grid::from_fn(rows, cols, value).expect("a legal size and legal values")
}
