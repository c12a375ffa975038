//! Branch and bound, as the practice page teaches it, and the reference, which no input slows.
//!
//! A witness has a place in column 1 for each item taken, in the row of its number.

use super::board::{Bag, Item};
use crate::prelude::*;

/// How to search. The stages of the practice page and most slips are changes to [`Plan::BEST`].
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub order: fn(&mut [Item]),
    /// What the remaining items are hoped to add in the remaining room.
    pub bound: fn(&[Item], u64) -> u64,
}

impl Plan {
    /// Tries every set that fits.
    pub const PLAIN: Self = Self { order: |_| {}, bound: |_, _| u64::MAX / 2 };

    pub const BEST: Self = Self { order: densest_first, bound: sawn_to_fit };

    /// The best value, and the nodes.
    pub fn run(self, bag: &Bag) -> (i32, u64) {
        let mut items = bag.items.clone();
        (self.order)(&mut items);
        let mut search = Search { plan: self, best: 0, nodes: 0 };
        search.explore(&items, bag.room, 0);
        (search.best as i32, search.nodes)
    }
}

/// Cross-multiplying keeps it in whole numbers.
pub(super) fn densest_first(items: &mut [Item]) {
    items.sort_by(|a, b| (b.value * a.weight).cmp(&(a.value * b.weight)));
}

/// An upper bound only if the items are sorted by density.
fn sawn_to_fit(items: &[Item], mut room: u64) -> u64 {
    let mut value = 0;
    for item in items {
        if item.weight > room {
            return value + item.value * room / item.weight;
        }
        room -= item.weight;
        value += item.value;
    }
    value
}

struct Search {
    plan: Plan,
    best: u64,
    nodes: u64,
}

impl Search {
    fn explore(&mut self, items: &[Item], room: u64, value: u64) {
        self.nodes += 1;
        self.best = self.best.max(value);
        let [item, rest @ ..] = items else { return };
        if value + (self.plan.bound)(items, room) <= self.best {
            return;
        }
        if item.weight <= room {
            self.explore(rest, room - item.weight, value + item.value);
        }
        self.explore(rest, room, value);
    }
}

/// Some of the items, with a bit in `set` for each.
#[derive(Clone, Copy, Default)]
struct Load {
    weight: u64,
    value: u64,
    set: u64,
}

/// Lists the worthwhile loads of each half of the items, and matches the two lists.
pub(super) fn by_halves(bag: &Bag) -> Solution {
    let (half, all) = (bag.items.len() / 2, bag.items.len());
    let (firsts, seconds) = (loads(bag, 0..half), loads(bag, half..all));
    let completed = firsts.iter().map(|first| {
        let fitting = seconds.partition_point(|second| first.weight + second.weight <= bag.room);
        let second = seconds[fitting - 1];
        (first.value + second.value, first.set | second.set)
    });
    let (value, set) = completed.max().expect("the empty load fits");
    let taken = (0..all).filter(|index| set >> index & 1 == 1);
    Solution::new(value as i32, &Vec::from_iter(taken.map(|index| Place::new(index + 1, 1))))
}

/// Lightest first, each worth more than the one before.
fn loads(bag: &Bag, items: std::ops::Range<usize>) -> Vec<Load> {
    let mut loads = vec![Load::default()];
    for index in items {
        let Item { weight, value } = bag.items[index];
        let with_item = |load: &Load| Load {
            weight: load.weight + weight,
            value: load.value + value,
            set: load.set | 1 << index,
        };
        let heavier: Vec<Load> = loads.iter().map(with_item).collect();
        loads.extend(heavier.into_iter().filter(|load| load.weight <= bag.room));
        loads.sort_by_key(|load| load.weight);
        loads.dedup_by(|later, earlier| later.value <= earlier.value);
    }
    loads
}
