//! Checking each rule's own claim at every place where it fired.
//!
//! A right answer can hide a wrong cut, because another branch may find the same optimum. So the
//! audit watches a step, and each time a rule fires it searches what was cut off, by brute force.

mod site;

use std::collections::HashSet;

use pruning_search::{Options, Place, Rule, Solution, Step};

use crate::{Checked, Limits, shrink};
pub use site::Site;
use site::{Event, Tracker};

/// Only a step with no cap needs more on an audit's boards.
const NODES_PER_BOARD: u64 = 1_000_000;

named_enum! {
    /// What a rule claims when it fires.
    pub enum Claim {
        NothingBetter = "nothing better lies below",
        NothingWithinCap = "nothing below is within the cap",
        NoSolution = "this branch holds no solution",
        KeptElsewhere = "an equivalent is kept elsewhere",
        Mirrored = "it mirrors another branch",
        CountedBefore = "it was counted before",
        OptimumSurvives = "an optimum survives",
        Blocked = "the place is blocked",
        Unsolved = "the board is not solved",
    }
}

/// How many boards to audit on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    Quick,
    Full,
}

/// What a whole set of rungs or a piece amounts to. Equivalent ones have equal keys.
pub type Key = Vec<u8>;

/// A problem whose cuts can be audited.
pub trait Audited: Checked {
    /// Exhaustive small boards, then traps.
    fn audit_boards(effort: Effort) -> Vec<Self::Board>;

    /// What `rule` claims. An unproved one is held to the claim of the problem's plainest cut.
    fn claim(rule: Rule) -> Claim;

    /// Needed only for [`Claim::KeptElsewhere`].
    fn key(_board: &Self::Board, _chosen: &[Place]) -> Key {
        Key::new()
    }

    /// The rungs or cells that show `rule`'s claim at `site` to be false, if it is.
    fn refute(board: &Self::Board, rule: Rule, site: &Site, known: &Known) -> Option<Vec<Place>>;
}

/// What the audit has found out about a board before it judges a cut.
pub struct Known {
    pub right: Solution,
    /// The leaves of the whole tree, as the rules that claim equivalence leave it.
    pub kept: HashSet<Key>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub rule: Rule,
    pub fired: u64,
    /// The firings whose claim was false.
    pub broken: u64,
}

/// A firing whose claim was false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FalseClaim {
    pub rule: Rule,
    pub site: Site,
    /// What it threw away.
    pub lost: Vec<Place>,
}

/// A board on which a step failed the audit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault<B> {
    pub board: B,
    pub right: Solution,
    pub given: Solution,
    /// `None` if every claim held and yet the answer or its witness is wrong.
    pub claim: Option<FalseClaim>,
}

impl<B> Fault<B> {
    /// A false claim points at the cause, and a wrong answer shows that it matters.
    fn clarity(&self) -> (bool, bool) {
        (self.claim.is_some(), self.given.answer != self.right.answer)
    }
}

/// The audit of one step, over the boards added so far.
pub struct Audit<'a, P: Audited> {
    step: &'a Step<P::Board>,
    pub tallies: Vec<Tally>,
    /// The boards on which the step finished. It is not judged on the others.
    pub boards: u64,
    pub unfinished: u64,
    /// The boards with a wrong answer or witness.
    pub wrong_answers: u64,
    /// The boards with a false claim and a right answer, which comparing answers would pass.
    pub hidden: u64,
    first: Option<Fault<P::Board>>,
}

impl<'a, P: Audited> Audit<'a, P> {
    pub fn new(step: &'a Step<P::Board>) -> Self {
        let tallies = step.rules.iter().map(|&rule| Tally { rule, fired: 0, broken: 0 }).collect();
        Self { step, tallies, boards: 0, unfinished: 0, wrong_answers: 0, hidden: 0, first: None }
    }

    pub fn add(&mut self, board: &P::Board) {
        let mut known = Known { right: P::oracle(board), kept: HashSet::new() };
        let options = Options::default().max_nodes(NODES_PER_BOARD);
        let Some(given) = self.step.run(board, &options).solution else {
            self.unfinished += 1;
            return;
        };

        let mut claim = self.judge(board, &options, &known, false);
        if self.step.rules.iter().any(|&rule| P::claim(rule) == Claim::KeptElsewhere) {
            // "Kept somewhere in the tree" needs the whole tree: no bound, and no stop at a success.
            let is_bound = |rule: &&Rule| P::claim(**rule) == Claim::NothingBetter;
            let mut options = Options::default();
            options.without.extend(self.step.rules.iter().filter(is_bound));
            let mut keep = |event: Event<'_>| {
                if let Event::Leaf(chosen) = event {
                    known.kept.insert(P::key(board, chosen));
                }
            };
            self.step.watch(board, &options, &mut Tracker::new(true, &mut keep));
            claim = claim.or(self.judge(board, &options, &known, true));
        }

        let wrong = given.answer != known.right.answer || P::check_witness(board, &given).is_err();
        self.boards += 1;
        self.wrong_answers += u64::from(wrong);
        self.hidden += u64::from(!wrong && claim.is_some());
        if wrong || claim.is_some() {
            let fault = Fault { board: board.clone(), right: known.right, given, claim };
            if self.first.as_ref().is_none_or(|first| fault.clarity() > first.clarity()) {
                self.first = Some(fault);
            }
        }
    }

    /// Runs the step and judges its claims: those of equivalence on the `whole_tree`, or the others.
    /// Returns the first that is false.
    fn judge(
        &mut self,
        board: &P::Board,
        options: &Options,
        known: &Known,
        whole_tree: bool,
    ) -> Option<FalseClaim> {
        let (tallies, mut first) = (&mut self.tallies, None);
        let mut on_event = |event: Event<'_>| {
            let Event::Fired(rule, site) = event else { return };
            if whole_tree != (P::claim(rule) == Claim::KeptElsewhere) {
                return;
            }
            let index = tallies.iter().position(|tally| tally.rule == rule).unwrap_or_else(|| {
                tallies.push(Tally { rule, fired: 0, broken: 0 }); // the step does not list it
                tallies.len() - 1
            });
            tallies[index].fired += 1;
            if let Some(lost) = P::refute(board, rule, site, known) {
                tallies[index].broken += 1;
                first.get_or_insert_with(|| FalseClaim { rule, site: site.clone(), lost });
            }
        };
        self.step.watch(board, options, &mut Tracker::new(whole_tree, &mut on_event));
        first
    }

    /// The first of the clearest faults, on a shrunk board. `None` means that the step passed.
    pub fn fault(&self) -> Option<Fault<P::Board>> {
        let fault_on = |board: &P::Board| {
            let mut audit = Self::new(self.step);
            audit.add(board);
            audit.first
        };
        let first = self.first.as_ref()?;
        let fails =
            |board: &P::Board| fault_on(board).is_some_and(|f| f.clarity() >= first.clarity());
        fault_on(&shrink::<P>(first.board.clone(), Limits::Any, fails))
    }
}
