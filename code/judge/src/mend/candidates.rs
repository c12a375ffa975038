//! Which edits to try together. Each is known by its place in the list of all.

use std::collections::BTreeMap;

use super::edits::is_deletion;
use crate::edit::Change;
use crate::source::Role;

/// How many failed cases each single edit is aimed at.
const AIMS: usize = 4;

/// Twins are at most this many lines apart.
const NEAR: usize = 4;

/// A slip that can be made in more places than this is not taken to have been made in all.
const MOST_ALIKE: usize = 6;

fn fits(edits: &[Change], chosen: &[usize]) -> bool {
    let clashes =
        |at: usize| chosen[..at].iter().any(|&it| edits[it].edit.overlaps(&edits[chosen[at]].edit));
    !(0..chosen.len()).any(clashes)
}

/// Candidates that are tried together, first on the failed case at `target`.
pub struct Lot {
    /// The lowest goes first, so that a longer mend is not found where there is a shorter.
    pub rank: (usize, usize),
    pub candidates: Vec<Vec<usize>>,
    pub target: usize,
}

/// The ways to go on from the `first` edits, of which so many were `made` to other things than prints.
/// They leave some failed cases wrong, as others have that were gone on from so many `times`.
pub fn lots_from(
    edits: &[Change],
    (first, made): (&[usize], usize),
    left: &[usize],
    times: usize,
) -> Vec<Lot> {
    let all = (0..edits.len()).map(|it| [first, &[it]].concat()).filter(|it| fits(edits, it));
    let lot = |rank, candidates, at| Lot { rank: (rank, left.len()), candidates, target: left[at] };
    if made == 0 {
        // A first edit need not mend the counterexample, so later lots aim at other cases.
        let (all, step): (Vec<_>, _) = (all.collect(), left.len().div_ceil(AIMS));
        let aim = |at| lot(if at == 0 { 0 } else { 3 }, all.clone(), at);
        return (0..left.len())
            .step_by(step)
            .map(aim)
            .chain([lot(2, twins(edits, first), 0)])
            .collect();
    }
    // The counterexample, being the smallest, is the likeliest to need every edit at once.
    let at = (left.len() / 2).min(1 + times * left.len());
    // A slip that has been made once is likely to have been made again.
    let (same, others) =
        all.partition(|it| edits[it[first.len() - 1]].slip() == edits[it[first.len()]].slip());
    vec![lot(0, same, at), lot(if made == 1 { 1 + times } else { 4 }, others, at)]
}

/// One slip made twice or everywhere, or two names or numbers in each other's places: no edit helps alone.
fn twins(edits: &[Change], first: &[usize]) -> Vec<Vec<usize>> {
    let lines: Vec<usize> = edits.iter().map(|it| it.node.line()).collect();
    let mut alike: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (place, change) in edits.iter().enumerate() {
        alike.entry((change.size, change.slip())).or_default().push(place);
    }
    let mut twins = Vec::new();
    for (&(size, (old, new)), places) in &alike {
        let is_near = |pair: &Vec<usize>| lines[pair[0]].abs_diff(lines[pair[1]]) <= NEAR;
        let reversed = alike.get(&(size, (new, old))).filter(|_| old < new).into_iter().flatten();
        let crossed = reversed.flat_map(|&one| places.iter().map(move |&other| vec![one, other]));
        twins.extend(
            crossed.filter(|it| edits[it[0]].node.children().next().is_none()).filter(is_near),
        );
        twins.extend(places.windows(2).map(<[_]>::to_vec).filter(is_near));
        twins.extend((2..=MOST_ALIKE).contains(&places.len()).then(|| places.clone()));
    }
    twins
        .sort_by_key(|it| (lines[it[0]].abs_diff(lines[it[1]]) > 1, edits[it[0]].size, it.clone()));
    twins.dedup();
    twins.splice(0..0, at_every_call(edits));
    let twins = twins.into_iter().map(|it| [first, &it].concat());
    twins.filter(|it| fits(edits, it)).take(edits.len()).collect()
}

/// What is done only at the end of the search is done on the way too: a test is changed, and the
/// `return` under it is deleted.
fn at_every_call(edits: &[Change]) -> Vec<Vec<usize>> {
    let pair = |(at, Change { node, .. }): (usize, &Change)| {
        let body = node.parent().part(Role::Body).filter(|_| node.role() == Role::Test)?;
        let last = body.children().skip(1).last().filter(|it| it.leaves())?;
        let deletes = |it: &Change| it.node == last && is_deletion(it);
        Some(vec![at, edits.iter().position(deletes)?])
    };
    edits.iter().enumerate().filter_map(pair).collect()
}
