//! Following a search, to know where in its tree each rule fires.

use pruning_search::observer::{Cut, Flow, Observer, Source};
use pruning_search::probe::{Check, Node, Numbers};
use pruning_search::{Place, Problem, Rule};

const FIRST_PLACE: Place = Place::new(1, 1);

/// The root of a subtree that a rule cut off.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Site {
    /// The rungs or cells taken, with the one that the cut call would have added.
    pub chosen: Vec<Place>,
    /// How many more may follow.
    pub left: usize,
    /// Where places are tried in reading order, the first that is still open.
    pub open: Option<Place>,
    /// Whether this is a whole round of deepening, of `left` rungs.
    pub round: bool,
    pub best: Option<i32>,
    /// The numbers that the rule gave.
    pub numbers: Numbers,
}

impl Site {
    /// The rule's number with this name.
    pub fn number(&self, name: &str) -> Option<i64> {
        self.numbers.iter().find(|number| number.0 == name).map(|number| number.1)
    }
}

pub(super) enum Event<'a> {
    Fired(Rule, &'a Site),
    /// A whole set of rungs, or a whole piece, that the search reached.
    Leaf(&'a [Place]),
}

pub(super) struct Tracker<'a> {
    /// The latest node, or the whole board before there is one.
    node: Site,
    /// Leaves are refused, so that the search never succeeds and shows all of its tree.
    whole_tree: bool,
    report: &'a mut dyn FnMut(Event<'_>),
}

impl<'a> Tracker<'a> {
    pub fn new(whole_tree: bool, report: &'a mut dyn FnMut(Event<'_>)) -> Self {
        let node = Site { left: usize::MAX, open: Some(FIRST_PLACE), ..Site::default() };
        Self { node, whole_tree, report }
    }
}

impl<P: Problem> Observer<P> for Tracker<'_> {
    fn visit(&mut self, node: &Node<'_, P>, _: Source) -> Flow {
        let site = &mut self.node;
        site.chosen.clear();
        site.chosen.extend_from_slice(node.chosen);
        if P::TAKES_NEXT {
            site.chosen.extend(node.next);
        }
        site.left = node.left.saturating_sub(usize::from(P::TAKES_NEXT));
        site.open = node.next;
        if self.whole_tree && site.left == 0 {
            (self.report)(Event::Leaf(&site.chosen));
            return Flow::Refuse;
        }
        Flow::Enter
    }

    fn cut(&mut self, cut: Cut, _: Source) {
        let Some(branch) = cut.branch else {
            self.node.numbers = cut.numbers;
            return (self.report)(Event::Fired(cut.rule, &self.node));
        };
        // The latest node is the branch's parent or lies below it, so it starts with the same places.
        let shared = (branch.depth + usize::from(P::TAKES_NEXT)).saturating_sub(1);
        let site = Site {
            chosen: self.node.chosen.iter().copied().take(shared).chain(branch.place).collect(),
            left: branch.left,
            open: Some(branch.place.map_or(FIRST_PLACE, |at| Place::new(at.row, at.col + 1))),
            round: branch.place.is_none(),
            best: self.node.best,
            numbers: cut.numbers,
        };
        (self.report)(Event::Fired(cut.rule, &site));
    }

    /// The best answer yet is worked out here from the checks, not taken from the step.
    fn check(&mut self, check: Check, _: Source) {
        let best = self.node.best;
        self.node.best = check.worth.map(|worth| P::GOAL.update(best, worth)).or(best);
        (self.report)(Event::Leaf(&check.chosen));
    }
}
