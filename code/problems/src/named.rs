//! Steps, boards and options, from their names.

use anyhow::{Context, Result, anyhow};
use pruning_checks::Checked;
use pruning_figures::draw::join;
use pruning_figures::{Args, MAX_NODES, Trace};
use pruning_search::input::seeded;
use pruning_search::{Options, Problem, Step, read_inline};

use crate::{Practice, Worked};

/// The most events that a figure records.
pub const MOST_EVENTS: usize = 200_000;

/// The step or wrong idea with this name.
pub fn step<P: Checked>(name: &str) -> Result<&'static Step<P::Board>> {
    let names = || join(P::STEPS.iter().chain(P::WRONG).map(|step| step.name), ", ");
    P::any_step(name)
        .with_context(|| format!("{} has no step {name:?}. It has {}.", P::NAME, names()))
}

/// The board that `spec` stands for: `example`, `FAMILY`, `FAMILY:SEED`, or input with `/` breaks.
pub fn board<B: Problem>(spec: &str, step: Option<&Step<B>>) -> Result<B> {
    if spec == "example" {
        return Ok(step.context("`example` needs a step")?.example_board());
    }
    if spec.starts_with(|first: char| first.is_ascii_digit()) {
        return read_inline(spec).map_err(|error| anyhow!("board `{spec}`: {error}"));
    }
    seeded(spec).with_context(|| {
        let names: Vec<_> = B::FAMILIES.iter().map(|family| family.name).collect();
        format!("the {} has no family `{spec}`, only {}", B::NAME, names.join(", "))
    })
}

/// The board that `args` name next: as [`board`] takes it, or a step's example by the step's name.
pub fn figure_board<P: Practice>(args: &mut Args) -> Result<P::Board> {
    let spec = &args.word("the board")?;
    let step = P::STEPS.iter().chain(P::WRONG).find(|step| step.name == spec);
    board(if step.is_some() { "example" } else { spec }, step)
}

/// Runs the step on the board that `args` name next, and keeps so many `events`.
pub fn record<P: Worked>(name: &str, args: &mut Args, events: usize) -> Result<Trace<P>> {
    let (step, setup) = (step::<P>(name)?, Setup::take(args)?);
    let board = setup.board(&args.word("the board")?, Some(step))?;
    Ok(Trace::record(step, &board, &setup.options(step)?.max_nodes(MAX_NODES), events))
}

/// The options of one run of a step.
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
    pub fn board<B: Problem>(&self, spec: &str, step: Option<&Step<B>>) -> Result<B> {
        self.capped(board(spec, step)?)
    }

    pub fn capped<B: Problem>(&self, board: B) -> Result<B> {
        let Some(cap) = self.cap else { return Ok(board) };
        Ok((B::CAP.with_context(|| format!("the {} has no cap", B::NAME))?.with)(board, cap))
    }

    pub fn options<B: Problem>(&self, step: &Step<B>) -> Result<Options> {
        self.without.iter().try_fold(Options::default(), |options, name| {
            let rule = step.rule(name);
            Ok(options
                .without(rule.with_context(|| format!("{} has no rule `{name}`", step.name))?))
        })
    }
}
