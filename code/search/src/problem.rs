//! What the problems have in common.

use std::fmt::{Debug, Display};
use std::hash::Hash;

use crate::Step;
use crate::input::Format;
use crate::random::Random;
use crate::words::{Catalogue, Text};

/// A rung's place or a grid's cell, counted from 1 as in the input. Ordered as text is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left. For a rung it is the gap between lines `col` and `col + 1`.
    pub col: usize,
}

impl Place {
    /// The place in `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// Every place of a rectangle, in reading order.
    #[inline]
    pub fn all(rows: usize, cols: usize) -> impl Iterator<Item = Self> + Clone {
        (1..=rows).flat_map(move |row| (1..=cols).map(move |col| Self { row, col }))
    }

    #[inline]
    pub fn is_within(self, rows: usize, cols: usize) -> bool {
        (1..=rows).contains(&self.row) && (1..=cols).contains(&self.col)
    }
}

/// An answer, and the places that achieve it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// What the judge expects: the fewest (or -1), the largest or the count.
    pub answer: i32,
    /// The rungs to add, or the piece's four cells, in reading order. Empty for 0 or -1 rungs.
    pub witness: Vec<Place>,
}

impl Solution {
    pub fn new(answer: i32, witness: &[Place]) -> Self {
        let mut witness = witness.to_vec();
        witness.sort_unstable();
        Self { answer, witness }
    }
}

/// A kind of board, with the steps that solve it. `Display` writes a board as judge input.
///
/// Only the book's own boards implement it.
pub trait Problem: Format + Clone + Debug + Display + Eq + Hash + Send + Sync + 'static {
    /// The name that the commands take.
    const NAME: &'static str;

    /// Every step, in the book's order.
    const STEPS: &'static [Step<Self>] = &[];

    const GOAL: Goal;

    const FAMILIES: &'static [Family<Self>];

    /// Whether a node is about its `next` place, and takes it before it branches.
    const TAKES_NEXT: bool = false;

    const CAP: Option<Cap<Self>> = None;

    /// Whether the board keeps to the original problem's limits. Larger boards are solved too,
    /// unless the reader refuses them.
    fn within_judge_limits(&self) -> bool {
        true
    }

    /// The step with this full name.
    fn step(name: &str) -> Option<&'static Step<Self>> {
        Self::STEPS.iter().find(|step| step.name == name)
    }

    fn family(name: &str) -> Option<&'static Family<Self>> {
        Self::FAMILIES.iter().find(|family| family.name == name)
    }
}

/// What a problem asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Minimise,
    Maximise,
    Count,
}

impl Goal {
    /// The answer so far, once a solution of this `worth` has been found.
    pub fn update(self, so_far: Option<i32>, worth: i32) -> i32 {
        so_far.map_or(worth, |so_far| match self {
            Self::Minimise => so_far.min(worth),
            Self::Maximise => so_far.max(worth),
            Self::Count => so_far.saturating_add(worth),
        })
    }
}

/// A limit on the size of an answer, which the input does not hold and a reader may change.
pub struct Cap<P> {
    /// The original problem's.
    pub usual: usize,
    /// No board has room for more.
    pub most: usize,
    pub of: fn(&P) -> usize,
    pub with: fn(P, usize) -> P,
}

/// A type that stands for a problem in the crates above this one. The orphan rule lets none of them
/// implement another's traits for the board itself.
pub trait Subject: Copy + Debug + Eq + Send + Sync + 'static {
    type Board: Problem;

    /// The problem's own words. `code/README.md` lists the keys that it must have.
    const WORDS: &'static Catalogue;

    const NAME: &'static str = Self::Board::NAME;
    const STEPS: &'static [Step<Self::Board>] = Self::Board::STEPS;
    const FAMILIES: &'static [Family<Self::Board>] = Self::Board::FAMILIES;

    /// Its words for one `name` of a `kind`, such as a rule or a family.
    fn word(kind: &str, name: &str) -> Text {
        Self::WORDS.text(format!("{kind}.{name}"))
    }
}

/// A named kind of input. Shared links and `prune gen` rely on a seed always giving the same board.
pub struct Family<P> {
    /// The name that `prune gen` takes.
    pub name: &'static str,
    pub make: fn(&mut Random) -> P,
}

impl<P> Family<P> {
    /// The family's board for `seed`.
    pub fn board(&self, seed: u64) -> P {
        (self.make)(&mut Random::new(seed))
    }
}
