//! `prune judge`: a local judge for a program in any language.

use std::path::PathBuf;

use pruning_judge::source::Language;
use pruning_judge::{Halt, Program, Verdict, trial};

use super::options::Judging;
use super::problem::{More, Named};
use crate::exit::Status;
use crate::languages::{CommandLine, SourceFile, open};

#[derive(clap::Args)]
#[command(
    after_help = "Your program runs with all your rights. A folder's programs are confined where the system can.\n\
    A failing input is saved under counterexamples/ in the current folder."
)]
pub struct Args {
    /// A built-in problem, such as ladder, or a folder that holds one
    #[arg(value_name = "PROBLEM|FOLDER")]
    problem: PathBuf,

    /// Your source file: .py, .c, .cpp, .java or .rs. With none, a folder itself is checked
    file: Option<PathBuf>,

    /// What is left of a command or a file's name that lacks its quotes.
    #[arg(hide = true)]
    more: Vec<String>,

    /// In place of a file, the command that runs your program, such as "node mine.js"
    #[arg(short, long)]
    command: Option<String>,

    /// Show the changes that mend or cure it
    #[arg(long)]
    fix: bool,

    /// Add your own cases: each NAME.in or NAME.txt in this folder, with NAME.out or NAME.ans
    #[arg(short, long, value_name = "DIR")]
    directory: Option<PathBuf>,

    /// Add this many generated inputs
    #[arg(long, value_name = "N")]
    random: Option<u32>,

    /// The same seed always gives the same inputs
    #[arg(long, value_name = "S", default_value_t = 1, requires = "random")]
    seed: u64,

    #[command(flatten)]
    flags: Judging,
}

pub fn run(args: &Args) -> Result<Status, Halt> {
    let mut terminal = args.flags.common.terminal(args.fix);
    let words: Vec<String> =
        args.file.iter().map(|it| it.display().to_string()).chain(args.more.clone()).collect();
    match (&args.command, words.len(), words.join(" ")) {
        (Some(command), 1.., whole) => {
            return Err(Halt(say!("judge.unquoted", command, whole)));
        }
        (None, 2.., whole) => return Err(Halt(say!("judge.spaces", whole))),
        _ => {}
    }
    let file = args.file.as_deref().map(SourceFile::read).transpose()?;
    let is_cpython =
        file.as_ref().is_some_and(|it| it.language == Language::Python) && !args.flags.common.pypy;
    let named = Named::find(&args.problem, &args.flags.comparison, &args.flags.terms())?;
    let terms = named.terms(args.flags.terms());
    let more =
        More { own: args.directory.as_deref(), random: args.random.unwrap_or(0), seed: args.seed };
    let problem = named.problem(&terminal, more)?;
    terminal.saves_as = Some(problem.name());

    let program: Box<dyn Program> = match (file, &args.command, &named) {
        (Some(file), ..) => match open(file, &terms)? {
            Ok(program) => program,
            Err(mut report) => {
                (report.facts.problem, report.facts.cases) =
                    (Some(problem.name()), problem.cases().len() as u64);
                return terminal.finish(&report, &report.facts);
            }
        },
        (_, Some(command), _) => Box::new(CommandLine::new(command, terms)?),
        (.., Named::Folder(folder)) => {
            let (report, json) = folder.check(&terminal, &*problem, terms)?;
            return terminal.finish(&report, &json);
        }
        _ => return Err(Halt(say!("judge.no-file"))),
    };
    let mut report = trial::judge(&terminal, &*problem, &*program)?;
    if report.facts.verdict == Verdict::TimeLimit && report.facts.setup.is_none() {
        let remedy = is_cpython.then(|| say!("judge.pypy"));
        let remedy = remedy.or(args.command.as_ref().map(|_| say!("judge.allowance")));
        remedy.into_iter().for_each(|text| report.note(text, None));
    }
    terminal.finish(&report, &report.facts)
}
