//! `prune list`.

use std::io::{self, Write};

use pruning_search::Problem;

use crate::exit::{Failure, Status};
use crate::problem::{ProblemName, with_problem};

#[derive(clap::Args)]
pub struct Args {
    /// Only this problem
    problem: Option<ProblemName>,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let both = [ProblemName::Ladder, ProblemName::Tetromino];
    let problems = if args.problem.is_some() { args.problem.as_slice() } else { &both };
    let lists: Vec<String> = problems.iter().map(|&name| with_problem!(name, list())).collect();
    write!(io::stdout(), "{}", lists.join("\n"))?;
    Ok(Status::Answered)
}

fn list<P: Problem>() -> String {
    let mut text = format!("{} steps\n", P::NAME);
    for step in P::STEPS {
        text += &format!("  {:<23}{}\n", step.name, step.idea);
        let rules: Vec<_> = step.rules.iter().map(|rule| rule.name()).collect();
        if !rules.is_empty() {
            text += &format!("      rules: {}\n", rules.join(", "));
        }
    }
    text += &format!("\n{0} families, for `prune gen {0} FAMILY`\n", P::NAME);
    for family in P::FAMILIES {
        text += &format!("  {:<14}{}\n", family.name, family.about);
    }
    text
}
