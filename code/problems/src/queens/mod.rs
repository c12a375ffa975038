//! Queens: count the ways to place N queens on an N×N board so that none attacks another.

mod board;
mod draw;
mod search;
mod slips;
mod suite;
#[cfg(test)]
mod tests;

use pruning_search::Subject;
use pruning_search::words::Catalogue;

use crate::{Figure, Practice};
pub use board::Size;

catalogue!();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Queens;

impl Subject for Queens {
    type Board = Size;

    const WORDS: &'static Catalogue = &WORDS;
}

impl Practice for Queens {
    const FIGURES: &'static [Figure] = draw::KINDS;
}
