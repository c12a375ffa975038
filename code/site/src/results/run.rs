//! One run that a page asks about.

use std::panic::resume_unwind;

use anyhow::{Result, ensure};
use pruning_problems::report::{Finished, Work};
use pruning_problems::with_worked;
use pruning_search::{Problem, Step, write_inline};

use crate::cache;
use crate::subject::{Setup, problem_of, step};

/// A step that a reader has broken may recurse until its node limit.
const STACK_BYTES: usize = 512 << 20;

named_enum! {
    /// What is being run.
    pub enum Program {
        /// The step's search, in Rust.
        Rust = "rust",
        /// The Rust input reader alone.
        Reader = "read",
        CPython = "cpython",
        PyPy = "pypy",
    }
}

impl Program {
    pub fn is_python(self) -> bool {
        matches!(self, Self::CPython | Self::PyPy)
    }

    /// The seconds that the judge allows.
    pub fn judge_limit(self) -> f64 {
        if self.is_python() { 8.0 } else { 2.0 }
    }
}

/// A step on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub program: Program,
    pub step: String,
    /// A family with its seed, or input with `/` for line breaks.
    pub board: String,
    pub setup: Setup,
    /// It is to be measured to its end, however long that takes.
    pub full: bool,
}

impl Run {
    /// Checks the names. `step` may end in rules to switch off: `STEP~RULE`.
    pub fn new(step_spec: &str, board: &str, setup: &Setup) -> Result<Self> {
        let mut names = step_spec.split('~');
        let name = names.next().unwrap_or_default();
        let mut setup = setup.clone();
        setup.without.extend(names.map(String::from));
        setup.without.sort();
        setup.without.dedup();
        let board = with_worked!(problem_of(name)?, P => {
            let step = step::<P>(name)?;
            setup.options(step)?;
            canonical_board(board, step, &setup)?
        });
        Ok(Self { program: Program::Rust, step: name.into(), board, setup, full: false })
    }

    /// The same step and board under another program.
    pub fn under(&self, program: Program) -> Result<Self> {
        let plain = self.setup == Setup::default();
        ensure!(plain || !program.is_python(), "the Python programs take no `without=` or `cap=`");
        Ok(Self { program, ..self.clone() })
    }

    /// Its name in the data file.
    pub fn key(&self) -> String {
        let (program, board) = (self.program.name(), &self.board);
        if let (Program::Reader, Ok(problem)) = (self.program, problem_of(&self.step)) {
            return format!("{program} {} on {board}", problem.name());
        }
        let without: String = self.setup.without.iter().map(|rule| format!("~{rule}")).collect();
        let cap = self.setup.cap.map(|cap| format!(" cap={cap}")).unwrap_or_default();
        format!("{program} {}{without} on {board}{cap}", self.step)
    }

    /// The board as judge input.
    pub fn input(&self) -> Result<String> {
        with_worked!(problem_of(&self.step)?, P => {
            Ok(self.setup.board(&self.board, Some(step::<P>(&self.step)?))?.to_string())
        })
    }

    /// What [`count`](Self::count) gives, from the cache if it is there.
    pub fn recall(&self, max_nodes: u64) -> Result<Option<Finished>> {
        cache::json(&format!("{max_nodes} {}", self.key()), || self.count(max_nodes))
    }

    /// Runs the Rust search here and now. `None` if it needs more than `max_nodes`.
    pub fn count(&self, max_nodes: u64) -> Result<Option<Finished>> {
        let search = || {
            with_worked!(problem_of(&self.step)?, P => {
                let step = step::<P>(&self.step)?;
                let options = self.setup.options(step)?.max_nodes(max_nodes);
                let outcome = step.run(&self.setup.board(&self.board, None)?, &options);
                let work = Work::new(step, &outcome.counts);
                Ok(outcome.solution.map(|found| Finished { answer: found.answer, work }))
            })
        };
        std::thread::scope(|scope| {
            let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
            thread.spawn_scoped(scope, search)?.join().unwrap_or_else(|panic| resume_unwind(panic))
        })
    }
}

/// One spelling for each board, so that a run is measured once and a changed example anew.
fn canonical_board<P: Problem>(spec: &str, step: &Step<P>, setup: &Setup) -> Result<String> {
    if spec == "example" || spec.starts_with(|first: char| first.is_ascii_digit()) {
        let board = setup.board(spec, Some(step))?;
        return Ok(write_inline(&board));
    }
    let family = spec.strip_suffix(":1").unwrap_or(spec);
    if P::family(family).is_none() || setup.cap.is_some() {
        setup.board(spec, Some(step))?;
    }
    Ok(family.into())
}
