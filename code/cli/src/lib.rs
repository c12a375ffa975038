//! The programs of Pruning, Step by Step: one binary a chapter, and prune.
