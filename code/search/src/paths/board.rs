//! The board, and sets of its cells as bit masks.

use super::WORDS;
use crate::Place;
use crate::words::Text;

/// A set of cells. They are numbered from 0 in reading order, and cell `i` is bit `i`.
pub type Cells = u64;

/// A rectangle of open cells and walls, with a start and an end.
///
/// # Constraints
/// At most 64 cells, so that a set of them is one number.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    pub rows: usize,
    pub cols: usize,
    /// All but the walls.
    pub open: Cells,
    pub start: usize,
    pub end: usize,
    first_column: Cells,
    last_column: Cells,
    /// While it is being read, the cells so far.
    filled: usize,
}

impl Maze {
    pub const MAX_CELLS: usize = Cells::BITS as usize;
    pub const OPEN: u32 = 0;
    pub const WALL: u32 = 1;
    pub const START: u32 = 2;
    pub const END: u32 = 3;

    /// Stands for a start or an end that has not been read.
    const NOWHERE: usize = usize::MAX;

    /// `kind` gives each cell's number, as in the input.
    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut kind: impl FnMut(Place) -> u32,
    ) -> Result<Self, Text> {
        let mut maze = Self::unfilled(rows, cols)?;
        (0..rows * cols).try_for_each(|cell| maze.push(kind(maze.place(cell))))?;
        maze.check_ends().map(|()| maze)
    }

    pub(super) fn unfilled(rows: usize, cols: usize) -> Result<Self, Text> {
        if !(2..=Self::MAX_CELLS).contains(&rows.saturating_mul(cols)) {
            return Err(text!("size", rows, cols, most = Self::MAX_CELLS));
        }
        let first_column = (0..rows).fold(0, |column, row| column | 1 << (row * cols));
        let (start, end, last_column) = (Self::NOWHERE, Self::NOWHERE, first_column << (cols - 1));
        Ok(Self { rows, cols, open: 0, start, end, first_column, last_column, filled: 0 })
    }

    /// Fills in the next cell.
    pub(super) fn push(&mut self, kind: u32) -> Result<(), Text> {
        let (cell, col) = (self.filled, self.place(self.filled).col);
        match kind {
            Self::OPEN | Self::WALL => {}
            Self::START if self.start == Self::NOWHERE => self.start = cell,
            Self::END if self.end == Self::NOWHERE => self.end = cell,
            Self::START => return Err(text!("second-start", col)),
            Self::END => return Err(text!("second-end", col)),
            _ => return Err(text!("kind", kind, col)),
        }
        self.open |= Cells::from(kind != Self::WALL) << cell;
        self.filled += 1;
        Ok(())
    }

    pub(super) fn check_ends(&self) -> Result<(), Text> {
        match (self.start, self.end) {
            (Self::NOWHERE, _) => Err(text!("no-start")),
            (_, Self::NOWHERE) => Err(text!("no-end")),
            _ => Ok(()),
        }
    }

    pub fn contains(&self, at: Place) -> bool {
        at.is_within(self.rows, self.cols)
    }

    /// The number of a place on the board.
    pub fn cell(&self, at: Place) -> usize {
        (at.row - 1) * self.cols + at.col - 1
    }

    pub fn place(&self, cell: usize) -> Place {
        Place::new(cell / self.cols + 1, cell % self.cols + 1)
    }

    /// What the input has at a place. Off the board, all is wall.
    pub fn kind(&self, at: Place) -> u32 {
        match self.contains(at).then(|| self.cell(at)) {
            Some(cell) if cell == self.start => Self::START,
            Some(cell) if cell == self.end => Self::END,
            Some(cell) if self.open >> cell & 1 == 1 => Self::OPEN,
            _ => Self::WALL,
        }
    }

    // ANCHOR: shifts
    /// The whole set moved one cell up, down, left and right. What would wrap round is dropped.
    #[inline]
    pub fn shifts(&self, cells: Cells) -> [Cells; 4] {
        let up = cells.unbounded_shr(self.cols as u32);
        let down = cells.unbounded_shl(self.cols as u32);
        [up, down, (cells & !self.first_column) >> 1, (cells & !self.last_column) << 1]
    }

    /// The open cells next to any of `cells`.
    #[inline]
    pub fn around(&self, cells: Cells) -> Cells {
        let [up, down, left, right] = self.shifts(cells);
        (up | down | left | right) & self.open
    }
    // ANCHOR_END: shifts
}

/// The cells of a set, in reading order.
#[inline]
pub fn each(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(cell)
    })
}
