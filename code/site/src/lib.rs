//! Internal to Pruning, Step by Step: builds, measures and serves the book.
