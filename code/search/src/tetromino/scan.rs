//! Sliding a box over a grid, for the steps that sum a box's pieces together.

use super::Best;
use crate::probe::{Probe, Stopped};
use crate::{Grid, Place, Solution};

/// A bounding box that lies along the rows.
#[derive(Clone, Copy)]
pub struct Frame {
    size: (usize, usize),
    /// The four-cell sums that one position takes.
    sums: u64,
}

pub const STRAIGHT: Frame = Frame { size: (1, 4), sums: 1 };
pub const SQUARE: Frame = Frame { size: (2, 2), sums: 1 };
pub const WIDE: Frame = Frame { size: (2, 3), sums: 4 };

/// Whether positions are on the grid as given, or on its transpose.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Upright,
    Transposed,
}

impl Side {
    /// A pair such as (row, column), seen from the other side if this is the transpose.
    #[inline]
    fn view(self, (a, b): (usize, usize)) -> (usize, usize) {
        if self == Self::Upright { (a, b) } else { (b, a) }
    }
}

pub struct Scan<'a, P> {
    grid: &'a Grid,
    best: Best,
    probe: &'a mut P,
}

impl<'a, P: Probe<Grid>> Scan<'a, P> {
    pub fn new(grid: &'a Grid, probe: &'a mut P) -> Self {
        let best = Best::NONE;
        Self { grid, best, probe }
    }

    // ANCHOR: slide
    /// Asks `best_at(row, col)`, counted from 0, wherever the box fits.
    /// Reports name the caller's line, which says which box is sliding.
    #[track_caller]
    pub fn slide(
        &mut self,
        frame: Frame,
        side: Side,
        best_at: impl Fn(usize, usize) -> i32,
    ) -> Result<(), Stopped> {
        let (rows, cols) = side.view((self.grid.rows(), self.grid.cols()));
        let (height, width) = frame.size;
        for row in 0..(rows + 1).saturating_sub(height) {
            for col in 0..(cols + 1).saturating_sub(width) {
                // The same box, on the grid as it was given.
                let (top, left) = side.view((row + 1, col + 1));
                let (corner, size) = (Place::new(top, left), side.view(frame.size));
                visit!(self.probe, self.grid.box_node(corner, size, self.best.sum), continue);
                let sum = best_at(row, col);
                checked!(
                    self.probe,
                    frame.sums,
                    self.grid.check(&self.grid.best_in_box(corner, size))
                );
                if sum > self.best.sum {
                    self.best.offer(sum, &self.grid.best_in_box(corner, size));
                }
            }
        }
        Ok(())
    }
    // ANCHOR_END: slide

    pub fn solution(&self) -> Solution {
        self.best.solution()
    }
}
