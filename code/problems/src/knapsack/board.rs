//! A bag and its items as judge input: `N ROOM`, then `weight value` for each item.

use std::fmt;

use super::WORDS;
use crate::prelude::*;

pub(super) const MOST_ITEMS: usize = 40;
pub(super) const HEAVIEST: usize = 1_000_000_000;

/// Forty of these still fit an `i32`.
pub(super) const DEAREST: usize = 10_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Item {
    pub weight: u64,
    pub value: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Bag {
    pub(super) room: u64,
    pub(super) items: Vec<Item>,
}

impl Bag {
    /// Weights and values at random, and room for half the weight.
    pub(super) fn random(random: &mut Random, count: usize, weight: usize, value: usize) -> Self {
        let mut up_to = |most| random.within(1..=most) as u64;
        let item = |_| Item { weight: up_to(weight), value: up_to(value) };
        Self::with_room_for_half((0..count).map(item).collect())
    }

    pub(super) fn full_size(random: &mut Random, weight: usize) -> Self {
        Self::random(random, MOST_ITEMS, weight, DEAREST)
    }

    /// The same weights doubled, each item worth its weight. The odd room can never be filled.
    pub(super) fn evened(&self) -> Self {
        let even = |item: &Item| Item { weight: 2 * item.weight, value: 2 * item.weight };
        Self::with_room_for_half(self.items.iter().map(even).collect())
    }

    fn with_room_for_half(items: Vec<Item>) -> Self {
        let half = items.iter().map(|item| item.weight).sum::<u64>() / 2;
        Self { room: (half | 1).min(HEAVIEST as u64), items }
    }
}

impl Problem for Bag {
    const NAME: &'static str = "knapsack";
    const GOAL: Goal = Goal::Maximise;
    const FAMILIES: &'static [Family<Self>] = &[
        Family { name: "small", make: |random| Self::random(random, 8, 20, 20) },
        Family { name: "random", make: |random| Self::full_size(random, HEAVIEST / 10) },
        Family { name: "heavy", make: |random| Self::full_size(random, HEAVIEST) },
        Family { name: "even", make: |random| Self::random(random, 16, 100, 1).evened() },
    ];
}

impl Format for Bag {
    fn begin(header: &[u32], _: Option<&Self>) -> Result<(Self, usize), Text> {
        let &[count, room] = header else { return Err(text!("header", count = header.len())) };
        check_range("N", count as usize, 1, MOST_ITEMS)?;
        check_range("ROOM", room as usize, 1, HEAVIEST)?;
        Ok((Self { room: room.into(), items: Vec::new() }, count as usize))
    }

    fn add_line(&mut self, numbers: &[u32]) -> Result<(), Text> {
        let &[weight, value] = numbers else { return Err(text!("item", count = numbers.len())) };
        check_range("WEIGHT", weight as usize, 1, HEAVIEST)?;
        check_range("VALUE", value as usize, 1, DEAREST)?;
        self.items.push(Item { weight: weight.into(), value: value.into() });
        Ok(())
    }

    fn too_few(header: usize, promised: usize, read: usize) -> Text {
        text!("too-few-items", header, promised, read)
    }
}

impl fmt::Display for Bag {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{} {}", self.items.len(), self.room)?;
        self.items.iter().try_for_each(|item| writeln!(out, "{} {}", item.weight, item.value))
    }
}
