//! The oracle, and the search that is the reference. A witness is the squares' top-left corners.
//!
//! Both branch on the first uncovered cell. Every cell before it is settled, so the square that
//! covers it has its corner there, and each cover is met once.

use super::Sheet;
use super::board::{SIDE, cells, first, fits, square};
use crate::prelude::*;

/// Tries every cover, on a grid of its own.
pub(super) fn every_cover(sheet: Sheet) -> Solution {
    fn cover(open: [[bool; SIDE]; SIDE], laid: &mut Vec<(Place, usize)>, best: &mut Solution) {
        let Some(corner) = cells().find(|cell| open[cell.row - 1][cell.col - 1]) else {
            if best.answer < 0 || laid.len() < best.witness.len() {
                *best = solution(&Vec::from_iter(laid.iter().map(|square| square.0)));
            }
            return;
        };
        for side in (1..=5).take_while(|side| corner.row.max(corner.col) - 1 + side <= SIDE) {
            let mut rest = open;
            let rows = rest[corner.row - 1..][..side].iter_mut();
            let fitted =
                rows.flat_map(|row| &mut row[corner.col - 1..][..side]).all(std::mem::take);
            if fitted && laid.iter().filter(|square| square.1 == side).count() < 5 {
                laid.push((corner, side));
                cover(rest, laid, best);
                laid.pop();
            }
        }
    }
    let row = |row| std::array::from_fn(|col| sheet.has(Place::new(row + 1, col + 1)));
    let mut best = Solution::new(-1, &[]);
    cover(std::array::from_fn(row), &mut Vec::new(), &mut best);
    best
}

fn solution(corners: &[Place]) -> Solution {
    Solution::new(corners.len() as i32, corners)
}

/// How to search. The stages of the practice page and most slips are changes to [`Plan::BEST`].
#[derive(Clone, Copy)]
pub(super) struct Plan {
    /// The squares of each side.
    pub stock: u8,
    /// The sides, in the order tried.
    pub sides: &'static [usize],
    /// The fewest squares that so many cells could take. `None` cuts nothing.
    pub bound: Option<fn(u32) -> u32>,
    /// Whether a square of some side may have its corner at a place.
    pub allows: fn(Place, usize) -> bool,
}

pub(super) struct Search {
    plan: Plan,
    used: [u8; 6],
    corners: Vec<Place>,
    pub best: Solution,
    /// Each cover that was the best in its turn.
    pub found: Vec<Solution>,
    pub nodes: u64,
}

impl Plan {
    pub const BEST: Self = Self {
        stock: 5,
        sides: &[5, 4, 3, 2, 1],
        bound: Some(|cells| cells.div_ceil(25)),
        allows: |_, _| true,
    };

    pub fn run(self, sheet: Sheet) -> Search {
        let (used, corners, best) = ([0; 6], Vec::new(), Solution::new(-1, &[]));
        let mut search = Search { plan: self, used, corners, best, found: Vec::new(), nodes: 0 };
        search.explore(sheet.ones);
        search
    }
}

impl Search {
    fn explore(&mut self, uncovered: u128) {
        self.nodes += 1;
        let beats_best = |more: u32| {
            self.best.answer < 0 || self.corners.len() + (more as usize) < self.best.witness.len()
        };
        if self.plan.bound.is_some_and(|bound| !beats_best(bound(uncovered.count_ones()))) {
            return;
        }
        if uncovered == 0 {
            if beats_best(0) {
                self.best = solution(&self.corners);
                self.found.push(self.best.clone());
            }
            return;
        }
        let corner = first(uncovered);
        self.corners.push(corner);
        for &side in self.plan.sides {
            if self.used[side] < self.plan.stock
                && fits(uncovered, corner, side)
                && (self.plan.allows)(corner, side)
            {
                self.used[side] += 1;
                self.explore(uncovered ^ square(corner, side));
                self.used[side] -= 1;
            }
        }
        self.corners.pop();
    }
}

/// The side of the square at each of a cover's `corners`, which are in reading order. A square
/// reaches right until it meets a 0, an earlier square or the next corner.
pub(super) fn sides(sheet: Sheet, corners: &[Place]) -> Vec<(Place, usize)> {
    let mut uncovered = sheet.ones;
    let with_side = |&corner: &Place| {
        let further = (corner.col + 1..=SIDE).map(|col| Place::new(corner.row, col));
        let is_own = |cell: &Place| fits(uncovered, *cell, 1) && !corners.contains(cell);
        let side = 1 + further.take_while(is_own).count();
        uncovered &= !square(corner, side);
        (corner, side)
    };
    corners.iter().map(with_side).collect()
}
