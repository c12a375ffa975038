//! Putting a condition to the test: on fixed boards, on the reader's own, and then by a hunt.

use pruning_search::probe::Node;
use pruning_search::random::Random;
use pruning_search::{Goal, Options, Problem, Subject, read_inline};

use super::formula::Formula;
use super::hunt::{Find, Hunter};
use super::{Condition, Cuttable, Mistake, StopWhen, Verdict};
use crate::{Limits, shrink};

/// Enough for every trap. Shrinking passes over a board that needs more.
const NODES_PER_BOARD: u64 = 200_000;

/// Enough for the base steps on any ladder or grid within the judge's ranges.
pub const MAX_NODES: u64 = 20_000_000;

/// The starts of a hunt. A third of them are the reader's boards, if there are any.
const CLIMBS: usize = 48;

type Tried<P> = Result<Verdict<<P as Subject>::Board>, Mistake>;

impl<P: Cuttable> Condition<P> {
    const COUNTS: bool = matches!(P::Board::GOAL, Goal::Count);

    /// Looks for a board that the cut gets wrong.
    pub fn check(&self) -> Tried<P> {
        self.check_with(&[], &mut |_| {})
    }

    /// The same with the reader's `own` boards too. `progress` hears of the boards tried so far.
    pub fn check_with(&self, own: &[P::Board], progress: &mut dyn FnMut(usize)) -> Tried<P> {
        let (traps, ways) = (P::traps(), self.formula.ways(true));
        let unfired = &mut Vec::from_iter(&ways);
        let fixed = P::small_boards().chain(traps.clone()).chain(read_inline(P::SHOWCASE));
        let fixed = fixed.map(|board| (board, NODES_PER_BOARD));
        let mut boards = 0;
        for (board, nodes) in fixed.chain(own.iter().map(|board| (board.clone(), MAX_NODES))) {
            match self.misses(&board, nodes, unfired)? {
                Some(true) => return self.refuted(self.find(board), nodes, false),
                finished => boards += usize::from(finished.is_some()),
            }
        }

        // A safe side of `||` that nearly fires would hide the slope of an unsafe one, so each is
        // hunted alone. Together they may still lose every best solution, each a different one.
        let whole = (ways.len() > 1 && !Self::COUNTS).then_some(&self.formula);
        let climbs = if ways.len() > 2 { CLIMBS / 2 } else { CLIMBS };
        let mut hunter = Hunter { random: Random::new(1), searched: 0 };
        let own: Vec<_> = own.iter().filter(|board| P::is_small(board)).collect();
        for climb in 0..climbs {
            for formula in ways.iter().chain(whole) {
                progress(boards + hunter.searched);
                let random = &mut hunter.random;
                let start = match climb % 3 {
                    0 if !own.is_empty() => own[climb / 3 % own.len()].clone(),
                    1 => traps[random.within(0..=traps.len() - 1)].clone(),
                    _ => P::hunted(random),
                };
                let found = hunter.climb::<P, _>(formula, start, |board| self.may_miss(board))?;
                if found.score == 0.0 {
                    match self.refuted(found, NODES_PER_BOARD, true)? {
                        Verdict::Refuted { right, given, .. } if right.answer == given.answer => {}
                        verdict => return Ok(verdict),
                    }
                } else if !unfired.is_empty()
                    && self.misses(&found.board, NODES_PER_BOARD, unfired)? == Some(true)
                {
                    return self.refuted(self.find(found.board), NODES_PER_BOARD, false);
                }
            }
        }
        let untested = unfired.first().map(|way| way.place.clone());
        Ok(Verdict::Survived { boards: boards + hunter.searched, untested })
    }

    fn find(&self, board: P::Board) -> Find<P::Board> {
        Find::of::<P>(&self.formula, board, &[])
    }

    /// For a board with a score of 0. One lost solution settles a count. Otherwise, on a board too
    /// large to search quickly, the score has the last word but one.
    fn may_miss(&self, board: &P::Board) -> Result<bool, Mistake> {
        Ok(Self::COUNTS || self.misses(board, NODES_PER_BOARD, &mut Vec::new())? != Some(false))
    }

    /// Shrinks what was `found`, by its score if it was `hunted`, and searches it to the end.
    fn refuted(&self, found: Find<P::Board>, nodes: u64, hunted: bool) -> Tried<P> {
        let mut lost = if found.score == 0.0 { found.route } else { Vec::new() };
        let board = shrink::<P>(found.board, Limits::Any, |board| {
            if !hunted && !Self::COUNTS {
                return self.misses(board, nodes, &mut Vec::new()) == Ok(Some(true));
            }
            let Find { score, route, .. } = self.find(board.clone());
            let fails = score == 0.0 && self.may_miss(board) == Ok(true);
            if fails {
                lost = route;
            }
            fails
        });
        let mut never = |_: &Node<P::Board>| false;
        let go_on = &mut StopWhen(&mut never);
        let given = self.cut_and_show(P::FASTER, &board, &Options::default(), go_on, &[])?.solution;
        let given = given.expect("a search without limits finishes");
        let mut right = P::reference(&board);
        if Self::COUNTS {
            right.witness = lost;
        }
        Ok(Verdict::Refuted { right, given, board })
    }

    /// Whether the cut changes the answer. `None` if so many `nodes` do not tell. If they do, the
    /// sides that were true at some node leave `unfired`.
    fn misses(
        &self,
        board: &P::Board,
        nodes: u64,
        unfired: &mut Vec<&Formula>,
    ) -> Result<Option<bool>, Mistake> {
        let options = Options::default().max_nodes(nodes);
        let fastest = P::STEPS.last().expect("the base is a step");
        let Some(right) = fastest.run(board, &options).solution else { return Ok(None) };
        if right.answer < 0 && !P::is_small(board) {
            return Ok(Some(false)); // a cut can only lose solutions
        }
        let (mut missed, mut waiting, lookup) = (false, unfired.clone(), P::lookup(board));
        let mut watch = |node: &Node<'_, P::Board>| {
            let fires = |way: &&&Formula| way.distance(true, &|name| lookup(node, name)) == 0.0;
            while let Some(place) = waiting.iter().find(fires).map(|way| way.place.clone()) {
                waiting.retain(|way| way.place != place);
            }
            missed = P::is_past(node, right.answer);
            missed
        };
        let step = if P::is_small(board) { P::BASE } else { P::FASTER };
        let given =
            self.cut_and_show(step, board, &options, &mut StopWhen(&mut watch), &[])?.solution;
        if given.is_some() {
            *unfired = waiting;
        }
        Ok(missed.then_some(true).or(given.map(|given| given.answer != right.answer)))
    }
}
