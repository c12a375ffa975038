//! Counting paths: all that the book knows of it besides its steps.

mod both_sides;
mod checks;
mod claims;
mod draw;
mod figure_kinds;
mod narrate;
mod nearby;
mod oracle;
mod own_cut;
mod play;
mod slips;
mod suite;

use pruning_search::Subject;
use pruning_search::paths::Maze;
use pruning_search::words::Catalogue;

use crate::{Figure, Practice, Worked};
pub use checks::every_board;

catalogue!();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paths;

impl Subject for Paths {
    type Board = Maze;

    const WORDS: &'static Catalogue = &WORDS;
}

impl Practice for Paths {
    const FIGURES: &'static [Figure] = figure_kinds::KINDS;
}

impl Worked for Paths {
    const STORY: &'static str = "seven";
}
