//! Reading boards from a file or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use pruning_search::{InputError, MAX_INPUT_BYTES, Problem, Reader};

use crate::exit::{Failure, tell};
use crate::problem::CliProblem;

#[derive(clap::Args)]
pub struct Source {
    /// Judge input, one case or several [default: standard input]
    file: Option<PathBuf>,

    /// Use the board that the book discusses
    #[arg(long, conflicts_with = "file")]
    example: bool,

    /// Ladder only: the most rungs that an answer may add [default: 3]
    #[arg(long, value_name = "K")]
    max_rungs: Option<usize>,
}

impl Source {
    /// Every case, all checked, with a note if any is beyond the judge's limits.
    pub fn boards<P: CliProblem>(&self, example: impl FnOnce() -> P) -> Result<Vec<P>, Failure> {
        // A misplaced flag is reported before anyone is asked to type.
        P::capped(Vec::new(), self.max_rungs)?;
        if self.example {
            return P::capped(vec![example()], self.max_rungs);
        }
        let boards = match self.file.as_deref().filter(|&path| path != Path::new("-")) {
            Some(path) => read_file(path)?,
            None => read_standard_input()?,
        };
        note_limits(&boards);
        P::capped(boards, self.max_rungs)
    }
}

pub fn read_file<P: Problem>(path: &Path) -> Result<Vec<P>, Failure> {
    let named = |cause: String| Failure::usage(format!("{}: {cause}", path.display()));
    let file = File::open(path).map_err(|error| named(error.to_string()))?;
    if file.metadata().is_ok_and(|about| about.len() > MAX_INPUT_BYTES) {
        return Err(named(InputError::too_large().to_string()));
    }
    read_all(file).map_err(named)
}

fn read_standard_input<P: CliProblem>() -> Result<Vec<P>, Failure> {
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        tell(format_args!("Type or paste {}.", P::INPUT));
        tell(format_args!("End with {end} on a new line. (Or name a file, or pass --example.)"));
    }
    read_all(io::stdin().lock()).map_err(Failure::usage)
}

fn read_all<P: Problem>(mut input: impl Read) -> Result<Vec<P>, String> {
    let mut reader = Reader::default();
    let mut chunk = vec![0; 1 << 15];
    loop {
        match input.read(&mut chunk) {
            Ok(0) => return reader.finish().map_err(|error| error.to_string()),
            Ok(length) => reader.feed(&chunk[..length]).map_err(|error| error.to_string())?,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error.to_string()),
        }
    }
}

fn note_limits<P: CliProblem>(boards: &[P]) {
    let mut beyond = (1..).zip(boards).filter(|(_, board)| !board.within_judge_limits());
    let Some((first, _)) = beyond.next() else { return };
    let which = match (boards.len(), beyond.count()) {
        (1, _) => "this case is".to_owned(),
        (_, 0) => format!("case {first} is"),
        (_, more) => format!("case {first} and {more} more are"),
    };
    let limits = P::JUDGE_LIMITS;
    tell(format_args!("note: {which} outside the judge's ranges ({limits}); answering anyway"));
}
