//! Knapsack: the most value that fits in a bag, each item taken whole or left.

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
pub use board::Bag;

catalogue!();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Knapsack;

impl Subject for Knapsack {
    type Board = Bag;

    const WORDS: &'static Catalogue = &WORDS;
}

impl Practice for Knapsack {
    const FIGURES: &'static [Figure] = draw::KINDS;
}
