//! The suite by coverage. A program loses an answer only if it loses every best solution, so a
//! mistake in a loop or an index shows on a board whose *only* solution is arranged in the way that
//! the mistake overlooks. `covering.txt` has a board for each arrangement; the example `cover`
//! writes it.

use pruning_search::ladder::Cycles;

use super::wrong::{inversions, misplaced, odd_gaps};
use super::{boards::tight, solutions};
use crate::prelude::*;

pub const PLAN: Coverage<Ladder> = Coverage {
    chosen: include_str!("covering.txt"),
    sample: tight,
    samples: 6_000_000,
    arrangements,
    mirrored: false,
    size: |ladder| (ladder.lines() - 1) * ladder.rows(),
};

fn arrangements(ladder: &Ladder) -> Vec<Arrangement> {
    let found = solutions::best(ladder, 2);
    let mut all = lures(ladder, found.first().map_or(-1, |rungs| rungs.len() as i32));
    all.extend(found.first().into_iter().flat_map(|rungs| tangles(ladder, rungs.len() as i32)));
    if let [rungs] = &found[..] {
        (0..rungs.len()).for_each(|index| of_one(ladder, rungs, index, &mut all));
        of_several(ladder, rungs, &mut all);
    }
    all
}

/// Wide and short, about square, or tall and narrow: what a mix-up of N and H depends on.
fn build(ladder: &Ladder) -> i32 {
    (ladder.rows() as i32 - ladder.lines() as i32).clamp(-2, 1)
}

/// 1 and 2 from the start, -1 and -2 from the end, and 0 between.
fn edge(at: usize, last: usize) -> i32 {
    match (at, last - at) {
        (1, _) => 1,
        (_, 0) => -1,
        (2, _) => 2,
        (_, 1) => -2,
        _ => 0,
    }
}

/// Where one rung lies, and what lies round it.
fn of_one(ladder: &Ladder, rungs: &[Place], index: usize, all: &mut Vec<Arrangement>) {
    let (Place { row, col }, build) = (rungs[index], build(ladder));
    let (lines, rows, count) = (ladder.lines(), ladder.rows(), rungs.len() as i32);
    let (down, across) = (edge(row, rows), edge(col, lines - 1));
    let [at_row, at_gap, lines_, rows_, index] = [row, col, lines, rows, index].map(|n| n as i32);
    all.extend([
        ("edges", [count, index, down, across, 0]),
        ("edges by build", [build, down, across, 0, 0]),
        ("row", [at_row, i32::from(row == rows), 0, 0, 0]),
        ("gap", [at_gap, lines_, 0, 0, 0]),
        ("gap against H", [(at_gap - rows_).clamp(-2, 2), across, 0, 0, 0]),
        ("row against N", [(at_row - lines_).clamp(-2, 2), down, 0, 0, 0]),
        ("row against M", [(at_row - ladder.given() as i32).clamp(-2, 5), 0, 0, 0, 0]),
    ]);
    // A neighbour is found by its distance in reading order too, as a flat array would find it.
    let flat = |at: Place| (at.row * (lines - 1) + at.col) as i32;
    // A program that steps through such an array by the wrong one of N, M and H lands here.
    let mut so_far = ladder.clone();
    rungs[..index as usize].iter().for_each(|&rung| so_far.put(rung));
    for at in so_far.free_places() {
        let apart = flat(at) - flat(Place { row, col });
        for (which, size) in (0..).zip([lines, ladder.given(), rows]) {
            if apart.abs() == size as i32 {
                all.push(("free a size away", [which, apart.signum(), at_row.min(2), index, 0]));
            }
        }
    }
    // In Python, the row above the first is the last.
    if row == 1 && rows > 2 && so_far.is_free(Place::new(rows, col)) {
        let [by_rows, by_rungs] =
            [rows, ladder.given()].map(|size| (at_gap - size as i32).signum());
        all.push(("free round the top", [by_rows, by_rungs, index, 0, 0]));
    }
    for other in ladder.rungs().chain(rungs.iter().copied()).filter(|&it| it != Place { row, col })
    {
        let (below, right) = (other.row as i32 - at_row, other.col as i32 - at_gap);
        let (given, apart) =
            (i32::from(ladder.has_rung(other)), flat(other) - flat(Place { row, col }));
        if below.abs() <= 1 && right.abs() <= 2 {
            all.push(("neighbour", [given, below, right, across, 0]));
        }
        if below != 0 && apart.abs() <= 2 && right.abs() > 1 {
            all.push(("neighbour round the edge", [given, apart, build, 0, 0]));
        }
    }
}

