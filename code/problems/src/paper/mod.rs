//! Coloured paper: cover the 1s of a sheet with the fewest squares, five of each size at most.

mod board;
mod coverage;
mod draw;
mod search;
mod slips;
mod suite;
#[cfg(test)]
mod tests;

pub use board::Sheet;

subject!(Paper for Sheet, figures: draw::KINDS);
