//! The probe that shows every event to an [`Observer`]: traces, audits and a reader's own cut.

use std::panic::Location;

use crate::probe::{Branch, Check, Node, Numbers, Probe, Stopped};
use crate::{Counter, Rule};

/// The line of a step that made a report.
pub type Source = &'static Location<'static>;

/// What an observer wants done with a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Enter,
    /// Skip the node's subtree. It counts as a node, and as a cut by [`Rule::Unproved`].
    Refuse,
    /// End the search, unfinished.
    Stop,
}

/// A rule that fired.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cut {
    pub rule: Rule,
    pub numbers: Numbers,
    /// The call that was never made. `None` when the cut ends the latest node instead, or when
    /// the rule does not [cut the tree](Rule::cuts_the_tree).
    pub branch: Option<Branch>,
}

impl Cut {
    /// Its number with this name.
    pub fn number(&self, name: &str) -> Option<i64> {
        self.numbers.iter().find(|number| number.0 == name).map(|number| number.1)
    }
}

pub trait Observer<P> {
    fn visit(&mut self, node: &Node<'_, P>, source: Source) -> Flow;

    /// Asked whenever a rule's condition holds. True lets the search go on as if it did not.
    fn spares(&mut self, _rule: Rule) -> bool {
        false
    }

    fn cut(&mut self, _cut: Cut, _source: Source) {}

    fn check(&mut self, _check: Check, _source: Source) {}
}

pub struct Watcher<'a, P> {
    pub(crate) counter: Counter<'a>,
    pub(crate) observer: &'a mut dyn Observer<P>,
    pub(crate) branch: Option<Branch>,
}

impl<P: 'static> Probe<P> for Watcher<'_, P> {
    fn visit<'a>(&mut self, node: impl FnOnce() -> Node<'a, P>) -> Result<bool, Stopped> {
        self.counter.count_node()?;
        self.branch = None;
        match self.observer.visit(&node(), Location::caller()) {
            Flow::Enter => Ok(true),
            Flow::Refuse => Ok(!self.counter.count_cut(Rule::Unproved, true)),
            Flow::Stop => Err(Stopped),
        }
    }

    fn consider(&mut self, branch: impl FnOnce() -> Branch) {
        self.branch = Some(branch());
    }

    fn cut(&mut self, rule: Rule, condition: bool, numbers: impl FnOnce() -> Numbers) -> bool {
        let fires = self.counter.count_cut(rule, condition && !self.observer.spares(rule));
        if fires {
            let cut = Cut { rule, numbers: numbers(), branch: self.branch };
            self.observer.cut(cut, Location::caller());
        }
        fires
    }

    fn checked(&mut self, count: u64, check: impl FnOnce() -> Check) {
        self.counter.counts.checks += count;
        self.observer.check(check(), Location::caller());
    }
}
