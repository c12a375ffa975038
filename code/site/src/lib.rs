//! Internal to Pruning, Step by Step: builds, measures and serves the book.
//!
//! Pages are Markdown with `{{#directives}}`, which [`registry`] lists. [`build`] expands them,
//! has mdBook render each edition, adds the [`assets`] and checks every link.

pub mod assets;
pub mod build;
pub mod directive;
mod exercise;
pub mod figure;
pub mod html;
pub mod lang;
pub mod preprocess;
pub mod registry;
pub mod subject;
