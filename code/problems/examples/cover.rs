//! Prints a problem's `covering.txt`: few boards that between them show every arrangement found.
//!
//! `cargo run --release --example cover -- PROBLEM > boards.txt`, then move the file into place.

use std::collections::{BTreeMap, BTreeSet};

use pruning_checks::suite::{Arrangement, Coverage, Judged, facing};
use pruning_problems::{ProblemName, with_problem};
use pruning_search::random::Random;
use pruning_search::write_inline;

/// The boards kept for each arrangement, for the choice at the end.
const KEPT: usize = 60;

fn main() -> Result<(), &'static str> {
    let name = std::env::args().nth(1).and_then(|name| ProblemName::find(&name));
    let covered = name.and_then(|name| with_problem!(name, P => P::COVERAGE.map(cover::<P>)));
    covered.ok_or("name a problem whose suite is built by coverage")
}

fn cover<P: Judged>(coverage: Coverage<P::Board>) {
    let Coverage { sample, samples, arrangements, mirrored, size, .. } = coverage;
    let random = &mut Random::new(1);
    let mut seen: BTreeMap<Arrangement, usize> = BTreeMap::new();
    let mut pool: Vec<P::Board> = Vec::new();
    for board in std::iter::repeat_with(|| sample(random)).take(samples) {
        let shown = BTreeSet::from_iter(arrangements(&board));
        if shown.iter().any(|one| seen.get(one).is_none_or(|&count| count < KEPT)) {
            shown.iter().for_each(|&one| *seen.entry(one).or_default() += 1);
            pool.push(board);
        }
    }

    let facing = |board: &P::Board| {
        facing::<P>(board).into_iter().take(if mirrored { usize::MAX } else { 1 })
    };
    let with_shown = |board: P::Board| {
        let faces = facing(&board).map(|face| arrangements(&face)).enumerate();
        let shown = faces.flat_map(|(way, all)| all.into_iter().map(move |one| (way, one)));
        (board.clone(), BTreeSet::from_iter(shown))
    };
    let mut pool: Vec<_> = pool.iter().flat_map(facing).map(with_shown).collect();

    // A rare arrangement weighs more, and a board that is quick to search is preferred.
    let worth = |(board, shown): &(P::Board, BTreeSet<(usize, Arrangement)>)| {
        let weight: usize =
            shown.iter().map(|(_, one)| 1000 + 100_000 / seen.get(one).unwrap_or(&1)).sum();
        weight * 1000 / (100 + size(board))
    };
    let mut chosen = Vec::new();
    while let Some((board, shown)) = pool.iter().max_by_key(|it| worth(it)).cloned() {
        chosen.push(board);
        pool.retain_mut(|(_, other)| {
            other.retain(|one| !shown.contains(one));
            !other.is_empty()
        });
    }
    chosen.sort_by_key(size);
    chosen.iter().for_each(|board| println!("{}", write_inline(board)));
    eprintln!("{} boards show {} arrangements", chosen.len(), seen.len());
}
