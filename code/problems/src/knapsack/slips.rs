//! Mistakes in a knapsack program: greed, a bound that is none, and what fits.

use std::cmp::Reverse;

use super::Knapsack;
use super::board::{Bag, Item};
use super::search::{Plan, densest_first};
use crate::prelude::*;

pub(super) const TRAPS: &[Trap<Knapsack>] = &[
    Trap::slip("greedy-value", "3 10/9 8/4 5/5 5", |bag: &Bag| {
        greedy(bag, |items| items.sort_by_key(|item| Reverse(item.value)))
    }),
    Trap::slip("greedy-density", "2 11/1 2/11 9", |bag: &Bag| greedy(bag, densest_first)),
    Trap::slip("unsorted-bound", "3 1/1 1/1 1/1 5", |bag: &Bag| {
        Plan { order: Plan::PLAIN.order, ..Plan::BEST }.run(bag).0
    }),
    Trap::slip("rounded-density", "3 6/6 2/6 1/6 5", |bag: &Bag| {
        let order = |items: &mut [Item]| items.sort_by_key(|it| Reverse(it.value / it.weight));
        Plan { order, ..Plan::BEST }.run(bag).0
    }),
    Trap::slip("unsawn-bound", "4 10/7 14/6 11/5 9/5 9", |bag: &Bag| {
        Plan { bound: whole_items, ..Plan::BEST }.run(bag).0
    }),
    Trap::slip("no-exact-fit", "1 5/5 7", |bag: &Bag| {
        Plan::BEST.run(&Bag { room: bag.room - 1, ..bag.clone() }).0
    }),
    Trap::slip("last-item", "2 9/4 3/4 2", |bag: &Bag| {
        Plan::BEST.run(&Bag { items: bag.items[..bag.items.len() - 1].into(), ..*bag }).0
    }),
    Trap::varied("item-twice", "2 7/2 3/6 4"),
    Trap::varied("overflow", "3 1000000000/600000000 9000000/500000000 6000000/500000000 6000000"),
];

fn greedy(bag: &Bag, order: fn(&mut [Item])) -> i32 {
    let mut items = bag.items.clone();
    order(&mut items);
    whole_items(&items, bag.room) as i32
}

/// Takes each item in turn, if it fits.
fn whole_items(items: &[Item], mut room: u64) -> u64 {
    let mut take = |item: &&Item| room.checked_sub(item.weight).map(|rest| room = rest).is_some();
    items.iter().filter(&mut take).map(|item| item.value).sum()
}
