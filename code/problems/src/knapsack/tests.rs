use pruning_search::read_inline;

use super::board::Item;
use super::draw::STAGES;
use super::search::Plan;
use super::{Bag, Knapsack};
use crate::prelude::*;

/// The weight and the value of the items at these indices.
fn totals(bag: &Bag, taken: impl Iterator<Item = usize>) -> (u64, u64) {
    taken.map(|index| bag.items[index]).fold((0, 0), |(w, v), it| (w + it.weight, v + it.value))
}

#[test]
fn every_search_equals_brute_force_and_the_witness_fits() {
    for case in hunt::<Knapsack>(1).take(1000) {
        let (bag, count) = (&case.board, case.board.items.len());
        let set = |set: u32| totals(bag, (0..count).filter(|index| set >> index & 1 == 1));
        let fitting = (0..1 << count).map(set).filter(|&(weight, _)| weight <= bag.room);
        let best = fitting.map(|(_, value)| value).max().unwrap();
        for (name, plan) in STAGES {
            assert_eq!(plan.run(bag).0 as u64, best, "{name} on {bag}");
        }
        let (weight, value) = totals(bag, case.solution.witness.iter().map(|at| at.row - 1));
        assert!(
            weight <= bag.room && value == best && case.solution.answer as u64 == best,
            "{bag}"
        );
    }
}

#[test]
fn the_stages_take_the_nodes_that_the_page_speaks_of() {
    let random = Bag::random(&mut Random::new(1), 20, 100, 100);
    let nodes = |bag: &Bag| STAGES.map(|(_, plan)| plan.run(bag).1);
    assert_eq!(nodes(&random), [1_279_780, 113_631, 22_710, 60]);
    assert_eq!(nodes(&random.evened()), [1_279_780, 685_298, 685_298, 685_298]);
}

#[test]
fn the_suite_catches_a_bound_or_an_order_that_is_nearly_right() {
    let plans = [
        Plan {
            bound: |items, room| (Plan::BEST.bound)(&items[..items.len().min(10)], room),
            ..Plan::BEST
        },
        Plan {
            bound: |items, room| (Plan::BEST.bound)(items, room) * 99_999 / 100_000,
            ..Plan::BEST
        },
        Plan {
            order: |items| items.sort_by_key(|it| !(it.value * 10_000 / it.weight)),
            ..Plan::BEST
        },
    ];
    let lures: Vec<_> =
        cases::<Knapsack>().into_iter().filter(|it| it.name.starts_with("lure")).collect();
    for (index, plan) in plans.into_iter().enumerate() {
        assert!(lures.iter().any(|it| plan.run(&it.board).0 != it.solution.answer), "{index}");
    }
}

#[test]
fn the_reference_answers_where_no_bound_helps() {
    let bag = Bag::random(&mut Random::new(1), 40, 100, 1).evened();
    assert_eq!(Knapsack::reference(&bag).answer as u64, bag.room - 1);
}

#[test]
fn a_bad_bag_is_refused_with_its_line() {
    for (input, cause) in [
        ("41 9/1 1", "line 1: N is 41"),
        ("1 9 9/1 1", "line 1: expected N and ROOM"),
        ("2 9/1 1/0 1", "line 3: WEIGHT is 0"),
        ("1 9/1 10000001", "line 2: VALUE is 10000001"),
        ("1 9/1 1 1", "line 2: an item is"),
        ("2 9/1 1", "promises 2 items"),
    ] {
        let error = read_inline::<Bag>(input).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_suite_catches_a_float_in_the_order_or_the_bound_on_several_cases() {
    fn density(item: &Item) -> f32 {
        item.value as f32 / item.weight as f32
    }
    fn bound(items: &[Item], room: u64) -> u64 {
        let (mut room, mut value) = (room as f32, 0.0);
        for item in items {
            value += density(item) * room.min(item.weight as f32);
            room = (room - item.weight as f32).max(0.0);
        }
        value as u64
    }
    let order = |items: &mut [Item]| items.sort_by(|a, b| density(b).total_cmp(&density(a)));
    let small: Vec<_> = cases::<Knapsack>().into_iter().filter(|it| it.is_small()).collect();
    for plan in [Plan { order, ..Plan::BEST }, Plan { bound, ..Plan::BEST }] {
        let caught = small.iter().filter(|it| plan.run(&it.board).0 != it.solution.answer).count();
        assert!(caught >= 2, "{caught} of {}", small.len());
    }
}
