//! `prune compare`.

use std::io::{self, Write};
use std::time::Duration;

use pruning_search::Step;
use serde::Serialize;

use crate::exit::{Failure, Status, tell};
use crate::input::Source;
use crate::problem::{CliProblem, ProblemName, with_problem};
use crate::run::{Json, Run, Runner, seconds, write_json_line};
use crate::table::{duration, grouped};

const JUDGE_TIME: Duration = Duration::from_secs(2);

#[derive(clap::Args)]
pub struct Args {
    problem: ProblemName,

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
    run: Json,
    verdict: &'static str,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    with_problem!(args.problem, compare_all(args))
}

fn compare_all<P: CliProblem>(args: &Args) -> Result<Status, Failure> {
    let story = || P::family(P::STORY).expect("the story is a family").board(1);
    let boards = args.source.boards(story)?;
    let runner = Runner::new(args.time_limit, args.max_nodes);
    compare(P::STEPS, &boards, &runner, args.json, &mut io::stdout().lock())
}

fn compare<P: CliProblem>(
    steps: &'static [Step<P>],
    boards: &[P],
    runner: &Runner,
    json: bool,
    out: &mut impl Write,
) -> Result<Status, Failure> {
    let mut status = Status::Answered;
    for (case, board) in (1..).zip(boards) {
        if !json {
            if boards.len() > 1 {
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
                    tell(format_args!(
                        "case {case}: {name} gives {answer}, but {other} {expected}"
                    ));
                    (verdict, status) = ("differs", Status::Failed);
                }
            }
            if json {
                write_json_line(out, &Row { case, run: run.json(), verdict })?;
            } else {
                write_run(out, &run, verdict)?;
            }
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
    use pruning_search::probe::{Answer, Probe};
    use pruning_search::{Ladder, Problem, Solution, read_inline, step};

    use super::*;

    fn solve(_: &Ladder, _: &mut impl Probe<Ladder>) -> Answer {
        Ok(Solution::new(0, &[]))
    }

    static WITH_A_LIAR: [Step<Ladder>; 2] = [
        Step { ..Ladder::STEPS[0] },
        step! { name: "always-0", idea: "", rules: [], example: "", worst: "", },
    ];

    #[test]
    fn a_disagreement_fails_and_is_marked() {
        let runner = Runner::new(Duration::ZERO, 0);
        for (board, status) in [("3 0 2", Status::Answered), ("3 1 2/1 1", Status::Failed)] {
            let (boards, mut out) = ([read_inline(board).unwrap()], Vec::new());
            assert_eq!(compare(&WITH_A_LIAR, &boards, &runner, false, &mut out).unwrap(), status);
            let marked = String::from_utf8(out).unwrap().contains("differs");
            assert_eq!(marked, status == Status::Failed);
        }
    }
}
