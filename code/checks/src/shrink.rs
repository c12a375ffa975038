//! Making a failing board as small as it will go.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::ops::Range;

use pruning_search::{Place, Problem};

use crate::suite::Judged;

/// Which boards shrinking may pass through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limits {
    /// Only those within the judge's ranges.
    Judge,
    /// Any that the steps accept.
    Any,
}

/// Simplifies a board that `fails` until none of its [simpler](Judged::simpler) boards does.
///
/// A call of `fails` may start a process, so no board is asked about twice.
pub fn shrink<P: Judged>(
    mut board: P::Board,
    limits: Limits,
    mut fails: impl FnMut(&P::Board) -> bool,
) -> P::Board {
    // A hash stands in for a board, which may be megabytes.
    let mut asked = HashSet::new();
    loop {
        let simpler = P::simpler(&board)
            .filter(|simpler| limits == Limits::Any || simpler.within_judge_limits())
            .find(|simpler| asked.insert(asked.hasher().hash_one(simpler)) && fails(simpler));
        match simpler {
            Some(simpler) => board = simpler,
            None => return board,
        }
    }
}

/// Stretches of `0..len` to take away: halves, then quarters, and so on down to single items.
pub fn bites(len: usize) -> impl Iterator<Item = Range<usize>> {
    let halve = |&size: &usize| (size > 1).then(|| size.div_ceil(2));
    std::iter::successors(Some(len.div_ceil(2).max(1)), halve)
        .flat_map(move |size| (0..len).step_by(size).map(move |start| start..len.min(start + size)))
}

/// A rectangle less one bite of its rows or of its columns: its size, and where each place was.
pub fn crops(rows: usize, cols: usize) -> Vec<(usize, usize, impl Fn(Place) -> Place)> {
    let old = |new: usize, gone: &Range<usize>| new + gone.len() * usize::from(new > gone.start);
    let crop = |(down, across): (Range<usize>, Range<usize>)| {
        let (rows, cols) = (rows - down.len(), cols - across.len());
        (rows, cols, move |at: Place| Place::new(old(at.row, &down), old(at.col, &across)))
    };
    bites(rows).map(|it| (it, 0..0)).chain(bites(cols).map(|it| (0..0, it))).map(crop).collect()
}
