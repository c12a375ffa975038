//! The problems and steps that directives name.

use anyhow::{Context, Result};
pub use pruning_problems::named::{Setup, board, step};
use pruning_problems::{WorkedName, with_worked};
use pruning_search::{Rule, Subject};

/// The worked problem that has this name, or that has a step or wrong idea with it.
pub fn problem_of(name: &str) -> Result<WorkedName> {
    WorkedName::find(name).with_context(|| format!("no step or problem is called `{name}`"))
}

/// The names of a problem's steps, in the book's order.
pub fn steps_of(problem: WorkedName) -> Vec<&'static str> {
    with_worked!(problem, P => P::STEPS.iter().map(|step| step.name).collect())
}

pub fn step_before(name: &str) -> Result<&'static str> {
    let steps = steps_of(problem_of(name)?);
    let before = steps.windows(2).find(|pair| pair[1] == name).map(|pair| pair[0]);
    before.with_context(|| format!("no step comes before {name}; choose one with `from=`"))
}

pub fn rules_of(name: &str) -> Result<Vec<&'static str>> {
    let rules = with_worked!(problem_of(name)?, P => step::<P>(name)?.rules);
    Ok(rules.iter().copied().map(Rule::name).collect())
}
