//! `prune profile`: where a Python search spends its calls.

mod report;

use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use pruning_checks::judge::Verdict;
use pruning_checks::profile::{BUDGET, GRACE, findings, profile};
use pruning_checks::suite::Judged;
use pruning_figures::{Room, call_tree};
use pruning_problems::{ProblemName, with_problem};
use pruning_search::Subject;
use pruning_search::input::MAX_INPUT_BYTES;
use pruning_search::words::Lang;
use pruning_watcher::End;

use super::report::{compile_error, finish};
use super::runner::{Limits, Python, Refusal};
use crate::chapter::{about_tree, check_tree};
use crate::exit::{Failure, Status, tell};
use crate::problem;
use crate::run::seconds;

#[derive(clap::Args)]
#[command(after_help = "This is no sandbox: the program runs with all your rights.\n\
    Exit status: 0 profiled, even if only up to the budget; 1 the program failed; 2 bad usage.")]
pub struct Args {
    /// Your Python program, unchanged
    #[arg(value_name = "FILE.py")]
    file: PathBuf,

    /// The input to run it on; a small one shows as much as a large one [default: standard input]
    input: Option<PathBuf>,

    /// Use this problem's words, and with no INPUT a small hard board of it
    #[arg(long, value_parser = problem::any())]
    problem: Option<ProblemName>,

    /// The budget in seconds: stop then, and report what was counted [default: 5]
    #[arg(short, long, value_name = "S", value_parser = seconds)]
    time_limit: Option<Duration>,

    /// Also stop after this many calls and turns of loops
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    max_steps: Option<u64>,

    /// Draw the call tree
    #[arg(long, value_name = "FILE.svg")]
    tree: Option<PathBuf>,

    /// Run it with PyPy
    #[arg(long)]
    pypy: bool,

    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

/// A longer budget is as good as none, and the clock can hold this one.
const LONGEST: Duration = Duration::from_secs(1_000_000);

pub fn run(args: &Args) -> Result<Status, Failure> {
    if !args.file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("py")) {
        let file = args.file.display();
        return Err(Failure::usage(format!(
            "{file}: only a Python file, FILE.py, can be profiled"
        )));
    }
    let file = args.input.as_deref().filter(|&path| path != Path::new("-"));
    if let Some(path) = &args.tree {
        check_tree(path, file, 1)?;
    }
    let budget = args.time_limit.unwrap_or(Duration::from_secs_f64(BUDGET)).min(LONGEST);
    let limits = Limits { time: budget + GRACE, ..Limits::TOOL };
    let python = match Python::open(&args.file, limits, args.pypy) {
        Ok(python) => python,
        Err(Refusal::Halt(halt)) => return Err(halt.into()),
        Err(Refusal::Compile(message)) => return uncounted(args, &compile_error(&message)),
    };
    let input = match args.problem.filter(|_| args.input.is_none()) {
        Some(problem) => with_problem!(problem, P => P::hard_board().to_string()),
        None => read_input(file)?,
    };
    let profile = match profile(&python.watched(), &input, budget.as_secs_f64(), args.max_steps)? {
        Ok(profile) => profile,
        Err(why) => return uncounted(args, &why.to_string()),
    };
    let words = args.problem.map(|problem| with_problem!(problem, P => P::WORDS));
    let findings = findings(&profile, words);

    if let Some(path) = &args.tree {
        match call_tree(&profile, Room::FILE, Lang::En) {
            Some(tree) => {
                std::fs::write(path, tree.standalone()).map_err(|it| about_tree(path, it))?
            }
            None => tell("note: the program made no recursive call, so there is no tree to draw"),
        }
    }
    let report = match args.json {
        true => report::json(&profile, &findings).to_string(),
        false => report::text(&profile, &findings, &python.reading.opens),
    };
    let ran = matches!(profile.run.end, End::Finished | End::Stopped);
    finish(&report, if ran { Verdict::Accepted } else { Verdict::RuntimeError })
}

/// For a program that does not compile, or whose Python had to be killed, or died.
fn uncounted(args: &Args, why: &str) -> Result<Status, Failure> {
    finish(
        &if args.json { report::uncounted(why).to_string() } else { why.into() },
        Verdict::RuntimeError,
    )
}

fn read_input(file: Option<&Path>) -> Result<String, Failure> {
    if file.is_none() && io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        tell(format_args!("Type or paste the program's input, and end with {end} on a new line."));
    }
    let name = file.map_or("standard input".into(), |path| path.display().to_string());
    let named = |cause: &dyn std::fmt::Display| Failure::usage(format!("{name}: {cause}"));
    let source: Box<dyn Read> = match file {
        Some(path) => Box::new(std::fs::File::open(path).map_err(|error| named(&error))?),
        None => Box::new(io::stdin()),
    };
    let mut bytes = Vec::new();
    source.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes).map_err(|error| named(&error))?;
    if bytes.len() as u64 > MAX_INPUT_BYTES {
        return Err(named(&pruning_search::InputError::too_large()));
    }
    Ok(pruning_search::input::text(&bytes).replace("\r\n", "\n"))
}
