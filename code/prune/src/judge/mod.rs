//! `prune judge`: a local judge for a program in any language.

mod folder;
mod judgement;
mod report;

use std::path::PathBuf;

use pruning_checks::judge::{Setup, Verdict, abridged};
use pruning_checks::suite;
use pruning_problems::{Practice, ProblemName, with_problem};

use super::report::{NO_SANDBOX, finish, indented, save};
use super::runner::{Options, Terminal};
use crate::exit::{Failure, Status};
pub use judgement::{Advice, Cases, Judgement};

#[derive(clap::Args)]
#[command(after_help = format!(
    "{NO_SANDBOX}\nA failing input is saved under counterexamples/ in the current folder."
))]
pub struct Args {
    #[arg(value_parser = crate::problem::any())]
    problem: ProblemName,

    /// Your source file: .py, .c, .cpp, .java or .rs
    #[arg(required_unless_present = "command")]
    file: Option<PathBuf>,

    /// What is left of a command or a file's name that lacks its quotes.
    #[arg(hide = true)]
    more: Vec<String>,

    /// In place of a file, the command that runs your program, such as "node mine.js"
    #[arg(short, long)]
    command: Option<String>,

    #[command(flatten)]
    options: Options,

    /// Run your own cases first: each NAME.in in this folder, with NAME.out or NAME.ans
    #[arg(short, long, value_name = "DIR")]
    directory: Option<PathBuf>,

    /// After the suite, hunt on this many generated boards
    #[arg(long, value_name = "N")]
    random: Option<u32>,

    /// The same seed always gives the same boards
    #[arg(long, value_name = "S", default_value_t = 1, requires = "random")]
    seed: u64,

    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    let file = args.file.iter().map(|file| file.display().to_string());
    let words: Vec<String> = file.chain(args.more.clone()).collect();
    let whole = words.join(" ");
    match (&args.command, words.len()) {
        (Some(command), 1..) => Err(Failure::usage(format!(
            "put the whole command in quotes, as in -c \"{command} {whole}\", \
             or give a source file without -c"
        ))),
        (None, 2..) => Err(Failure::usage(format!(
            "give one source file. If its name has spaces, put it in quotes: \"{whole}\""
        ))),
        _ => with_problem!(args.problem, P => judge::<P>(args)),
    }
}

fn judge<P: Practice>(args: &Args) -> Result<Status, Failure> {
    let mut listed = args.directory.as_deref().map_or(Ok(Vec::new()), folder::cases::<P>)?;
    listed.extend(suite::cases());
    let cases = Cases { listed, hunted: args.random.unwrap_or(0), seed: args.seed };
    let terminal = Terminal::new(String::new());
    let judgement = match (&args.file, &args.command) {
        (Some(file), _) => Judgement::of_file(&terminal, file, &args.options, cases)?,
        (None, command) => {
            let command = command.as_deref().expect("clap requires one of the two");
            Judgement::of_command(&terminal, command, &args.options, cases)?
        }
    };
    drop(terminal);

    let failed = judgement.failed();
    if let (Some(failed), Some(_)) = (failed, &args.command)
        && failed.setup == Some(Setup::NeverReads)
        && failed.marked.verdict == Verdict::RuntimeError
    {
        let how = failed.message().map(|text| text.to_string()).unwrap_or_default();
        let errors = indented(&abridged(&failed.marked.run.errors));
        let why = Setup::NeverReads.text();
        return Err(Failure::usage(
            format!("check the command. {why}\n{how}\n{errors}").trim_end(),
        ));
    }
    let case = failed.filter(|failed| failed.setup.is_none()).map(|failed| &failed.case);
    let saved = case.and_then(|it| save(P::NAME, &it.input, &it.solution.answer.to_string()));
    let report = match args.json {
        true => report::json(&judgement, saved.as_deref()).to_string(),
        false => report::text(&judgement, saved.as_deref()),
    };
    finish(&report, judgement.verdict())
}
