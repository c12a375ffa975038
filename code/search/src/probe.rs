//! What a search reports to while it runs.
//!
//! A step is written once, for any [`Probe`]. Only `cut!` takes part in its logic. The other
//! macros, `visit!`, `consider!` and `checked!`, merely report, and the book folds their lines
//! away. What they report is evaluated only for a probe that asks.

use crate::{Place, Rule};

/// The probe ended the search: a limit was reached, or the reader pressed Stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// Named numbers that explain a cut, such as `[("placed", 4), ("cap", 3)]`.
pub type Numbers = Vec<(&'static str, i64)>;

/// One call of the recursive function, or one position of a search that does not recurse.
#[derive(Debug)]
pub struct Node<'a, P> {
    /// The board as it stands, with whatever the search has put on it.
    pub board: &'a P,
    /// Calls between this one and a root. Its parent is the latest node one level up.
    pub depth: usize,
    /// The rungs added, or the cells taken, so far.
    pub chosen: &'a [Place],
    /// How many more rungs or cells may join `chosen`.
    pub left: usize,
    /// The best answer yet.
    pub best: Option<i32>,
    /// The place about to be taken, not yet in `chosen`, where the problem
    /// [takes the next](crate::Problem::TAKES_NEXT). Elsewhere, the first place still open.
    pub next: Option<Place>,
    /// The top-left and bottom-right cells of the box that a scan is looking at.
    pub area: Option<(Place, Place)>,
}

/// A call that the search is about to make, unless a cut comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    /// The depth that its node would have.
    pub depth: usize,
    /// The rung or cell that it would add. A round of deepening adds none.
    pub place: Option<Place>,
    /// How many more rungs or cells could follow that one.
    pub left: usize,
}

/// A whole board tested, or a whole piece summed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    /// The rungs added, or the piece. Of several pieces summed together, the best.
    pub chosen: Vec<Place>,
    /// The answer that this would give, or `None` if it is no solution.
    pub worth: Option<i32>,
}

pub trait Probe<P: 'static> {
    /// Enters a node. `Ok(false)` refuses it, and the search goes on without its subtree.
    #[track_caller]
    fn visit<'a>(&mut self, _node: impl FnOnce() -> Node<'a, P>) -> Result<bool, Stopped> {
        Ok(true)
    }

    /// Says that the cuts up to the next visit are about this branch, not the current node.
    fn consider(&mut self, _branch: impl FnOnce() -> Branch) {}

    /// Returns `condition`, unless `rule` is switched off.
    #[track_caller]
    fn cut(&mut self, _rule: Rule, condition: bool, _numbers: impl FnOnce() -> Numbers) -> bool {
        condition
    }

    /// Reports `count` checks made together.
    #[track_caller]
    fn checked(&mut self, _count: u64, _check: impl FnOnce() -> Check) {}
}

/// The probe that does nothing, and so compiles away.
pub struct Silent;

impl<P: 'static> Probe<P> for Silent {}

/// Reports a node. If the probe refuses it, the calling function returns as if it found nothing;
/// a loop passes `continue` as a third argument instead.
#[macro_export]
macro_rules! visit {
    ($probe:expr, $node:expr) => {
        $crate::visit!($probe, $node, return Ok(Default::default()))
    };
    ($probe:expr, $node:expr, $refused:expr) => {
        if !$probe.visit(|| $node)? {
            $refused;
        }
    };
}

/// Reports the [`Branch`] that the next cuts are about: its depth, its place and what is left.
#[macro_export]
macro_rules! consider {
    ($probe:expr, depth = $depth:expr, place = $place:expr, left = $left:expr) => {
        $probe.consider(|| $crate::probe::Branch { depth: $depth, place: $place, left: $left })
    };
}

/// Whether a rule cuts here: `cut!(probe, Cap, placed > cap; placed, cap)`. After the semicolon
/// come the numbers that explain it, each as `name` or `name = value`.
#[macro_export]
macro_rules! cut {
    ($probe:expr, $rule:ident, $condition:expr $(; $($name:ident $(= $value:expr)?),+)?) => {
        $probe.cut($crate::Rule::$rule, $condition, || {
            vec![$($((stringify!($name), $crate::named!($name $(= $value)?) as i64)),+)?]
        })
    };
}

/// Reports one [`Check`], or a count of checks and the best of them.
#[macro_export]
macro_rules! checked {
    ($probe:expr, $check:expr) => {
        $probe.checked(1, || $check)
    };
    ($probe:expr, $count:expr, $check:expr) => {
        $probe.checked($count, || $check)
    };
}
