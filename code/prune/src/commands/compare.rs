//! `prune compare`.

use std::io::{self, Write};
use std::time::Duration;

use pruning_problems::report::Report;
use pruning_problems::{Worked, WorkedName, with_worked};
use pruning_search::input::Input;
use pruning_search::words::grouped;
use pruning_search::{Problem, Step};
use serde::Serialize;

use crate::exit::{Failure, Patient, Status, tell};
use crate::input::Source;
use crate::run::{Run, Runner, duration, seconds};

const JUDGE_TIME: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = super::names::worked())]
    problem: WorkedName,

    #[command(flatten)]
    source: Source,

    /// Print one JSON object for each step and case
    #[arg(long)]
    json: bool,

    /// Stop a step after this many seconds; 0 for no limit. The verdict is always at 2 s
    #[arg(long, value_name = "S", default_value = "2", value_parser = seconds)]
    time_limit: Duration,

    /// Stop a step after this many nodes; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = 0)]
    max_nodes: u64,
}

#[derive(Serialize)]
struct Row {
    case: usize,
    #[serde(flatten)]
    run: Report,
    verdict: &'static str,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    with_worked!(args.problem, P => compare_all::<P>(args))
}

fn compare_all<P: Worked>(args: &Args) -> Result<Status, Failure> {
    let story = || P::Board::family(P::STORY).expect("the story is a family").board(1);
    let input = args.source.read::<P>(story)?;
    let runner = Runner::new(args.time_limit, args.max_nodes);
    compare(P::STEPS, &input, &runner, args.json, &mut Patient::stdout())
}

fn compare<P: Problem>(
    steps: &'static [Step<P>],
    input: &Input<P>,
    runner: &Runner,
    json: bool,
    out: &mut impl Write,
) -> Result<Status, Failure> {
    let mut status = Status::Answered;
    for (case, board) in (1..).zip(&input.boards) {
        if !json {
            if input.boards.len() > 1 {
                writeln!(out, "{}case {case}", if case > 1 { "\n" } else { "" })?;
            }
            write_row(out, ["step", "answer", "nodes", "checks", "time", "at 2 s"])?;
        }
        let mut first = None;
        for step in steps {
            let run = runner.run(step, board);
            let mut verdict = verdict(&run);
            if let Some(answer) = run.answer() {
                let (other, expected) = *first.get_or_insert((step.name, answer));
                if answer != expected {
                    let name = step.name;
                    tell(format!("case {case}: {name} gives {answer}, but {other} {expected}"));
                    (verdict, status) = ("differs", Status::Failed);
                }
            }
            if json {
                let row = serde_json::to_string(&Row { case, run: run.json(), verdict });
                writeln!(out, "{}", row.expect("it is plain data"))?;
            } else {
                write_run(out, &run, verdict)?;
            }
        }
        if let Some(dispute) = first.and_then(|(_, answer)| input.dispute(case - 1, answer)) {
            tell(format_args!("note: {dispute}"));
        }
    }
    Ok(status)
}

fn verdict<P>(run: &Run<P>) -> &'static str {
    match run.answer() {
        _ if run.time >= JUDGE_TIME => "TLE",
        Some(_) => "AC",
        // A shorter limit ended it, so nobody knows what it would do in 2 s.
        None => "stopped",
    }
}

fn write_run<P>(out: &mut impl Write, run: &Run<P>, verdict: &str) -> io::Result<()> {
    let (answer, over) = run.answer().map_or(("?".to_owned(), ">"), |a| (a.to_string(), ""));
    let counts = &run.outcome.counts;
    let [nodes, checks, time] = [grouped(counts.nodes), grouped(counts.checks), duration(run.time)]
        .map(|amount| format!("{over}{amount}"));
    write_row(out, [run.step.name, &answer, &nodes, &checks, &time, verdict])
}

fn write_row(out: &mut impl Write, cells: [&str; 6]) -> io::Result<()> {
    let [step, answer, nodes, checks, time, verdict] = cells;
    writeln!(out, "{step:<21} {answer:>6} {nodes:>14} {checks:>13} {time:>10}  {verdict}")
}

#[cfg(test)]
mod tests {
    use pruning_search::input::read_text;
    use pruning_search::probe::{Probe, Stopped};
    use pruning_search::{Grid, Solution, step};

    use super::*;

    fn solve(_: &Grid, _: &mut impl Probe<Grid>) -> Result<Solution, Stopped> {
        Ok(Solution::new(0, &[]))
    }

    static WITH_A_LIAR: [Step<Grid>; 2] =
        [Step { ..Grid::STEPS[0] }, step! { name: "always-0", rules: [], example: "", worst: "", }];

    #[test]
    fn a_disagreement_fails_and_is_marked() {
        let runner = Runner::new(Duration::ZERO, 0);
        for (board, status) in [("1 4/0 0 0 0", Status::Answered), ("1 4/0 1 0 0", Status::Failed)]
        {
            let (input, mut out) = (read_text(board).unwrap(), Vec::new());
            assert_eq!(compare(&WITH_A_LIAR, &input, &runner, false, &mut out).unwrap(), status);
            let marked = String::from_utf8(out).unwrap().contains("differs");
            assert_eq!(marked, status == Status::Failed);
        }
    }
}
