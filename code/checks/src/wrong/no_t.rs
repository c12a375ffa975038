//! Wrong: every piece is a walk of four cells.
//!
//! The T forks, and a walk that never returns to a cell cannot.

use pruning_search::probe::{Answer, Probe, Stopped};
use pruning_search::tetromino::Best;
use pruning_search::{Grid, Place, Step, checked, step, visit};

pub(super) const STEP: Step<Grid> = step! {
    name: "wrong-no-t",
    idea: "a walk of four cells, with no T",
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
fn solve(grid: &Grid, probe: &mut impl Probe<Grid>) -> Answer {
    let mut search = Search { grid, piece: Vec::new(), best: Best::NONE, probe };
    for cell in grid.cells() {
        search.search(cell, 0)?;
    }
    Ok(search.best.solution())
}

impl<P: Probe<Grid>> Search<'_, P> {
    // ANCHOR: search
    /// Walks on to `cell`. The cells before it add up to `sum`.
    fn search(&mut self, cell: Place, sum: i32) -> Result<(), Stopped> {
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
                    self.search(next, sum)?; // explore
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
