//! `prune list`.

use std::io::{self, Write};

use pruning_problems::{ProblemName, with_problem};
use pruning_search::Subject;

use crate::exit::{Failure, Status};

#[derive(clap::Args)]
pub struct Args {
    /// Only this problem
    #[arg(value_parser = super::names::any())]
    problem: Option<ProblemName>,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let problems = if args.problem.is_some() { args.problem.as_slice() } else { ProblemName::ALL };
    let lists: Vec<String> =
        problems.iter().map(|&name| with_problem!(name, P => list::<P>())).collect();
    write!(io::stdout(), "{}", lists.join("\n"))?;
    Ok(Status::Answered)
}

fn list<P: Subject>() -> String {
    let mut text = match P::STEPS {
        [] => format!("{0} has no steps: solve it, and try `prune judge {0} FILE`\n", P::NAME),
        _ => format!("{} steps\n", P::NAME),
    };
    for step in P::STEPS {
        text += &format!("  {:<23}{}\n", step.name, P::word("idea", step.name));
        let rules: Vec<_> = step.rules.iter().map(|rule| rule.name()).collect();
        if !rules.is_empty() {
            text += &format!("      rules: {}\n", rules.join(", "));
        }
    }
    text += &format!("\n{0} families, for `prune gen {0} FAMILY`\n", P::NAME);
    for family in P::FAMILIES {
        text += &format!("  {:<23}{}\n", family.name, P::word("family", family.name));
    }
    text
}
