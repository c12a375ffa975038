//! The problems that directives name.

use anyhow::{Context, Result};
use pruning_problems::WorkedName;
pub use pruning_problems::named::{Setup, board, step};

/// The worked problem that has this name, or that has a step or wrong idea with it.
pub fn problem_of(name: &str) -> Result<WorkedName> {
    WorkedName::find(name).with_context(|| format!("no step or problem is called `{name}`"))
}
