//! A reader's own cut: a condition over named values that is true where a node should be given up.

mod formula;
mod hunt;
mod parse;
mod tokens;
mod trial;

use std::marker::PhantomData;
use std::ops::Range;

use pruning_search::observer::{Cut, Flow, Observer, Source};
use pruning_search::probe::{Check, Node};
use pruning_search::random::Random;
use pruning_search::words::Text;
use pruning_search::{Options, Outcome, Place, Rule, Solution, Step};

use crate::Checked;
use formula::{Formula, Term};
pub use hunt::{Route, Score, watched_routes};
pub use tokens::MAX_LENGTH;
pub use trial::MAX_NODES;

catalogue!();

/// Gives the value of one of a problem's names at a node.
pub type Lookup<B> = Box<dyn Fn(&Node<'_, B>, &str) -> i64>;

/// Gives a board much like this one, if the change that it happens to try is legal. The change may
/// make use of the condition's own `numbers`. Where solutions are counted, it turns `known` from one
/// of this board's into one of the new board's, so that no board is too large to hunt on.
pub type Vary<B> = fn(&B, known: &mut Vec<Place>, &mut Random, numbers: &[i64]) -> Option<B>;

/// A problem that takes a reader's own cut.
pub trait Cuttable: Checked {
    /// The step that the cut is added to.
    const BASE: &'static Step<Self::Board>;

    /// For large boards: a faster step, on which any cut gives the answer that it does on the base.
    const FASTER: &'static Step<Self::Board> = Self::BASE;

    /// The values that a condition can name.
    const NAMES: &'static [&'static str];

    /// Conditions to start from. Some are safe and some are not.
    const STARTERS: &'static [&'static str];

    /// A board, in inline form, on which cuts show what they save.
    const SHOWCASE: &'static str;

    /// How many variations a hunt makes from each start. The whole hunt should take a second or two.
    const VARIATIONS: usize = 400;

    const VARY: Vary<Self::Board>;

    /// The values of [`NAMES`](Self::NAMES) at the nodes of a search of this board.
    fn lookup(board: &Self::Board) -> Lookup<Self::Board>;

    /// The routes by which the base step can reach a best solution, or just the `known` one that
    /// [`VARY`](Self::VARY) left. [`watched_routes`] serves a base step that cuts nothing.
    fn routes(board: &Self::Board, known: &[Place], score: Score<Self::Board>) -> Vec<Route>;

    /// Whether a search that has come to `node` can no longer give `answer`.
    fn is_past(_node: &Node<'_, Self::Board>, _answer: i32) -> bool {
        false
    }
}

/// What is wrong with a condition, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub text: Text,
    /// The first character at fault, counted from 0.
    pub start: usize,
    /// One past the last. It equals `start` where something is missing.
    pub end: usize,
}

impl Mistake {
    fn new(text: Text, Range { start, end }: Range<usize>) -> Self {
        Self { text, start, end }
    }
}

/// A condition that has been read and found well formed.
#[derive(Clone, Debug)]
pub struct Condition<P> {
    formula: Formula,
    problem: PhantomData<P>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict<B> {
    /// With the cut, the search answers `given` on this shrunk board. The witness of `right`, if it
    /// has one, is a solution that the cut loses.
    Refuted { board: B, right: Solution, given: Solution },
    /// No counterexample among so many boards, each searched to its end, which is not a proof.
    /// `untested` is the characters of a side of `||`, or of the whole, that was true on none.
    Survived { boards: usize, untested: Option<Range<usize>> },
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
        Ok(Self { formula: parse::parse(text, P::NAMES)?, problem: PhantomData })
    }

    /// Runs the problem's base step with this cut added.
    pub fn run(&self, board: &P::Board, options: &Options) -> Result<Outcome, Mistake> {
        self.cut_and_show(P::BASE, board, options, &mut StopWhen(&mut |_| false), &[])
    }

    /// Like [`run`](Self::run), but shows every event to `inner`. A node that the condition
    /// refuses is followed by a cut of [`Rule::Unproved`], with the values of the names it uses.
    pub fn watch(
        &self,
        board: &P::Board,
        options: &Options,
        inner: &mut dyn Observer<P::Board>,
    ) -> Result<Outcome, Mistake> {
        let mut names = Vec::new();
        for leaf in self.formula.leaves() {
            match leaf {
                Term::Name(name) if !names.contains(name) => names.push(*name),
                _ => {}
            }
        }
        self.cut_and_show(P::BASE, board, options, inner, &names)
    }

    /// Nodes on `board`: the base step, then this cut, then each later step that cuts.
    pub fn compare(&self, board: &P::Board, max_nodes: u64) -> Result<Vec<Row>, Mistake> {
        let options = Options::default().max_nodes(max_nodes);
        let row = |step, outcome: Outcome| Row {
            step,
            nodes: outcome.counts.nodes,
            finished: outcome.solution.is_some(),
            answer: outcome.solution.map(|solution| solution.answer),
        };
        let mut rows: Vec<Row> = (P::STEPS.iter().skip_while(|step| step.name != P::BASE.name))
            .filter(|step| step.name == P::BASE.name || !step.rules.is_empty())
            .map(|step| row(Some(step.name), step.run(board, &options)))
            .collect();
        rows.insert(1, row(None, self.run(board, &options)?));
        Ok(rows)
    }

    fn cut_and_show(
        &self,
        step: &Step<P::Board>,
        board: &P::Board,
        options: &Options,
        inner: &mut dyn Observer<P::Board>,
        shown: &[&'static str],
    ) -> Result<Outcome, Mistake> {
        let (formula, lookup) = (&self.formula, P::lookup(board));
        let mut cutter = Cutter { formula, lookup, shown, inner, mistake: None };
        let outcome = step.watch(board, options, &mut cutter);
        cutter.mistake.map_or(Ok(outcome), Err)
    }
}

/// Refuses the nodes at which the formula holds, and passes every event on.
struct Cutter<'a, 'b, P> {
    formula: &'a Formula,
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
        match self.formula.value(&value) {
            Ok(truth) if truth != 1 || self.inner.spares(Rule::Unproved) => Flow::Enter,
            Ok(_) => {
                let numbers = self.shown.iter().map(|&name| (name, value(name))).collect();
                self.inner.cut(Cut { rule: Rule::Unproved, numbers, branch: None }, source);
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

struct StopWhen<'a, P>(&'a mut dyn FnMut(&Node<'_, P>) -> bool);

impl<P> Observer<P> for StopWhen<'_, P> {
    fn visit(&mut self, node: &Node<'_, P>, _: Source) -> Flow {
        if (self.0)(node) { Flow::Stop } else { Flow::Enter }
    }
}
