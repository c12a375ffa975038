//! The programs of *Pruning, Step by Step*: one binary a chapter, and `prune`.
//!
//! The binaries and their flags are the interface. This library is internal to them, and may
//! change in any release.

#![doc(hidden)]

mod chapter;
mod exit;
mod input;
mod problem;
mod prune;
mod run;
mod table;

pub use chapter::chapter;
pub use prune::prune;
