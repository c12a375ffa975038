//! A reader's own cut: a condition over named values that is true where a node should be given up.
//!
//! ```
//! use pruning_checks::own_cut::{Condition, Verdict};
//! use pruning_search::Ladder;
//!
//! let cut = Condition::<Ladder>::parse("odd_gaps > left")?;
//! assert!(matches!(cut.check()?, Verdict::Refuted { .. }));
//! # Ok::<(), pruning_checks::own_cut::Mistake>(())
//! ```

mod formula;
pub mod korean;
mod mistake;
mod names;
mod spelling;
mod value;

use std::marker::PhantomData;

use pruning_search::observer::{Cut, Flow, Observer, Source};
use pruning_search::probe::{Check, Node};
use pruning_search::{Options, Outcome, Rule, Solution, Step, read_inline};

use crate::{Limits, shrink};
use formula::{Formula, Program};
pub use mistake::{MISTAKES, Mistake};
use names::Lookup;
pub use names::{Cuttable, Name};
pub use spelling::MAX_LENGTH;

/// Enough for every trap. Shrinking passes over a board that needs more.
const NODES_PER_BOARD: u64 = 200_000;

/// A condition that has been read and found well formed.
#[derive(Clone, Debug)]
pub struct Condition<P> {
    formula: Formula,
    problem: PhantomData<P>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict<P> {
    /// With the cut, the search answers `given` on this shrunk board.
    Refuted { board: P, right: Solution, given: Solution },
    /// No counterexample among so many boards, which is not a proof.
    Survived { boards: usize },
}

/// One line of [`Condition::compare`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// `None` for the reader's cut.
    pub step: Option<&'static str>,
    pub nodes: u64,
    pub finished: bool,
    /// On a board that [`Condition::check`] never tried, the reader's may be wrong.
    pub answer: Option<i32>,
}

impl<P: Cuttable> Condition<P> {
    pub fn parse(text: &str) -> Result<Self, Mistake> {
        Ok(Self { formula: Formula::parse(text, P::NAMES)?, problem: PhantomData })
    }

    /// Runs the problem's base step with this cut added.
    pub fn run(&self, board: &P, options: &Options) -> Result<Outcome, Mistake> {
        self.cut_and_show(board, options, &mut StopWhen(|_: &Node<'_, P>| false), &[])
    }

    /// Like [`run`](Self::run), but shows every event to `inner`. A node that the condition
    /// refuses is followed by a cut of [`Rule::Unproved`], with the values of the names it uses.
    pub fn watch(
        &self,
        board: &P,
        options: &Options,
        inner: &mut dyn Observer<P>,
    ) -> Result<Outcome, Mistake> {
        self.cut_and_show(board, options, inner, self.formula.names())
    }

    /// Hunts for a board that the cut gets wrong: all the small boards, then the traps.
    pub fn check(&self) -> Result<Verdict<P>, Mistake> {
        let mut boards = 0;
        for board in P::small_boards().chain(P::traps()).chain(read_inline(P::SHOWCASE)) {
            if self.misses(&board, board.oracle().answer)? {
                let board = shrink(board, Limits::Any, |board| {
                    // A cut can only lose solutions, so the slow boards that have none never fail.
                    let right = board.oracle().answer;
                    right >= 0 && self.misses(board, right) == Ok(true)
                });
                let given = self.run(&board, &Options::default())?.solution;
                let given = given.expect("a search without limits finishes");
                return Ok(Verdict::Refuted { right: board.oracle(), given, board });
            }
            boards += 1;
        }
        Ok(Verdict::Survived { boards })
    }

    /// Nodes on `board`: the base step, then this cut, then each later step that cuts.
    pub fn compare(&self, board: &P, max_nodes: u64) -> Result<Vec<Row>, Mistake> {
        let options = Options::default().max_nodes(max_nodes);
        let row = |step, outcome: Outcome| Row {
            step,
            nodes: outcome.counts.nodes,
            finished: outcome.solution.is_some(),
            answer: outcome.solution.map(|solution| solution.answer),
        };
        let mut rows: Vec<Row> = (P::STEPS.iter().skip_while(|step| step.name != P::BASE))
            .filter(|step| step.name == P::BASE || !step.rules.is_empty())
            .map(|step| row(Some(step.name), step.run(board, &options)))
            .collect();
        rows.insert(1, row(None, self.run(board, &options)?));
        Ok(rows)
    }

    fn misses(&self, board: &P, right: i32) -> Result<bool, Mistake> {
        let mut missed = false;
        let mut watch = StopWhen(|node: &Node<'_, P>| {
            missed = P::is_past(node, right);
            missed
        });
        let options = Options::default().max_nodes(NODES_PER_BOARD);
        let given = self.cut_and_show(board, &options, &mut watch, &[])?.solution;
        Ok(missed || given.is_some_and(|given| given.answer != right))
    }

    fn cut_and_show(
        &self,
        board: &P,
        options: &Options,
        inner: &mut dyn Observer<P>,
        shown: &[&'static str],
    ) -> Result<Outcome, Mistake> {
        let base: &Step<P> = P::step(P::BASE).expect("the base is one of the problem's steps");
        let mut code = self.formula.room();
        let program = self.formula.compile(&mut code)?;
        let mut cutter = Cutter { program, lookup: board.lookup(), shown, inner, mistake: None };
        let outcome = base.watch(board, options, &mut cutter);
        cutter.mistake.map_or(Ok(outcome), Err)
    }
}

/// Refuses the nodes at which the program holds, and passes every event on.
struct Cutter<'a, 'b, P> {
    program: Program<'a>,
    lookup: Lookup<P>,
    shown: &'a [&'static str],
    inner: &'b mut dyn Observer<P>,
    mistake: Option<Mistake>,
}

impl<P> Observer<P> for Cutter<'_, '_, P> {
    fn visit(&mut self, node: &Node<'_, P>, source: Source) -> Flow {
        let flow = self.inner.visit(node, source);
        if flow != Flow::Enter {
            return flow;
        }
        let value = |name: &str| (self.lookup)(node, name);
        match self.program.holds(&value) {
            Ok(false) => Flow::Enter,
            Ok(true) if self.inner.spares(Rule::Unproved) => Flow::Enter,
            Ok(true) => {
                let numbers = self.shown.iter().filter_map(|&name| Some((name, value(name)?)));
                let cut = Cut { rule: Rule::Unproved, numbers: numbers.collect(), branch: None };
                self.inner.cut(cut, source);
                Flow::Refuse
            }
            Err(mistake) => {
                self.mistake = Some(mistake);
                Flow::Stop
            }
        }
    }

    fn spares(&mut self, rule: Rule) -> bool {
        self.inner.spares(rule)
    }

    fn cut(&mut self, cut: Cut, source: Source) {
        self.inner.cut(cut, source);
    }

    fn check(&mut self, check: Check, source: Source) {
        self.inner.check(check, source);
    }
}

struct StopWhen<F>(F);

impl<P, F: FnMut(&Node<'_, P>) -> bool> Observer<P> for StopWhen<F> {
    fn visit(&mut self, node: &Node<'_, P>, _: Source) -> Flow {
        if (self.0)(node) { Flow::Stop } else { Flow::Enter }
    }
}
