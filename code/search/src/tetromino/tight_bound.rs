//! Grow each piece from its largest cell, and bound it with that cell's value.
//!
//! - `NoLarger`: every piece has a largest cell and is grown from there, so a piece that would take
//!   a larger cell is left to that cell's turn.
//! - `TightBound`: the pieces that this start answers for have no cell above `peak`, so none of them
//!   exceeds `sum + left * peak`.
//!
//! The largest cell may lie anywhere in a piece, so a piece grows from all of its cells, not only
//! the last. That draws the T too. The grid's largest cell goes first, for a good `best` early on.

use super::Best;
use crate::probe::{Answer, Probe, Stopped};
use crate::{Grid, Place, Rule, Step};

pub(super) const STEP: Step<Grid> = step! {
    name: "tetromino-tight-bound",
    idea: "largest cell first",
    rules: [NoLarger, TightBound],
    example: "4 4/3 2 4 3/2 4 3 2/3 1 2 6/2 3 1 9",
    worst: "lattice",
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
    let first = grid.largest_cell();
    search.search(first, 0, grid.value(first))?;
    for cell in grid.cells().filter(|&cell| cell != first) {
        search.search(cell, 0, grid.value(cell))?;
    }
    Ok(search.best.solution())
}

impl<P: Probe<Grid>> Search<'_, P> {
    // ANCHOR: search
    /// Adds `cell` to a piece that adds up to `sum` and whose first cell is worth `peak`.
    fn search(&mut self, cell: Place, sum: i32, peak: i32) -> Result<(), Stopped> {
        visit!(self.probe, self.grid.node(&self.piece, cell, self.best.sum));
        let sum = sum + self.grid.value(cell);
        let left = 3 - self.piece.len() as i32;
        let best = self.best.sum;
        explain!(self.probe, sum, left, peak, best);
        if self.probe.cut(Rule::TightBound, sum + left * peak <= best) {
            return Ok(());
        }

        self.piece.push(cell); // choose
        if self.piece.len() == 4 {
            checked!(self.probe, self.grid.check(&self.piece));
            self.best.offer(sum, &self.piece);
        } else {
            for index in 0..self.piece.len() {
                for next in self.grid.neighbours(self.piece[index]) {
                    if !self.piece.contains(&next) {
                        let value = self.grid.value(next);
                        consider!(self.probe, self.piece.len(), Some(next), 3 - self.piece.len());
                        explain!(self.probe, value, peak);
                        if !self.probe.cut(Rule::NoLarger, value > peak) {
                            self.search(next, sum, peak)?; // explore
                        }
                    }
                }
            }
        }
        self.piece.pop(); // undo
        Ok(())
    }
    // ANCHOR_END: search
}
// ANCHOR_END: step
