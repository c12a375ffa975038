//! Mistakes in a queens program: in what attacks what, and in using the mirror.

use super::search::{by_masks, left_and_middle};
use super::{Queens, Size};
use crate::prelude::*;

/// A row and a column, from 0.
type Cell = (i32, i32);

pub(super) const TRAPS: &[Trap<Queens>] = &[
    Trap::slip("one-diagonal", "2", |size: &Size| count(size, &|a, b| col(a, b) || rising(a, b))),
    Trap::slip("no-columns", "3", |size: &Size| count(size, &|a, b| rising(a, b) || falling(a, b))),
    Trap::slip("row-above-only", "5", |size: &Size| {
        count(size, &|a, b| col(a, b) || (b.0 == a.0 + 1 && (rising(a, b) || falling(a, b))))
    }),
    Trap::slip("wrapped-diagonal", "6", |size: &Size| {
        let index = |(row, col): Cell| (row - col).rem_euclid(size.0 as i32);
        count(size, &|a, b| col(a, b) || rising(a, b) || index(a) == index(b))
    }),
    Trap::slip("folded-diagonal", "4", |size: &Size| {
        count(size, &|a, b| col(a, b) || rising(a, b) || a.0.abs_diff(a.1) == b.0.abs_diff(b.1))
    }),
    Trap::slip("middle-twice", "1", |size: &Size| {
        let (left, middle) = left_and_middle(size.0);
        2 * (left + middle)
    }),
    Trap::slip("middle-missed", "7", |size: &Size| 2 * left_and_middle(size.0).0),
    Trap::slip("first-only", "8", |size: &Size| by_masks(size.0).answer.min(1)),
];

fn col(a: Cell, b: Cell) -> bool {
    a.1 == b.1
}

fn rising(a: Cell, b: Cell) -> bool {
    a.0 + a.1 == b.0 + b.1
}

fn falling(a: Cell, b: Cell) -> bool {
    a.0 - a.1 == b.0 - b.1
}

/// The ways to put a queen in each row so that none `attacks` one below it.
fn count(size: &Size, attacks: &dyn Fn(Cell, Cell) -> bool) -> i32 {
    fn extend(size: i32, above: &[Cell], attacks: &dyn Fn(Cell, Cell) -> bool) -> i32 {
        let row = above.len() as i32;
        if row == size {
            return 1;
        }
        let cells = (0..size).map(|col| (row, col));
        let free = cells.filter(|&cell| above.iter().all(|&queen| !attacks(queen, cell)));
        free.map(|cell| extend(size, &[above, &[cell]].concat(), attacks)).sum()
    }
    extend(size.0 as i32, &[], attacks)
}
