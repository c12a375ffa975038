//! The search of walks and Ts that the wrong bounds share.

use pruning_search::tetromino::{Best, try_t};

use crate::prelude::*;

/// The cut, from the sum so far, the cells left, this cell's value and the best sum.
type GivesUp<'a, P> = &'a dyn Fn([i32; 4], &mut P) -> bool;

struct Search<'a, P> {
    grid: &'a Grid,
    piece: Vec<Place>,
    best: Best,
    probe: &'a mut P,
    gives_up: GivesUp<'a, P>,
}

// ANCHOR: walks
pub fn best_piece<P: Probe<Grid>>(
    grid: &Grid,
    probe: &mut P,
    gives_up: GivesUp<P>,
) -> Result<Solution, Stopped> {
    let mut search = Search { grid, piece: Vec::new(), best: Best::NONE, probe, gives_up };
    for cell in grid.cells() {
        search.explore(cell, 0)?;
    }
    Ok(search.best.solution())
}

impl<P: Probe<Grid>> Search<'_, P> {
    /// Walks on to `cell`. The cells before it add up to `sum`.
    fn explore(&mut self, cell: Place, sum: i32) -> Result<(), Stopped> {
        visit!(self.probe, self.grid.node(&self.piece, cell, self.best.sum));
        let left = 4 - self.piece.len() as i32;
        if (self.gives_up)([sum, left, self.grid.value(cell), self.best.sum], self.probe) {
            return Ok(());
        }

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
}
// ANCHOR_END: walks
