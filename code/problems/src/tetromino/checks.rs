//! The boards that a step is checked on, and the check of its witness.

use pruning_checks::Checked;
use pruning_search::{Grid, Place, Solution};

use super::oracle::{is_piece, total};
use super::{Tetrominoes, boards, every_grid};

impl Checked for Tetrominoes {
    fn check_witness(grid: &Grid, solution: &Solution) -> Result<(), String> {
        let Solution { answer, witness, .. } = solution;
        let inside = |cell: &&Place| {
            (1..=grid.rows()).contains(&cell.row) && (1..=grid.cols()).contains(&cell.col)
        };
        if let Some(Place { row, col }) = witness.iter().find(|cell| !inside(cell)) {
            return Err(format!("row {row}, column {col} is off the grid"));
        }
        if !is_piece(witness) {
            return Err("its cells are not four connected ones".into());
        }
        match total(grid, witness) {
            sum if sum == *answer => Ok(()),
            sum => Err(format!("its cells add up to {sum}, not {answer}")),
        }
    }

    fn small_boards() -> impl Iterator<Item = Grid> {
        let three = [(1, 4), (4, 1), (2, 2), (1, 5), (5, 1), (2, 3), (3, 2)];
        let three = three.into_iter().flat_map(|(rows, cols)| every_grid(rows, cols, &[1, 2, 4]));
        let two = [(2, 4), (4, 2), (3, 3)];
        three.chain(two.into_iter().flat_map(|(rows, cols)| every_grid(rows, cols, &[1, 2])))
    }

    fn seeded(seed: u64) -> Grid {
        boards::seeded(seed)
    }

    fn traps() -> Vec<Grid> {
        boards::traps()
    }
}
