//! Queens: count the ways to place N queens on an N×N board so that none attacks another.

mod board;
mod draw;
mod search;
mod slips;
mod suite;
#[cfg(test)]
mod tests;

pub use board::Size;

subject!(Queens for Size, figures: draw::KINDS);
