//! The site's tests, in one binary so that mdBook is linked once.

mod build;
mod directives;
mod editions;
mod exercises;
mod figures;
mod finish;
mod listings;
mod measure;
mod numbers;
mod program;
mod project;
mod serve;
mod twins;
mod words;
