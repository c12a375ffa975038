//! Searches with a fault in them, which give what a mistaken program prints.

use crate::prelude::*;

/// A test that gives up on a ladder, with so many rungs left in the round.
type Cut<'a> = &'a dyn Fn(&Ladder, usize) -> bool;

/// The answer, if a rung may go only where `allowed(the rung before, place)` says.
pub(super) fn fewest(ladder: &Ladder, allowed: impl Fn(Option<Place>, Place) -> bool) -> i32 {
    with_cut(ladder, &|ladder, _| match ladder.added() {
        [] => false,
        [before @ .., last] => !allowed(before.last().copied(), *last),
    })
}

pub(super) fn by_gap(ladder: &Ladder) -> Vec<Place> {
    let mut places = ladder.free_places();
    places.sort_by_key(|place| place.col);
    places
}

/// The answer of a search in rounds that has this `cut`.
pub(super) fn with_cut(ladder: &Ladder, cut: Cut) -> i32 {
    fn add(ladder: &mut Ladder, places: &[Place], left: usize, cut: Cut) -> bool {
        match left {
            _ if cut(ladder, left) => false,
            0 => ladder.is_solved(),
            _ => each_next(ladder, places, &mut |ladder, rest| add(ladder, rest, left - 1, cut)),
        }
    }
    let places = ladder.free_places();
    first_round(ladder, |&rungs| add(&mut ladder.clone(), &places, rungs, cut))
}

/// Loops by gap, then by row, and both start again one before the last rung.
pub(super) fn restarted(ladder: &Ladder) -> i32 {
    fn add(ladder: &mut Ladder, places: &[Place], left: usize) -> bool {
        let last = ladder.added().last().copied().unwrap_or_default();
        let is_open = |at: &Place| at.row + 1 >= last.row && at.col + 1 >= last.col;
        match left {
            0 => ladder.is_solved(),
            _ => places.iter().filter(|at| is_open(at)).any(|&at| {
                each_next(ladder, &[at], &mut |ladder, _| add(ladder, places, left - 1))
            }),
        }
    }
    let places = by_gap(ladder);
    first_round(ladder, |&rungs| add(&mut ladder.clone(), &places, rungs))
}

/// The sizes of the first and of the last solution that a loop over `places` comes to.
pub(super) fn found(ladder: &Ladder, places: &[Place]) -> (i32, i32) {
    fn add(ladder: &mut Ladder, places: &[Place], sizes: &mut Vec<i32>) -> bool {
        if ladder.is_solved() {
            sizes.push(ladder.added().len() as i32);
        } else if ladder.added().len() < ladder.cap() {
            each_next(ladder, places, &mut |ladder, rest| add(ladder, rest, sizes));
        }
        false
    }
    let mut sizes = Vec::new();
    add(&mut ladder.clone(), places, &mut sizes);
    (*sizes.first().unwrap_or(&-1), *sizes.last().unwrap_or(&-1))
}

#[derive(Clone, Copy)]
pub(super) struct Skip {
    pub in_rounds: bool,
    pub stops_at_own_gap: bool,
}

/// After each rung that it tries, the program moves down its gap to the next rung beside it. With
/// no such rung, it runs off the board. The answer is right if it is found before that.
pub(super) fn skipping(ladder: &Ladder, skip: Skip) -> i32 {
    /// `Err` ends the program, with what it printed.
    fn add(ladder: &mut Ladder, rungs: usize, skip: Skip) -> Result<(), i32> {
        let added = ladder.added().len();
        if ladder.is_solved() && (added == 0 || skip.in_rounds) {
            return Err(added as i32);
        }
        if added == rungs || ladder.is_solved() {
            return Ok(());
        }
        for gap in 1..ladder.lines() {
            let mut row = 1;
            while row <= ladder.rows() {
                if ladder.is_free(Place::new(row, gap)) {
                    ladder.put(Place::new(row, gap));
                    add(ladder, rungs, skip)?;
                    ladder.undo();
                    let has = |row, gap| ladder.has_rung(Place::new(row, gap));
                    let stops = |&row: &usize| {
                        has(row, gap - 1)
                            || has(row, gap + 1)
                            || skip.stops_at_own_gap && has(row, gap)
                    };
                    row = (row..=ladder.rows()).find(stops).ok_or(CRASHED)?;
                }
                row += 1;
            }
        }
        Ok(())
    }
    let mut rounds = if skip.in_rounds { 0 } else { ladder.cap() }..=ladder.cap();
    let ended = rounds.try_for_each(|rungs| add(&mut ladder.clone(), rungs, skip));
    ended.err().unwrap_or_else(|| fewest(ladder, |_, _| true))
}

/// How a search is bounded, which decides what is on the board when it never takes a rung back.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bound {
    Rounds,
    RoundsCheckedAtEveryNode,
    Cap,
    BestBeforeTheCheck,
    BestBeforeTheLoop,
}

/// Every place before the last rung is taken or blocked by then, so where a loop begins is no matter.
pub(super) fn never_undone(ladder: &Ladder, places: &[Place], bound: Bound) -> i32 {
    struct Search<'a> {
        ladder: Ladder,
        places: &'a [Place],
        bound: Bound,
        best: usize,
    }

    fn add(it: &mut Search, from: usize, depth: usize, most: usize) {
        if it.bound == Bound::BestBeforeTheCheck && depth >= it.best {
            return;
        }
        if (it.bound != Bound::Rounds || depth == most) && it.ladder.is_solved() {
            it.best = it.best.min(depth);
        } else if depth < most && (it.bound != Bound::BestBeforeTheLoop || depth + 1 < it.best) {
            for index in from..it.places.len() {
                if it.ladder.is_free(it.places[index]) {
                    it.ladder.put(it.places[index]);
                    add(it, index + 1, depth + 1, most);
                }
            }
        }
    }

    let (cap, none) = (ladder.cap(), ladder.cap() + 1);
    let mut search = Search { ladder: ladder.clone(), places, bound, best: none };
    let in_rounds = matches!(bound, Bound::Rounds | Bound::RoundsCheckedAtEveryNode);
    let found = (if in_rounds { 0 } else { cap }..=cap).any(|most| {
        add(&mut search, 0, 0, most);
        search.best < none
    });
    if found { search.best as i32 } else { -1 }
}

/// Puts each free one of `places` in turn, until `then` is content with the places after it.
fn each_next(
    ladder: &mut Ladder,
    places: &[Place],
    then: &mut dyn FnMut(&mut Ladder, &[Place]) -> bool,
) -> bool {
    places.iter().enumerate().any(|(index, &place)| {
        ladder.is_free(place) && {
            ladder.put(place);
            let done = then(ladder, &places[index + 1..]);
            ladder.undo();
            done
        }
    })
}

/// Only rounds with the parity of the given rungs can succeed.
fn first_round(ladder: &Ladder, succeeds: impl FnMut(&usize) -> bool) -> i32 {
    (ladder.given() % 2..=ladder.cap()).step_by(2).find(succeeds).map_or(-1, |rungs| rungs as i32)
}
