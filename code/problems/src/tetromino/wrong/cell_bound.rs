//! Wrong: the cells still to come are worth no more than the current one.
//!
//! A piece may hold a small cell between large ones, and then every walk over it is given up.

use pruning_search::tetromino::{Best, try_t};

use crate::prelude::*;

pub(super) const STEP: Step<Grid> = step! {
    name: "wrong-cell-bound",
    rules: [Unproved],
    example: "4 4/5 5 5 5/1 1 1 1/1 1 1 1/9 1 9 9",
    worst: "spike",
};

struct Search<'a, P> {
    grid: &'a Grid,
    piece: Vec<Place>,
    best: Best,
    probe: &'a mut P,
}

// ANCHOR: step
fn solve(grid: &Grid, probe: &mut impl Probe<Grid>) -> Result<Solution, Stopped> {
    let mut search = Search { grid, piece: Vec::new(), best: Best::NONE, probe };
    for cell in grid.cells() {
        search.explore(cell, 0)?;
    }
    Ok(search.best.solution())
}

impl<P: Probe<Grid>> Search<'_, P> {
    // ANCHOR: search
    /// Walks on to `cell`. The cells before it add up to `sum`.
    fn explore(&mut self, cell: Place, sum: i32) -> Result<(), Stopped> {
        visit!(self.probe, self.grid.node(&self.piece, cell, self.best.sum));
        // ANCHOR: fault
        let left = 4 - self.piece.len() as i32;
        let (value, best) = (self.grid.value(cell), self.best.sum);
        if cut!(self.probe, Unproved, sum + left * value <= best; sum, left, value, best) {
            return Ok(());
        }
        // ANCHOR_END: fault

        self.piece.push(cell); // choose
        let sum = sum + self.grid.value(cell);
        if self.piece.len() == 4 {
            checked!(self.probe, self.grid.check(&self.piece));
            self.best.offer(sum, &self.piece);
        } else {
            if self.piece.len() == 2 {
                try_t(self.grid, &self.piece, &mut self.best, self.probe);
            }
            for next in self.grid.neighbours(cell) {
                if !self.piece.contains(&next) {
                    self.explore(next, sum)?; // explore
                }
            }
        }
        self.piece.pop(); // undo
        Ok(())
    }
    // ANCHOR_END: search
}
// ANCHOR_END: step
