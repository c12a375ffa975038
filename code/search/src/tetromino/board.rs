//! The grid of numbers.

use super::WORDS;
use crate::Place;
use crate::input::check_range;
use crate::words::Text;

/// A rectangle of numbers, large enough for one piece.
///
/// # Constraints
/// At most 2,000 cells a side, and values from 0 to 10,000, so a piece's sum fits 16 bits.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    rows: usize,
    cols: usize,
    values: Vec<u16>,
}

impl Grid {
    pub const MAX_SIDE: usize = 2000;
    pub const MAX_VALUE: u32 = 10_000;

    /// The number of rows, N.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns, M.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The number in `cell`.
    ///
    /// # Panics
    /// If `cell` is off the grid.
    #[inline]
    pub fn value(&self, cell: Place) -> i32 {
        i32::from(self.row(cell.row)[cell.col - 1])
    }

    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut value: impl FnMut(Place) -> u32,
    ) -> Result<Self, Text> {
        let mut grid = Self::unfilled(rows, cols)?;
        for row in 1..=rows {
            let numbers: Vec<u32> = (1..=cols).map(|col| value(Place { row, col })).collect();
            grid.push_row(&numbers)?;
        }
        Ok(grid)
    }

    /// A grid that still needs `push_row` once for each row.
    pub(super) fn unfilled(rows: usize, cols: usize) -> Result<Self, Text> {
        check_range("N", rows, 1, Self::MAX_SIDE)?;
        check_range("M", cols, 1, Self::MAX_SIDE)?;
        if rows * cols < 4 {
            return Err(text!("no-piece-fits", rows, cols));
        }
        let values = Vec::with_capacity(rows * cols);
        Ok(Self { rows, cols, values })
    }

    pub(super) fn push_row(&mut self, numbers: &[u32]) -> Result<(), Text> {
        let (count, cols) = (numbers.len(), self.cols);
        if count < cols {
            return Err(text!("short-row", count, cols));
        } else if count > cols {
            return Err(text!("long-row", count, cols));
        }
        // With no branch, and with a clamp that processors have, many numbers are taken at once.
        let narrow = |&number: &u32| (number as i32).clamp(i16::MIN.into(), i16::MAX.into()) as u16;
        let old = self.values.len();
        self.values.extend(numbers.iter().map(narrow));
        let excess = |any, value: &u16| any | value.saturating_sub(Self::MAX_VALUE as u16);
        if self.values[old..].iter().fold(0, excess) != 0 {
            let col = numbers.iter().take_while(|&&number| number <= Self::MAX_VALUE).count();
            let (value, limit) = (numbers[col], Self::MAX_VALUE);
            return Err(text!("large-value", value, col = col + 1, limit));
        }
        Ok(())
    }

    /// All the numbers, in reading order.
    pub fn values(&self) -> &[u16] {
        &self.values
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u16] {
        &self.values[(row - 1) * self.cols..][..self.cols]
    }

    #[inline]
    pub fn contains(&self, cell: Place) -> bool {
        cell.is_within(self.rows, self.cols)
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Place> + use<> {
        Place::all(self.rows, self.cols)
    }

    // ANCHOR: neighbours
    /// The cells to the right, left, above and below, where the grid has them.
    #[inline]
    pub fn neighbours(&self, cell: Place) -> impl Iterator<Item = Place> {
        let Place { row, col } = cell;
        [(row, col + 1), (row, col - 1), (row - 1, col), (row + 1, col)]
            .into_iter()
            .map(|(row, col)| Place { row, col })
            .filter(|&next| self.contains(next))
    }
    // ANCHOR_END: neighbours

    #[inline]
    pub fn sum(&self, cells: &[Place]) -> i32 {
        cells.iter().map(|&cell| self.value(cell)).sum()
    }

    /// The first cell that holds the largest number.
    pub fn largest_cell(&self) -> Place {
        let largest = self.values.iter().copied().max().unwrap_or(0);
        let index = self.values.iter().take_while(|&&value| value < largest).count();
        Place::new(index / self.cols + 1, index % self.cols + 1)
    }

    /// The same numbers, with rows for columns.
    pub fn transposed(&self) -> Self {
        let mut values = Vec::with_capacity(self.values.len());
        for col in 0..self.cols {
            values.extend(self.values[col..].iter().step_by(self.cols));
        }
        Self { rows: self.cols, cols: self.rows, values }
    }
}
