//! `prune profile`: where a search spends its calls, how large it is, and what cures it.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use pruning_checks::suite::Judged;
use pruning_figures::Room;
use pruning_judge::profile::{BUDGET, Profile, Request, inputs_of, profile, usual_input};
use pruning_judge::{Halt, Report};
use pruning_problems::with_problem;

use super::options::{Common, Comparison, seconds};
use super::problem::{More, Named};
use crate::chapter::check_tree;
use crate::exit::{Status, tell};
use crate::languages::{Cached, SourceFile, open, read_text};
use crate::{about, halted};

#[derive(clap::Args)]
#[command(after_help = "Your program runs with all your rights.\n\
    Exit status: 0 profiled, even if only up to the budget; 1 the program failed; 2 bad usage.")]
pub struct Args {
    /// Your source file, unchanged: .py, .c, .cpp or .java
    file: PathBuf,

    /// The input to run it on [default: one of the generator's or the problem's, or standard input]
    input: Option<PathBuf>,

    /// Try the cures on the inputs of this generator
    #[arg(long = "gen", value_name = "GEN")]
    generator: Option<PathBuf>,

    /// Try the cures on the small cases of this problem
    #[arg(long, value_name = "PROBLEM|FOLDER")]
    problem: Option<PathBuf>,

    /// Show the change that each cure makes
    #[arg(long)]
    fix: bool,

    /// The budget in seconds: stop counting then, and estimate the rest
    #[arg(short, long, value_name = "S", default_value_t = BUDGET, value_parser = budget)]
    time_limit: f64,

    /// Also stop after this many calls and turns of loops
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..1 << 50))]
    max_steps: Option<u64>,

    /// Draw the call tree of a Python program
    #[arg(long, value_name = "FILE.svg")]
    tree: Option<PathBuf>,

    #[command(flatten)]
    common: Common,
}

/// A budget of 0 is none.
fn budget(text: &str) -> Result<f64, &'static str> {
    seconds(if text.parse() == Ok(0.0) { "1e5" } else { text }).map(|it| it.min(1e5))
}

pub fn run(args: &Args) -> Result<Status, Halt> {
    let (terminal, terms) = (args.common.terminal(args.fix), args.common.terms());
    let file = args.input.as_deref().filter(|&path| path != Path::new("-"));
    args.tree.iter().try_for_each(|path| check_tree(path, file, 1).map_err(halted))?;
    let program = match open(SourceFile::read(&args.file)?, &terms)? {
        Ok(program) => program,
        Err(report) => return terminal.finish(&report, &Profile::unbuilt(&report)),
    };

    let find = |name| Named::find(name, &Comparison::default(), &terms);
    let named = args.problem.as_deref().map(find).transpose()?;
    let mut others = Vec::new();
    if let Some(named) = &named {
        let problem = named.problem(&terminal, More::default())?;
        others.extend(problem.cases().iter().filter(|it| it.small).cloned().chain(problem.spare()));
    }
    if let Some(path) = &args.generator {
        let generator = Cached::new(say!("aid.generator"), SourceFile::read(path)?, &terms, false)?;
        others.extend(inputs_of(&terminal, &generator)?);
    }
    let input = match (&args.input, &named, usual_input(&others)) {
        (None, Some(Named::BuiltIn(name)), _) => {
            with_problem!(*name, P => P::hard_board().to_string())
        }
        (None, _, Some(usual)) => usual,
        _ => file.map_or_else(standard_input, read_text)?,
    };

    let (seconds, steps) = (args.time_limit, args.max_steps);
    let request =
        Request { input: &input, seconds, steps, others: Some(&others), room: Room::FILE };
    let show = |report: &Report, json: &Profile| drop(terminal.update(report, json));
    let (report, profile) = profile(&terminal, &*program, &request, &show)?;
    match (&args.tree, &profile.tree) {
        (Some(path), Some(tree)) => std::fs::write(path, tree).map_err(about(path))?,
        (Some(_), None) => tell(say!("profile.no-tree")),
        (None, _) => {}
    }
    terminal.finish(&report, &profile)
}

fn standard_input() -> Result<String, Halt> {
    if io::stdin().is_terminal() {
        tell(say!("profile.type", end = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" }));
    }
    crate::languages::text_of(io::stdin(), Path::new("-"))
}
