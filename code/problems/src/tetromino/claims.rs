//! Looking into the subtrees that a tetromino search cut off.

use super::oracle::{number, total};
use super::{Tetrominoes, every_grid};
use crate::prelude::*;

impl Audited for Tetrominoes {
    fn audit_boards(effort: Effort) -> Vec<Grid> {
        match effort {
            Effort::Quick => {
                let small = every_grid(1, 5, &[1, 2, 4]).chain(every_grid(2, 3, &[1, 2]));
                small.chain(Self::traps().into_iter().step_by(25)).collect()
            }
            Effort::Full => {
                let small = Self::small_boards().chain(every_grid(3, 4, &[1, 2]));
                small.chain(every_grid(3, 3, &[1, 2, 4])).chain(Self::traps()).collect()
            }
        }
    }

    fn claim(rule: Rule) -> Claim {
        if rule == Rule::NoLarger { Claim::KeptElsewhere } else { Claim::NothingBetter }
    }

    /// A piece is equivalent only to itself, reached in another order.
    fn key(grid: &Grid, chosen: &[Place]) -> Key {
        let mut cells: Vec<_> =
            chosen.iter().map(|c| (c.row * grid.cols() + c.col) as u32).collect();
        cells.sort_unstable();
        cells.into_iter().flat_map(u32::to_le_bytes).collect()
    }

    fn refute(grid: &Grid, rule: Rule, site: &Site, known: &Known) -> Option<Vec<Place>> {
        let mut cells = site.chosen.clone();
        if cells.is_empty() {
            return Some(known.right.witness.clone()); // the whole search was cut
        }
        let beats = |piece: &[Place]| Some(total(grid, piece)) > site.best;
        let found = if Self::claim(rule) == Claim::KeptElsewhere {
            let is_lost = |piece: &[Place]| !known.kept.contains(&Self::key(grid, piece));
            complete(grid, &mut cells, [0; 4], &is_lost)
        } else if rule == Rule::TightBound {
            // A start answers only for the pieces in which it is the largest cell.
            let is_own = |piece: &[Place]| {
                piece.iter().all(|&cell| number(grid, cell) <= number(grid, piece[0]))
            };
            complete(grid, &mut cells, [0; 4], &|piece| beats(piece) && is_own(piece))
        } else {
            // A walk goes on from its last cell. Its second cell may have yet to try the T.
            let last = if site.chosen.len() <= 2 { 1 } else { 2 };
            complete(grid, &mut cells, [0, 0, 1, last], &beats)
        };
        found.then_some(cells)
    }
}

/// Grows `cells` into a `wanted` piece if it can. With `n` of them, the next is joined to one of
/// `cells[joints[n]..]`.
fn complete(
    grid: &Grid,
    cells: &mut Vec<Place>,
    joints: [usize; 4],
    wanted: &dyn Fn(&[Place]) -> bool,
) -> bool {
    let taken = cells.len();
    if taken >= 4 {
        return wanted(cells);
    }
    for joint in joints[taken]..taken {
        let Place { row, col } = cells[joint];
        for (row, col) in [(row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)] {
            let next = Place { row, col };
            if next.is_within(grid.rows(), grid.cols()) && !cells.contains(&next) {
                cells.push(next);
                if complete(grid, cells, joints, wanted) {
                    return true;
                }
                cells.pop();
            }
        }
    }
    false
}
