//! A problem's name as an argument: `#[arg(value_parser = names::any())]`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use pruning_problems::{ProblemName, WorkedName};

pub fn any() -> impl TypedValueParser<Value = ProblemName> {
    PossibleValuesParser::new(ProblemName::ALL.iter().map(|problem| problem.name()))
        .map(|name| ProblemName::find(&name).expect("it is a possible value"))
}

/// Only a problem that has steps.
pub fn worked() -> impl TypedValueParser<Value = WorkedName> {
    PossibleValuesParser::new(WorkedName::ALL.iter().map(|problem| problem.name()))
        .map(|name| WorkedName::find(&name).expect("it is a possible value"))
}
