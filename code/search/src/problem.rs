//! What the two problems have in common.

use std::fmt::{Debug, Display};

use crate::Step;
use crate::input::Format;
use crate::random::Random;

/// A rung's place or a grid's cell, counted from 1 as in the input. Ordered as text is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left. On a ladder it is the gap between lines `col` and `col + 1`.
    pub col: usize,
}

impl Place {
    /// The place in `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }
}

/// An answer, and the places that achieve it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// What the judge expects: the fewest rungs (or -1), or the largest sum.
    pub answer: i32,
    /// The rungs to add, or the piece's four cells, in reading order. Empty for 0 or -1 rungs.
    pub witness: Vec<Place>,
}

impl Solution {
    #[doc(hidden)]
    pub fn new(answer: i32, witness: &[Place]) -> Self {
        let mut witness = witness.to_vec();
        witness.sort_unstable();
        Self { answer, witness }
    }
}

/// A kind of board, with the steps that solve it. `Display` writes a board as judge input.
///
/// Only [`Ladder`](crate::Ladder) and [`Grid`](crate::Grid) implement it.
pub trait Problem: Format + Clone + Debug + Display + PartialEq + Send + Sync + 'static {
    /// `ladder` or `tetromino`.
    const NAME: &'static str;

    /// Every step, in the book's order.
    const STEPS: &'static [Step<Self>];

    #[doc(hidden)]
    const FAMILIES: &'static [Family<Self>];

    /// The family on which the steps, side by side, tell the whole story.
    #[doc(hidden)]
    const STORY: &'static str;

    /// Whether the board keeps to the original problem's limits. Larger boards are solved too.
    fn within_judge_limits(&self) -> bool;

    /// The step with this full name, such as `ladder-sliding`.
    fn step(name: &str) -> Option<&'static Step<Self>> {
        Self::STEPS.iter().find(|step| step.name == name)
    }

    #[doc(hidden)]
    fn family(name: &str) -> Option<&'static Family<Self>> {
        Self::FAMILIES.iter().find(|family| family.name == name)
    }
}

/// A named kind of input. Shared links and `prune gen` rely on a seed always giving the same board.
pub struct Family<P> {
    /// The name that `prune gen` takes.
    pub name: &'static str,
    /// One line for `prune list`.
    pub about: &'static str,
    pub(crate) make: fn(&mut Random) -> P,
}

impl<P> Family<P> {
    /// The family's board for `seed`.
    pub fn board(&self, seed: u64) -> P {
        (self.make)(&mut Random::new(seed))
    }
}
