//! Internal to Pruning, Step by Step: oracles, audits, traps and wrong ideas.

pub mod wrong;
