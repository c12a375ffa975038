//! The board as judge input: N alone.

use std::fmt;

use super::WORDS;
use crate::prelude::*;

pub(super) const LARGEST: usize = 14;

/// The board's side, which is also the number of queens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size(pub(super) usize);

impl Problem for Size {
    const NAME: &'static str = "queens";
    const GOAL: Goal = Goal::Count;
    const FAMILIES: &'static [Family<Self>] = &[
        Family { name: "small", make: |random| Self(random.within(1..=8)) },
        Family { name: "largest", make: |_| Self(LARGEST) },
    ];
}

impl Format for Size {
    const STARTS_ALONE: bool = true;

    fn begin(first: &[u32], _: Option<&Self>) -> Result<(Self, usize), Text> {
        let &[size] = first else { return Err(text!("one-number", count = first.len())) };
        check_range("N", size as usize, 1, LARGEST)?;
        Ok((Self(size as usize), 0))
    }

    fn add_line(&mut self, _: &[u32]) -> Result<(), Text> {
        unreachable!("a case is one line")
    }

    fn too_few(_: usize, _: usize, _: usize) -> Text {
        unreachable!("a case is one line")
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}", self.0)
    }
}
