//! Coloured paper: cover the 1s of a sheet with the fewest squares, five of each size at most.

mod board;
mod coverage;
mod draw;
mod search;
mod slips;
mod suite;
#[cfg(test)]
mod tests;

use pruning_search::Subject;
use pruning_search::words::Catalogue;

use crate::{Figure, Practice};
pub use board::Sheet;

catalogue!();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paper;

impl Subject for Paper {
    type Board = Sheet;

    const WORDS: &'static Catalogue = &WORDS;
}

impl Practice for Paper {
    const FIGURES: &'static [Figure] = draw::KINDS;
}
