//! The ways to make a grid simpler. Each takes away rows or columns, or lowers numbers towards 1.

use std::ops::Range;

use super::oracle::number;
use crate::prelude::*;

/// Above this many cells, numbers are lowered only in large groups, to keep the tries few.
const FEW_CELLS: usize = 100;

pub(super) fn all(grid: &Grid) -> impl Iterator<Item = Grid> {
    let (rows, cols) = (grid.rows(), grid.cols());
    // Largest share first, so that both sides shrink together while the grid is large.
    let mut crops = crops(rows, cols);
    crops.sort_by_key(|(rows, cols, _)| rows * cols);
    let cropped = crops.into_iter().filter_map(|(rows, cols, old)| {
        Grid::from_fn(rows, cols, |cell| number(grid, old(cell))).ok()
    });

    let cells = rows * cols;
    let lower = move |bite: Range<usize>, to: &dyn Fn(u32) -> u32| {
        let lowered = Grid::from_fn(rows, cols, |cell| {
            let old = number(grid, cell);
            let chosen = bite.contains(&((cell.row - 1) * cols + cell.col - 1));
            if chosen && old > 1 { to(old).max(1) } else { old }
        });
        lowered.ok().filter(|lowered| lowered != grid)
    };
    let mut ranks = grid.values().to_vec();
    ranks.sort_unstable();
    ranks.dedup();
    let rank = |old: u32| old.min(ranks.partition_point(|&other| u32::from(other) <= old) as u32);
    let ranked = lower(0..cells, &rank);
    let ones = bites(cells).take(2 * FEW_CELLS).filter_map(move |bite| lower(bite, &|_| 1));

    // All numbers together, then each alone: by a half, a quarter and so on, and last by 1.
    let singles = (0..if cells <= FEW_CELLS { cells } else { 0 }).map(|cell| cell..cell + 1);
    let lowered = std::iter::once(0..cells).chain(singles).flat_map(move |bite| {
        [1, 2, 4, 6, 16]
            .into_iter()
            .filter_map(move |shift| lower(bite.clone(), &|old| old - (old >> shift).max(1)))
    });
    cropped.chain(ranked).chain(ones).chain(lowered)
}
