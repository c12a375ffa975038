//! Small changes to a ladder, most of which leave it with an answer.
//!
//! A ladder is taken as the list of its swaps. Its solution's rungs go into the list, the list is
//! changed in a way that keeps it solved, and some rungs come out again.

use super::boards::{less_rungs, padded, shifted, solved, stacked};
use super::rebuilt;
use crate::prelude::*;

/// A gap, and whether the ladder has the rung or its solution adds it.
type Swap = (usize, bool);

#[expect(clippy::ptr_arg, reason = "other problems change the solution")]
pub(super) fn varied(
    ladder: &Ladder,
    solution: &mut Vec<Place>,
    random: &mut Random,
    numbers: &[i64],
) -> Option<Ladder> {
    let (lines, rows) = (ladder.lines(), ladder.rows());
    // One of the condition's numbers, or one next to it.
    let named = numbers.get(random.within(0..=numbers.len())).map(|&n| n.clamp(1, 100) as usize);
    let named = named.map(|number| number + random.within(0..=2) - 1);
    let gap = random.within(1..=lines - 1);
    match random.within(0..=17) {
        0 => rebuilt(ladder, named.unwrap_or(lines + 1), rows, ladder.rungs()),
        1 => rebuilt(ladder, lines, named.unwrap_or(rows + 1), ladder.rungs()),
        2 => (lines < 10).then(|| shifted(ladder, lines + 1, rows, 1, 0)),
        3 => (rows < 29).then(|| padded(ladder, random.within(0..=rows), 1)),
        4 => {
            let at = Place::new(random.within(1..=rows), gap);
            let others = ladder.rungs().filter(|&rung| rung != at);
            rebuilt(ladder, lines, rows, others.chain((!ladder.has_rung(at)).then_some(at)))
        }
        5 => {
            let simpler: Vec<Ladder> = super::simpler::all(ladder).take(24).collect();
            simpler.get(random.within(0..=simpler.len())).cloned()
        }
        6..=8 => {
            let kept = &solution[random.within(0..=solution.len())..];
            let whole = rebuilt(ladder, lines, rows, ladder.rungs().chain(kept.iter().copied()))?;
            let missing = random.within(1..=kept.len() + 1);
            Some(less_rungs(random, &whole, missing))
        }
        16 => {
            // Crowded: a few rows that matter, and as many full ones as fit.
            let (lines, rows) = (random.within(lines..=lines.max(10)), random.within(1..=8));
            let core = solved(random, lines, rows);
            let whole = padded(&core, random.within(0..=rows), (30 - rows) / 2);
            let missing = random.within(0..=3);
            Some(less_rungs(random, &whole, missing))
        }
        17 => {
            // Two rungs, one over the other, undo each other.
            let upper = Place::new(random.within(1..=rows), gap);
            let pair = [upper, Place::new(upper.row + 1, gap)];
            let others = ladder.rungs().filter(|rung| !pair.contains(rung));
            let added = pair.into_iter().filter(|_| !ladder.has_rung(upper));
            rebuilt(ladder, lines, rows, others.chain(added))
        }
        change => reworded(ladder, solution, random, change, gap),
    }
}

/// The same solution, among other swaps, all packed as high as they will go.
fn reworded(
    ladder: &Ladder,
    solution: &[Place],
    random: &mut Random,
    change: usize,
    gap: usize,
) -> Option<Ladder> {
    let mut rungs: Vec<Place> = ladder.rungs().chain(solution.iter().copied()).collect();
    rungs.sort_unstable();
    let mut swaps: Vec<Swap> = rungs.iter().map(|at| (at.col, ladder.has_rung(*at))).collect();
    let at = random.within(0..=swaps.len());
    match change {
        // A row of swaps before all the others and after them only renames some lines.
        9..=11 => {
            let most = if change == 9 { random.within(2..=5) } else { 1 };
            let gaps = (gap..ladder.lines()).step_by(2).take(most);
            let row: Vec<Swap> = gaps.map(|gap| (gap, true)).collect();
            swaps = [&row[..], &swaps, &row].concat();
        }
        12 if gap > 1 => drop(swaps.splice(at..at, [(gap, true), (gap - 1, true)].repeat(3))),
        13 => drop(swaps.splice(at..at, [(gap, true); 2])),
        // So does moving the first swaps to the end, which takes no more room.
        _ => swaps.rotate_left(at),
    }
    if random.within(0..=1) == 0 && change != 13 {
        swaps = cancelled(swaps);
    }
    let gaps: Vec<usize> = swaps.iter().map(|swap| swap.0).collect();
    let places = stacked(&gaps, ladder.lines());
    let rows = places.iter().map(|place| place.row).max()?;
    let given = places.iter().zip(&swaps).filter(|(_, swap)| swap.1).map(|(place, _)| *place);
    rebuilt(ladder, ladder.lines(), rows, given)
}

/// Without the pairs of swaps that undo each other, which only take up rows.
fn cancelled(swaps: Vec<Swap>) -> Vec<Swap> {
    let mut kept: Vec<Swap> = Vec::new();
    for swap in swaps {
        match kept.iter().rposition(|above| above.0.abs_diff(swap.0) <= 1) {
            Some(at) if kept[at] == swap => drop(kept.remove(at)),
            _ => kept.push(swap),
        }
    }
    kept
}
