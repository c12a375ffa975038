//! The knapsack's suite. A case of more than 20 items is random, as the practice page promises.

use super::board::{Bag, DEAREST, HEAVIEST, Item, MOST_ITEMS};
use super::search::{Plan, by_halves};
use super::{Knapsack, slips};
use crate::prelude::*;

/// The densest items lead away from the best load, each time in another way.
const LURES: &[(&str, &str)] = &[
    (
        "skip-all-but-one",
        "12 100/51 52/52 53/53 54/54 55/55 56/56 57/57 58/58 59/59 60/60 61/61 62/100 100",
    ),
    ("take-all-but-one", "12 55/6 7/5 5/5 5/5 5/5 5/5 5/5 5/5 5/5 5/5 5/5 5/5 5"),
    ("same-room-more-value", "5 18/9 13/6 7/2 4/14 15/11 20"),
    ("tiny-densities", "3 1000000000/1000000000 1/1000000000 1/1000000000 5"),
    // As a `float`, these densities cannot be told apart.
    (
        "close-densities",
        "4 149999954/149999998 10000000/149999924 9999994/149999954 9999996/149999913 9999995",
    ),
    (
        "close-densities-again",
        "4 609999858/609999680 9999994/609999602 9999994/609999698 9999996/609999858 9999997",
    ),
    ("wins-by-one", "2 2/1 9999999/2 10000000"),
];

impl Judged for Knapsack {
    const SMALL: usize = 12;

    const SLIPS: &'static [Trap<Self>] = slips::TRAPS;
    const MIRRORS: &'static [&'static str] = &["reversed"];

    /// It gives no witness. Beyond 20 items the sets are too many to try, so it bounds them.
    fn oracle(bag: &Bag) -> Solution {
        let plan = if bag.items.len() <= 20 { Plan::PLAIN } else { Plan::BEST };
        Solution::new(plan.run(bag).0, &[])
    }

    fn reference(bag: &Bag) -> Solution {
        by_halves(bag)
    }

    /// Takes items away, then lowers all the weights or values together, then each number alone.
    fn simpler(bag: &Bag) -> impl Iterator<Item = Bag> {
        let mut simpler = Vec::new();
        let mut edit = |change: &dyn Fn(&mut Bag)| {
            let mut changed = bag.clone();
            change(&mut changed);
            simpler.extend((changed != *bag && !changed.items.is_empty()).then_some(changed));
        };
        bites(bag.items.len()).for_each(|bite| edit(&|bag| drop(bag.items.drain(bite.clone()))));
        let lowerings: [fn(&mut u64); 4] = [
            |number| *number = number.div_ceil(100),
            |number| *number = number.div_ceil(2),
            |number| *number -= *number / 8,
            |number| *number -= u64::from(*number > 1),
        ];
        for lower in lowerings {
            edit(&|bag| {
                lower(&mut bag.room);
                bag.items.iter_mut().for_each(|item| lower(&mut item.weight));
            });
            edit(&|bag| bag.items.iter_mut().for_each(|item| lower(&mut item.value)));
        }
        for lower in lowerings {
            edit(&|bag| lower(&mut bag.room));
            for index in 0..bag.items.len() {
                edit(&|bag| lower(&mut bag.items[index].weight));
                edit(&|bag| lower(&mut bag.items[index].value));
            }
        }
        simpler.into_iter()
    }

    fn other_cases(cases: &mut Cases<Self>) {
        let alike =
            |count, room, weight, value| Bag { room, items: vec![Item { weight, value }; count] };
        let (heaviest, dearest) = (HEAVIEST as u64, DEAREST as u64);
        let all_fit = Bag::full_size(&mut Random::new(1), HEAVIEST / MOST_ITEMS);
        cases.add("edge-smallest", alike(1, 1, 1, 1));
        cases.add("edge-nothing-fits", alike(3, 4, 5, 9));
        cases.add("edge-twins", alike(9, 13, 3, 4));
        cases.add("edge-largest-numbers", alike(5, heaviest, heaviest, dearest));
        cases.add("edge-all-fit", Bag { room: heaviest, ..all_fit });
        for (name, bag) in LURES {
            cases.add(format!("lure-{name}-reversed"), Self::mirrors(&fixed(bag)).remove(0));
            cases.add(format!("lure-{name}"), fixed(bag));
        }
        let mut random = Random::new(2);
        cases.numbered("mixed", (1..=40).map(|_| Self::hunted(&mut random)));
        cases.numbered("fine", (1..=48).map(|number| fine(&mut random, number)));
        for family in Self::FAMILIES {
            cases.numbered(family.name, (1..=3).map(|seed| family.board(seed)));
        }
    }

    fn mirrors(bag: &Bag) -> Vec<Bag> {
        vec![Bag { items: bag.items.iter().rev().copied().collect(), ..*bag }]
    }

    fn forms(bag: &Bag) -> Vec<(&'static str, Bag)> {
        let dearer = |item: &Item| Item { value: (item.value * 1000).min(DEAREST as u64), ..*item };
        vec![("dearer", Bag { items: bag.items.iter().map(dearer).collect(), ..*bag })]
    }

    /// In half of them each value is close to its weight, so that packings come close too.
    fn hunted(random: &mut Random) -> Bag {
        let (count, most) = (random.within(2..=12), random.within(3..=30));
        let mut bag = Bag::random(random, count, most, most);
        bag.room = random.within(1..=2 * bag.room as usize) as u64;
        if random.within(0..=1) == 0 {
            bag.items.iter_mut().for_each(|item| item.value = item.weight + item.value % 3);
        }
        bag
    }

    fn bulk(bag: &Bag) -> usize {
        bag.items.len()
    }

    fn hard_board() -> Bag {
        Bag::random(&mut Random::new(1), 10, 10, 1).evened()
    }
}

/// Numbers near their limits, and loads that differ only in the last digit. A `float` holds seven
/// digits, so it cannot tell their densities, their sums or their weights apart.
fn fine(random: &mut Random, number: usize) -> Bag {
    let count = random.within(5..=10);
    let taken = random.within(2..=count - 2) as u64;
    let heaviest = if number.is_multiple_of(2) { DEAREST as u64 } else { HEAVIEST as u64 / taken };
    let item = |_| {
        let less = random.within(0..=12) as u64;
        Item { weight: heaviest - less, value: DEAREST as u64 - less - random.within(0..=1) as u64 }
    };
    let items = (0..count).map(item).collect();
    Bag { room: taken * (heaviest - random.within(3..=6) as u64), items }
}
