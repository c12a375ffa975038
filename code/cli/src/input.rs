//! Reading boards from a file or standard input.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use pruning_problems::{WorkedName, with_worked};
use pruning_search::input::{Input, MAX_INPUT_BYTES, read_from};
use pruning_search::{InputError, Problem, Subject};

use crate::exit::{Failure, tell};

#[derive(clap::Args, Default)]
pub struct Source {
    /// Judge input, one case or several [default: standard input]
    pub file: Option<PathBuf>,

    /// Use the board that the book discusses
    #[arg(long, conflicts_with = "file")]
    example: bool,

    /// Where the problem caps the rungs that an answer may add, another cap
    #[arg(long, value_name = "K")]
    max_rungs: Option<usize>,
}

impl Source {
    /// Every case, all checked, with a note if any is beyond the judge's limits.
    pub fn read<P: Subject>(
        &self,
        example: impl FnOnce() -> P::Board,
    ) -> Result<Input<P::Board>, Failure> {
        // A misplaced flag is reported before anyone is asked to type.
        let cap = self.max_rungs.map(|most| Ok((P::Board::CAP.ok_or_else(no_cap)?, most)));
        let cap = cap.transpose().map_err(Failure::Usage)?;
        let mut input = match self.file.as_deref().filter(|&path| path != Path::new("-")) {
            _ if self.example => Input { boards: vec![example()], expected: Vec::new() },
            Some(path) => read_file(path)?,
            None => read_standard_input::<P>()?,
        };
        if !self.example {
            note_limits::<P>(&input.boards);
        }
        if let Some((cap, most)) = cap {
            input.boards = input.boards.into_iter().map(|board| (cap.with)(board, most)).collect();
        }
        Ok(input)
    }
}

fn no_cap() -> String {
    let has_cap =
        |&&name: &&WorkedName| with_worked!(name, P => <P as Subject>::Board::CAP.is_some());
    let names: Vec<&str> = WorkedName::ALL.iter().filter(has_cap).map(|name| name.name()).collect();
    format!("--max-rungs is for the {} only", names.join(" and the "))
}

pub fn read_file<P: Problem>(path: &Path) -> Result<Input<P>, Failure> {
    let named = |cause: String| Failure::usage(format!("{}: {cause}", path.display()));
    let file = File::open(path).map_err(|error| named(error.to_string()))?;
    if file.metadata().is_ok_and(|about| about.len() > MAX_INPUT_BYTES) {
        return Err(named(InputError::too_large().to_string()));
    }
    read_from(file).map_err(|error| named(error.to_string()))
}

fn read_standard_input<P: Subject>() -> Result<Input<P::Board>, Failure> {
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        tell(format_args!("Type or paste {}.", P::word("problem", "input")));
        tell(format_args!("End with {end} on a new line. (Or name a file, or pass --example.)"));
    }
    read_from(io::stdin().lock()).map_err(Failure::usage)
}

fn note_limits<P: Subject>(boards: &[P::Board]) {
    let mut beyond = (1..).zip(boards).filter(|(_, board)| !board.within_judge_limits());
    let Some((first, _)) = beyond.next() else { return };
    let which = match (boards.len(), beyond.count()) {
        (1, _) => "this case is".to_owned(),
        (_, 0) => format!("case {first} is"),
        (_, more) => format!("case {first} and {more} more are"),
    };
    let limits = P::word("problem", "limits");
    tell(format_args!("note: {which} outside the judge's ranges ({limits}); answering anyway"));
}
