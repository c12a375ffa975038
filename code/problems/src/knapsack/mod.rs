//! Knapsack: the most value that fits in a bag, each item taken whole or left.

mod board;
mod draw;
mod search;
mod slips;
mod suite;
#[cfg(test)]
mod tests;

pub use board::Bag;

subject!(Knapsack for Bag, figures: draw::KINDS);
