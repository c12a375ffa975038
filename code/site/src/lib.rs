//! Internal to Pruning, Step by Step: builds, measures and serves the book.
//!
//! Pages are Markdown with `{{#directives}}`, which [`registry`] lists. [`build`] expands them,
//! has mdBook render each edition, adds the labs and checks every link.

#[macro_use]
extern crate pruning_search;

mod assets;
pub mod build;
mod cargo;
pub mod directive;
mod dives;
mod exercise;
pub mod figure;
pub mod finish;
mod lab;
pub mod listing;
pub mod measure;
mod numbers;
pub mod preprocess;
mod program;
pub mod registry;
pub mod results;
pub mod serve;
pub mod subject;
mod traps;
mod wasm;
mod words;
