//! A chapter's binary: one step, run as the judge would run it.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::{CommandFactory, FromArgMatches, Parser};
use pruning_figures::{FILE_EVENTS, Trace};
use pruning_problems::{Worked, WorkedName, with_worked};
use pruning_search::words::{Lang, grouped};
use pruning_search::{Problem, Rule, Step};
use same_file::Handle;

use crate::exit::{Failure, Status, exit_code, tell};
use crate::input::Source;
use crate::run::{Run, Runner, duration, seconds};

/// Answers are buffered, but one that took this long is worth showing at once.
const FLUSH_AFTER: Duration = Duration::from_millis(5);

const TIME_LIMIT: &str = "10";

#[derive(Parser, Default)]
#[command(
    version,
    after_help = "Exit status: 0 answered, 2 bad input or usage, 124 a limit was reached."
)]
struct Args {
    #[command(flatten)]
    source: Source,

    /// Show nodes, checks, cuts, time and the solved board on standard error
    #[arg(long)]
    stats: bool,

    /// Print one JSON object a case, in place of the answer
    #[arg(long)]
    json: bool,

    /// Stop after this many seconds on one case; 0 for no limit
    #[arg(long, value_name = "S", default_value = TIME_LIMIT, value_parser = seconds)]
    time_limit: Duration,

    /// Stop after this many nodes on one case; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = 0)]
    max_nodes: u64,

    /// Switch a cut off; the answer stays right. May be repeated
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    without: Vec<String>,

    /// Draw the search tree of a single case
    #[arg(long, value_name = "FILE.svg")]
    tree: Option<PathBuf>,
}

/// The `main` of the binary called `name`.
pub fn main(name: &str) -> ExitCode {
    let problem = WorkedName::find(name).expect("a chapter's binary is named after its step");
    exit_code(with_worked!(problem, P => start::<P>(name)))
}

fn start<P: Worked>(name: &str) -> Result<Status, Failure> {
    let step = P::any_step(name).expect("the problem was found by this step");
    if std::env::args_os().len() == 1 {
        // As a judge runs it. Setting up the flags would take 3% of the fastest step's run.
        let time_limit = seconds(TIME_LIMIT).expect("it is a number");
        return answer_all::<P>(step, &Args { time_limit, ..Args::default() });
    }
    let (idea, input) = (P::word("idea", name), P::word("problem", "input"));
    let command = Args::command()
        .name(step.name)
        .about(format!("{name}: {idea}.\nInput: {input}.\n{}", rules_of(step)))
        .mut_arg("max_rungs", |flag| flag.hide(P::Board::CAP.is_none()));
    let args = Args::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit());
    answer_all::<P>(step, &args)
}

fn answer_all<P: Worked>(step: &'static Step<P::Board>, args: &Args) -> Result<Status, Failure> {
    let mut runner = Runner::new(args.time_limit, args.max_nodes);
    let rules = args.without.iter().map(|name| find_rule(step, name));
    runner.options.without = rules.collect::<Result<_, _>>()?;
    let input = args.source.read::<P>(|| step.example_board())?;
    let boards = &input.boards;
    if let Some(path) = &args.tree {
        check_tree(path, args.source.file.as_deref(), boards.len())?;
    }

    let mut out = BufWriter::new(io::stdout().lock());
    for (number, board) in (1..).zip(boards) {
        let run = match &args.tree {
            Some(path) => run_and_draw::<P>(step, board, &runner, path)?,
            None => runner.run(step, board),
        };
        if args.json {
            writeln!(out, "{}", run.json())?;
        } else if let Some(answer) = run.answer() {
            writeln!(out, "{answer}")?;
        }
        if args.stats || run.answer().is_none() || run.time >= FLUSH_AFTER {
            out.flush()?;
        }
        if let Some(dispute) = run.answer().and_then(|answer| input.dispute(number - 1, answer)) {
            out.flush()?;
            tell(format_args!("note: {dispute}"));
        }
        if args.stats {
            tell(statistics::<P>(&run, board, &runner.options.without));
        }
        if run.answer().is_none() {
            tell(how_far(&run, &runner, number, boards.len()));
            return Ok(Status::Limit);
        }
    }
    out.flush()?;
    Ok(Status::Answered)
}

fn rules_of<B>(step: &Step<B>) -> String {
    let names: Vec<_> = step.rules.iter().map(|rule| rule.name()).collect();
    format!("Rules: {}.", if names.is_empty() { "none".to_owned() } else { names.join(", ") })
}

fn find_rule<B: Problem>(step: &Step<B>, name: &str) -> Result<Rule, Failure> {
    let unknown = || format!("{} has no rule {name:?}. {}", step.name, rules_of(step));
    step.rule(name).ok_or_else(|| Failure::usage(unknown()))
}

pub fn check_tree(path: &Path, input: Option<&Path>, cases: usize) -> Result<(), Failure> {
    // `--tree board.in`, with the picture's name forgotten, must not destroy the board.
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
        return Err(about_tree(path, "the picture's name must end in .svg"));
    }
    let picture = Handle::from_path(path).ok();
    if picture.is_some() && picture == input.map_or_else(Handle::stdin, Handle::from_path).ok() {
        return Err(about_tree(path, "that is the input, and the picture would replace it"));
    }
    if cases > 1 {
        return Err(about_tree(path, format!("it draws one case, but the input holds {cases}")));
    }
    Ok(())
}

/// The one search is recorded as it goes, so that the picture keeps to the same limits.
fn run_and_draw<P: Worked>(
    step: &'static Step<P::Board>,
    board: &P::Board,
    runner: &Runner,
    path: &Path,
) -> Result<Run<P::Board>, Failure> {
    let mut time = Duration::ZERO;
    let trace = Trace::<P>::record_with(board, FILE_EVENTS, |observer| {
        let run =
            runner.timed(step, |go_on| step.watch_while(board, &runner.options, observer, go_on));
        time = run.time;
        run.outcome
    });
    std::fs::write(path, trace.tree_file(Lang::En)).map_err(|error| about_tree(path, error))?;
    Ok(Run { step, outcome: trace.outcome, time })
}

pub fn about_tree(path: &Path, cause: impl Display) -> Failure {
    Failure::usage(format!("--tree {}: {cause}", path.display()))
}

fn statistics<P: Worked>(run: &Run<P::Board>, board: &P::Board, without: &[Rule]) -> String {
    let counts = &run.outcome.counts;
    let row = |name: &str, value: &str| format!("{name:<20}{value}\n");
    let mut text = row("step", run.step.name);
    text += &(row("nodes", &grouped(counts.nodes)) + &row("checks", &grouped(counts.checks)));
    for &rule in run.step.rules {
        let cuts = if without.contains(&rule) { "off".into() } else { grouped(counts.cuts(rule)) };
        text += &row(&format!("cut {}", rule.name()), &cuts);
    }
    text += &row("time", &duration(run.time));
    if let Some(solution) = &run.outcome.solution {
        text += &P::text(board, &solution.witness);
    }
    text.trim_end().to_owned()
}

fn how_far<B>(run: &Run<B>, runner: &Runner, number: usize, cases: usize) -> String {
    let counts = &run.outcome.counts;
    let (limit, flag) = runner.limit_reached(counts);
    let case = if cases > 1 { format!(" in case {number} of {cases}") } else { String::new() };
    let (nodes, checks) = (grouped(counts.nodes), grouped(counts.checks));
    format!(
        "stopped at {limit}{case}, after {nodes} nodes and {checks} checks\n\
         there is no answer yet; {flag} 0 lifts the limit"
    )
}
