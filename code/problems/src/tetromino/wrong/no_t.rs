//! Wrong: every piece is a walk of four cells.
//!
//! The T forks, and a walk that never returns to a cell cannot.

use pruning_search::tetromino::Best;

use crate::prelude::*;

pub(super) const STEP: Step<Grid> = step! {
    name: "wrong-no-t",
    rules: [],
    example: "4 4/1 1 1 1/9 9 9 1/1 9 1 1/1 1 1 1",
    worst: "random",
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
        self.piece.push(cell); // choose
        let sum = sum + self.grid.value(cell);
        // ANCHOR: fault
        if self.piece.len() == 4 {
            checked!(self.probe, self.grid.check(&self.piece));
            self.best.offer(sum, &self.piece);
        } else {
            for next in self.grid.neighbours(cell) {
                if !self.piece.contains(&next) {
                    self.explore(next, sum)?; // explore
                }
            }
        }
        // ANCHOR_END: fault
        self.piece.pop(); // undo
        Ok(())
    }
    // ANCHOR_END: search
}
// ANCHOR_END: step
