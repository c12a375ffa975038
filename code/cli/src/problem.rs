//! What the command line knows about each problem.

use clap::ValueEnum;
use pruning_figures::Draw;
use pruning_search::{Grid, Ladder};

use crate::exit::Failure;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum ProblemName {
    Ladder,
    Tetromino,
}

/// Calls a function that is generic over the problem: `with_problem!(args.problem, run(&args))`.
macro_rules! with_problem {
    ($name:expr, $function:ident($($argument:expr),*)) => {
        match $name {
            $crate::problem::ProblemName::Ladder => {
                $function::<pruning_search::Ladder>($($argument),*)
            }
            $crate::problem::ProblemName::Tetromino => {
                $function::<pruning_search::Grid>($($argument),*)
            }
        }
    };
}
pub(crate) use with_problem;

pub trait CliProblem: Draw {
    /// What to type, for someone at a terminal.
    const INPUT: &str;
    const JUDGE_LIMITS: &str;
    /// Applies `--max-rungs`, for a problem that has it.
    const WITH_CAP: Option<fn(Self, usize) -> Self>;

    fn capped(boards: Vec<Self>, cap: Option<usize>) -> Result<Vec<Self>, Failure> {
        match (cap, Self::WITH_CAP) {
            (None, _) => Ok(boards),
            (Some(cap), Some(with)) => Ok(boards.into_iter().map(|b| with(b, cap)).collect()),
            (Some(_), None) => Err(Failure::usage("--max-rungs is for the ladder only")),
        }
    }
}

impl CliProblem for Ladder {
    const INPUT: &str = "`N M H` (lines, rungs, rows), then `row gap` for each of the M rungs";
    const JUDGE_LIMITS: &str = "N up to 10, H up to 30";
    const WITH_CAP: Option<fn(Self, usize) -> Self> = Some(Self::with_cap);
}

impl CliProblem for Grid {
    const INPUT: &str = "`N M` (rows, columns), then N rows of M numbers";
    const JUDGE_LIMITS: &str = "sides from 4 to 500, values from 1 to 1,000";
    const WITH_CAP: Option<fn(Self, usize) -> Self> = None;
}