/// How the rungs lie to one another, and how full the board is.
fn of_several(ladder: &Ladder, rungs: &[Place], all: &mut Vec<Arrangement>) {
    let (count, free) = (rungs.len() as i32, ladder.free_places());
    let apart = |a: usize, b: usize, most: i32| {
        let (below, right) =
            (rungs[b].row - rungs[a].row, rungs[b].col as i32 - rungs[a].col as i32);
        [most.min(below as i32), right.clamp(-most, most)]
    };
    for b in 1..rungs.len() {
        let is_between = |at: &&Place| rungs[b - 1] < **at && **at < rungs[b];
        let [below, right] = apart(b - 1, b, 3);
        let between = free.iter().filter(is_between).take(2).count() as i32;
        all.push(("pair", [count, b as i32, below, right, 0]));
        let [far_below, far_right] = apart(b - 1, b, 8);
        all.push(("far across", [far_right, far_below.min(3), 0, 0, 0]));
        all.push(("far down", [far_below, far_right.clamp(-3, 3), 0, 0, 0]));
        all.push(("free places between", [count, b as i32, between, below.min(2), 0]));
    }
    if count == 3 {
        let ([first, one], [second, two]) = (apart(0, 1, 2), apart(1, 2, 2));
        all.push(("triple", [first, one, second, two, apart(0, 2, 1)[1]]));
    }
    let spare =
        [ladder.given() as i32 - count, free.len() as i32 - count].map(|spare| spare.min(2));
    all.push(("spare", [count, spare[0], spare[1], Cycles::of(ladder).need as i32, 0]));
}

/// How far from solved the ladder looks, by the measures that tempt a program to give up early.
fn tangles(ladder: &Ladder, answer: i32) -> impl Iterator<Item = Arrangement> {
    let farthest = (1..=ladder.lines()).map(|line| ladder.follow(line).abs_diff(line)).max();
    let measures = [inversions(ladder), misplaced(ladder), odd_gaps(ladder), farthest.unwrap_or(0)];
    (0..).zip(measures).map(move |(which, value)| ("tangle", [answer, which, value as i32, 0, 0]))
}

/// Places that are not free, where a rung that slipped in above or below its row would be the
/// answer. They tempt a program that tests only some of a place's neighbours.
fn lures(ladder: &Ladder, answer: i32) -> Vec<Arrangement> {
    let cycles = Cycles::of(ladder);
    let mut all = vec![("answer", [answer, cycles.need.min(5) as i32, build(ladder), 0, 0])];
    if cycles.need != 1 || answer == 1 {
        return all;
    }
    for place in ladder.places().filter(|&place| !ladder.is_free(place)) {
        let taken = [0, 1, 2].map(|at| ladder.has_rung(Place::new(place.row, place.col + at - 1)));
        let taken = taken.into_iter().fold(0, |bits, taken| 2 * bits + i32::from(taken));
        for below in (0..=1).filter(|below| place.row + below <= ladder.rows()) {
            if cycles.need_with(Place::new(place.row + below, place.col)) == 0 {
                let across = edge(place.col, ladder.lines() - 1);
                all.push(("lure", [taken, below as i32, across, answer, 0]));
            }
        }
    }
    all
}

#[cfg(test)]
mod tests {
    use super::super::Ladders;
    use super::super::faulty::{fewest, with_cut};
    use super::*;

    #[test]
    fn mistakes_that_only_a_distance_shows_are_caught() {
        let mistakes: [fn(&Ladder) -> i32; 4] = [
            |it| fewest(it, |last, at| last.is_none_or(|last| at.col + 5 >= last.col)),
            |it| fewest(it, |last, at| last.is_none_or(|last| at.row <= last.row + 6)),
            |it| fewest(it, |_, at| at.row <= it.given() + 3),
            |it| with_cut(it, &|it, left| inversions(it) > 5 * left),
        ];
        for (index, mistake) in mistakes.into_iter().enumerate() {
            let mut small = PLAN.boards().filter(Ladders::is_small);
            assert!(small.any(|it| mistake(&it) != Ladders::reference(&it).answer), "{index}");
        }
    }
}
