//! The problems, steps and boards that directives name.

use anyhow::{Context, Result, anyhow, bail};
use pruning_checks::wrong::WrongIdeas;
use pruning_search::{Grid, Ladder, Options, Problem, Step, read_inline};

use crate::directive::Args;

/// A problem as the book's pages see it.
pub trait Subject: Problem + WrongIdeas {
    /// The same board under another cap, if the problem has one.
    fn capped(self, cap: usize) -> Result<Self>;
}

impl Subject for Ladder {
    fn capped(self, cap: usize) -> Result<Self> {
        Ok(self.with_cap(cap))
    }
}

impl Subject for Grid {
    fn capped(self, _: usize) -> Result<Self> {
        bail!("only a ladder has a cap")
    }
}

/// One of the two problems, chosen at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProblemName {
    Ladder,
    Tetromino,
}

/// Evaluates an expression with a type name standing for the problem's board.
macro_rules! with_problem {
    ($problem:expr, $board:ident => $body:expr) => {
        match $problem {
            $crate::subject::ProblemName::Ladder => {
                type $board = pruning_search::Ladder;
                $body
            }
            $crate::subject::ProblemName::Tetromino => {
                type $board = pruning_search::Grid;
                $body
            }
        }
    };
}
pub(crate) use with_problem;

impl ProblemName {
    pub fn name(self) -> &'static str {
        with_problem!(self, P => P::NAME)
    }
}

/// The problem that has this name, or that has a step or wrong idea with it.
pub fn problem_of(name: &str) -> Result<ProblemName> {
    [ProblemName::Ladder, ProblemName::Tetromino]
        .into_iter()
        .find(|&problem| with_problem!(problem, P => name == P::NAME || step::<P>(name).is_ok()))
        .with_context(|| format!("no step or problem is called `{name}`"))
}

/// The step or wrong idea with this name.
pub fn step<P: Subject>(name: &str) -> Result<&'static Step<P>> {
    P::any_step(name).with_context(|| format!("the {} has no step called `{name}`", P::NAME))
}

/// The board that `spec` stands for: `example`, `FAMILY`, `FAMILY:SEED`, or input with `/` breaks.
pub fn board<P: Subject>(spec: &str, step: Option<&Step<P>>) -> Result<P> {
    if spec == "example" {
        return Ok(step.context("`example` needs a step")?.example_board());
    }
    if spec.starts_with(|first: char| first.is_ascii_digit()) {
        return read_inline(spec).map_err(|error| anyhow!("board `{spec}`: {error}"));
    }
    let (name, seed) = spec.split_once(':').unwrap_or((spec, "1"));
    let family = P::family(name).with_context(|| {
        let names: Vec<_> = P::FAMILIES.iter().map(|family| family.name).collect();
        format!("the {} has no family `{name}`, only {}", P::NAME, names.join(", "))
    })?;
    Ok(family.board(seed.parse().with_context(|| format!("`{seed}` is not a seed"))?))
}

/// The options that a directive takes wherever it runs a step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// The names of the rules to switch off.
    pub without: Vec<String>,
    pub cap: Option<usize>,
}

impl Setup {
    /// Takes `without=` and `cap=`.
    pub fn take(args: &mut Args) -> Result<Self> {
        Ok(Self { without: args.list("without"), cap: args.parsed("cap")? })
    }

    /// Like [`board`], with the cap applied.
    pub fn board<P: Subject>(&self, spec: &str, step: Option<&Step<P>>) -> Result<P> {
        let board = board(spec, step)?;
        match self.cap {
            Some(cap) => board.capped(cap),
            None => Ok(board),
        }
    }

    pub fn options<P: Subject>(&self, step: &Step<P>) -> Result<Options> {
        self.without.iter().try_fold(Options::default(), |options, name| {
            let rule = step.rule(name);
            Ok(options
                .without(rule.with_context(|| format!("{} has no rule `{name}`", step.name))?))
        })
    }
}
