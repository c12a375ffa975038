//! Internal to Pruning, Step by Step: builds, measures and serves the book.
//!
//! Pages are Markdown with `{{#directives}}`, which [`registry`] lists. [`build`] expands them,
//! has mdBook render each edition, adds the labs and checks every link.

#[macro_use]
extern crate pruning_search;

pub mod build;
mod cache;
pub mod directive;
mod exercise;
mod figure;
mod finish;
mod lab;
pub mod listing;
pub mod measure;
mod numbers;
mod parallel;
pub mod preprocess;
mod program;
pub mod registry;
pub mod results;
pub mod serve;
mod subject;
mod template;
mod tools;
mod traps;
mod wasm;
mod words;
