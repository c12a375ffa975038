//! The oracle and the reference. The witness is one of the placements that are counted.

use super::board::LARGEST;
use crate::prelude::*;

/// Builds each order of the columns, and compares every queen with those above it.
pub(super) fn by_permutation(size: usize) -> Solution {
    fn extend(cols: &mut [usize], row: usize, found: &mut Solution) {
        if row == cols.len() {
            found.answer += 1;
            found.witness = (1..).zip(&*cols).map(|(row, &col)| Place::new(row, col)).collect();
        }
        for other in row..cols.len() {
            cols.swap(row, other);
            if (0..row).all(|above| cols[above].abs_diff(cols[row]) != row - above) {
                extend(cols, row + 1, found);
            }
            cols.swap(row, other);
        }
    }
    let mut found = Solution::new(0, &[]);
    extend(&mut Vec::from_iter(1..=size), 0, &mut found);
    found
}

/// The attacks on one row, a bit a cell.
#[derive(Clone, Copy)]
struct Row {
    open_cols: u32,
    leftward: u32,
    rightward: u32,
}

impl Row {
    fn free(self) -> u32 {
        self.open_cols & !(self.leftward | self.rightward)
    }

    fn below(self, queen: u32) -> Self {
        Self {
            open_cols: self.open_cols ^ queen,
            leftward: (self.leftward | queen) >> 1,
            rightward: (self.rightward | queen) << 1,
        }
    }

    fn ways(self) -> i32 {
        let (mut free, mut ways) = (self.free(), i32::from(self.open_cols == 0));
        while free != 0 {
            let lowest = free & free.wrapping_neg();
            free ^= lowest;
            ways += self.below(lowest).ways();
        }
        ways
    }

    /// One way to go on from this row, whose number is `row`.
    fn one_way(self, row: usize) -> Option<Vec<Place>> {
        if self.open_cols == 0 {
            return Some(Vec::new());
        }
        (0..LARGEST).filter(|col| self.free() >> col & 1 == 1).find_map(|col| {
            let mut queens = self.below(1 << col).one_way(row + 1)?;
            queens.push(Place::new(row, col + 1));
            Some(queens)
        })
    }
}

fn top(size: usize) -> Row {
    Row { open_cols: (1 << size) - 1, leftward: 0, rightward: 0 }
}

/// The placements with the first queen left of the middle, and those with it in the middle.
pub(super) fn left_and_middle(size: usize) -> (i32, i32) {
    let ways = |col: usize| top(size).below(1 << col).ways();
    ((0..size / 2).map(ways).sum(), if size % 2 == 1 { ways(size / 2) } else { 0 })
}

/// A mirror pairs the placements that start on the left with those that start on the right.
pub(super) fn by_masks(size: usize) -> Solution {
    let (left, middle) = left_and_middle(size);
    Solution::new(2 * left + middle, &top(size).one_way(1).unwrap_or_default())
}
