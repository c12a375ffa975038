//! Checking tetromino grids.

mod boards;
pub(crate) mod oracle;
mod simpler;

use pruning_search::{Grid, Place, Solution};

use crate::Checked;
pub use boards::{every_grid, planted};
pub use oracle::pieces;
use oracle::{is_piece, number, total};

impl Checked for Grid {
    fn oracle(&self) -> Solution {
        let best = pieces(self.rows(), self.cols()).max_by_key(|piece| total(self, piece));
        let best = best.expect("a piece fits every grid");
        Solution::new(total(self, &best), &best)
    }

    fn check_witness(&self, solution: &Solution) -> Result<(), String> {
        let Solution { answer, witness, .. } = solution;
        let inside = |cell: &&Place| {
            (1..=self.rows()).contains(&cell.row) && (1..=self.cols()).contains(&cell.col)
        };
        if let Some(Place { row, col }) = witness.iter().find(|cell| !inside(cell)) {
            return Err(format!("row {row}, column {col} is off the grid"));
        }
        if !is_piece(witness) {
            return Err("its cells are not four connected ones".into());
        }
        match total(self, witness) {
            sum if sum == *answer => Ok(()),
            sum => Err(format!("its cells add up to {sum}, not {answer}")),
        }
    }

    fn small_boards() -> impl Iterator<Item = Self> {
        let three = [(1, 4), (4, 1), (2, 2), (1, 5), (5, 1), (2, 3), (3, 2)];
        let three = three.into_iter().flat_map(|(rows, cols)| every_grid(rows, cols, &[1, 2, 4]));
        let two = [(2, 4), (4, 2), (3, 3)];
        three.chain(two.into_iter().flat_map(|(rows, cols)| every_grid(rows, cols, &[1, 2])))
    }

    fn seeded(seed: u64) -> Self {
        boards::seeded(seed)
    }

    fn traps() -> Vec<Self> {
        boards::traps()
    }

    fn mirrors(&self) -> Vec<Self> {
        let (rows, cols) = (self.rows(), self.cols());
        let at = |row, col| number(self, Place { row, col });
        vec![
            drawn(rows, cols, |cell| at(cell.row, cols + 1 - cell.col)),
            drawn(rows, cols, |cell| at(rows + 1 - cell.row, cell.col)),
            drawn(rows, cols, |cell| at(rows + 1 - cell.row, cols + 1 - cell.col)),
            drawn(cols, rows, |cell| at(cell.col, cell.row)),
        ]
    }

    fn simpler(&self) -> impl Iterator<Item = Self> {
        simpler::all(self)
    }
}

fn drawn(rows: usize, cols: usize, value: impl FnMut(Place) -> u32) -> Grid {
    Grid::from_fn(rows, cols, value).expect("a legal size and legal values")
}
