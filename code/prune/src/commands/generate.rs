//! `prune gen`.

use std::io::{self, BufWriter, Write};

use pruning_problems::{ProblemName, with_problem};
use pruning_search::{Problem, Subject};

use crate::exit::{Failure, Status};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = super::names::any())]
    problem: ProblemName,

    /// A family from `prune list`, or a step's name for the family that is hardest for it
    family: String,

    /// The same seed always gives the same input
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    with_problem!(args.problem, P => generate::<<P as Subject>::Board>(args))
}

fn generate<P: Problem>(args: &Args) -> Result<Status, Failure> {
    let name = P::step(&args.family).map_or(args.family.as_str(), |step| step.worst);
    let Some(family) = P::family(name) else {
        let names: Vec<_> = P::FAMILIES.iter().map(|family| family.name).collect();
        return Err(Failure::usage(format!(
            "the {} has no family {name:?}; choose from {}, or name a step for its worst case",
            P::NAME,
            names.join(", ")
        )));
    };
    let mut out = BufWriter::new(io::stdout().lock());
    write!(out, "{}", family.board(args.seed))?;
    out.flush()?;
    Ok(Status::Answered)
}
