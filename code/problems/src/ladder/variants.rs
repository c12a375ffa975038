//! The forms that one mistake takes in different programs.

use super::faulty::{Bound, Skip, by_gap, fewest, found, never_undone, skipping, with_cut};
use super::wrong::{inversions, misplaced, odd_gaps};
use super::{Ladders, WORDS};
use crate::prelude::*;

type FixedCut = fn(&Ladder, usize) -> bool;

pub(super) fn of(trap: &str) -> Vec<Variant<Ladder>> {
    fn to_cap(ladder: &Ladder) -> usize {
        ladder.cap() - ladder.added().len()
    }
    let cuts: &[FixedCut] = match trap {
        "odd-gaps-left" => &[|ladder, left| odd_gaps(ladder) > left],
        "odd-gaps-depth" => &[|ladder, _| odd_gaps(ladder) > to_cap(ladder)],
        "odd-gaps-start" => &[|ladder, _| odd_gaps(ladder) > ladder.cap()],
        "inversions" => &[|it, left| inversions(it) > left, |it, _| inversions(it) > to_cap(it)],
        "misplaced" => &[
            |ladder, left| misplaced(ladder) > left,
            |ladder, left| misplaced(ladder) > left + 1,
            |ladder, _| misplaced(ladder) > ladder.cap(),
            |ladder, _| misplaced(ladder) > to_cap(ladder) + 1,
        ],
        "no-undo" => return without_undo(),
        _ => return slips(trap),
    };
    // A program may test its cut everywhere, or not at the leaves, or not at the root, or only there.
    let sites: [fn(bool, bool) -> bool; 5] = [
        |_, _| true,
        |_, leaf| !leaf,
        |root, _| !root,
        |root, leaf| !root && !leaf,
        |root, _| root,
    ];
    let variant = |(cut, site): (FixedCut, fn(bool, bool) -> bool)| {
        let fires =
            move |it: &Ladder, left| site(it.added().is_empty(), left == 0) && cut(it, left);
        Box::new(move |ladder: &Ladder| with_cut(ladder, &fires)) as Variant<Ladder>
    };
    cuts.iter().flat_map(|&cut| sites.map(|site| (cut, site))).map(variant).collect()
}

fn without_undo() -> Vec<Variant<Ladder>> {
    use Bound::{BestBeforeTheCheck, BestBeforeTheLoop, Cap, Rounds, RoundsCheckedAtEveryNode};

    let bounds = [Rounds, RoundsCheckedAtEveryNode, Cap, BestBeforeTheCheck, BestBeforeTheLoop];
    let orders: [fn(&Ladder) -> Vec<Place>; 2] = [Ladder::free_places, by_gap];
    let forms =
        |bound| orders.map(|by| Box::new(move |it: &_| never_undone(it, &by(it), bound)) as _);
    bounds.into_iter().flat_map(forms).collect()
}

fn slips(trap: &str) -> Vec<Variant<Ladder>> {
    let models: &[Slip<Ladder>] = match trap {
        "overwritten" => &[
            |ladder| found(ladder, &by_gap(ladder)).1,
            // Skipping a place before taking it meets the solutions in the opposite order.
            |ladder| found(ladder, &ladder.free_places()).0,
        ],
        "first-found" => &[|ladder| found(ladder, &by_gap(ladder)).0],
        "kept-start" => &[
            |ladder| fewest(ladder, |last, at| last.is_none_or(|last| at.col > last.col)),
            |ladder| fewest(ladder, |last, at| last.is_none_or(|last| at.col > last.col + 1)),
        ],
        "skip-loop" => &[
            |ladder| skipping(ladder, Skip { in_rounds: true, stops_at_own_gap: false }),
            |ladder| skipping(ladder, Skip { in_rounds: true, stops_at_own_gap: true }),
            |ladder| skipping(ladder, Skip { in_rounds: false, stops_at_own_gap: false }),
            |ladder| skipping(ladder, Skip { in_rounds: false, stops_at_own_gap: true }),
        ],
        "swapped-sides" => &[
            |ladder| fewest(ladder, |_, place| place.row <= ladder.lines()),
            |ladder| fewest(ladder, |_, place| place.col < ladder.rows()),
            |ladder| fewest(ladder, |_, place| place.row <= ladder.given()),
            |ladder| fewest(ladder, |_, place| place.col < ladder.given()),
        ],
        _ => &[],
    };
    models.iter().map(|&model| Box::new(model) as Variant<Ladder>).collect()
}

/// What a ladder program's outputs may have in common.
pub(super) fn pattern(seen: &[Sighting<Ladders>]) -> Option<Pattern> {
    let adds_none = (1..=3).all(|rungs| seen.iter().any(|one| one.right == rungs))
        && seen.iter().all(|one| one.printed == if one.right == 0 { 0 } else { -1 });
    let no_rung = || Pattern { name: "no-rung", mistake: text!("no-rung"), covers: &["misplaced"] };
    let is_a_size = |ladder: &Ladder, size: i64| {
        let other = |it: &Ladder, left: usize| (it.added().len() + left) as i64 != size;
        i64::from(with_cut(ladder, &other)) == size
    };
    (adds_none.then(no_rung).or_else(|| no_minus_one(seen)))
        .or_else(|| not_the_best(seen, is_a_size, &["first-found"]))
}
