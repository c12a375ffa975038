//! A file for each command, and what those on a reader's program share.

pub mod audit;
pub mod compare;
mod folder;
pub mod generate;
pub mod judge;
pub mod list;
pub mod mark;
mod names;
mod options;
mod own_cases;
pub mod own_cut;
mod problem;
pub mod profile;
mod samples;
pub mod stress;
