//! The boards that a step is checked on, and the check of its witness.

use super::oracle::{is_piece, total};
use super::{Tetrominoes, drawn, pieces};
use crate::prelude::*;

impl Checked for Tetrominoes {
    fn check_witness(grid: &Grid, solution: &Solution) -> Result<(), String> {
        let Solution { answer, witness, .. } = solution;
        if let Some(Place { row, col }) =
            witness.iter().find(|cell| !cell.is_within(grid.rows(), grid.cols()))
        {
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

    /// 4 to 9 cells a side. Narrow ranges make ties, and rare large values make a bound loose.
    fn seeded(seed: u64) -> Grid {
        let random = &mut Random::new(seed);
        let (rows, cols) = (random.within(4..=9), random.within(4..=9));
        let kind = random.within(0..=4);
        drawn(rows, cols, |_| {
            let range = match kind {
                0 => 1..=3,
                1 => 1..=9,
                2 => 995..=1000,
                3 if random.within(0..=5) > 0 => 1..=5,
                _ => 1..=1000,
            };
            random.within(range) as u32
        })
    }

    fn traps() -> Vec<Grid> {
        let random = &mut Random::new(1);
        let mut traps: Vec<Grid> = planted(4, 4, 1, 1000).chain(planted(4, 5, 999, 1000)).collect();
        for piece in pieces(4, 4) {
            let odd = piece[random.within(0..=3)];
            let value = |cell, [unlike, usual, outside]: [u32; 3]| match piece.contains(&cell) {
                true if cell == odd => unlike,
                true => usual,
                false => outside,
            };
            // The best piece has one poor cell, which a hasty bound will not cross.
            traps.push(drawn(4, 4, |cell| value(cell, [1, 900, 2])));
            // Or one rich cell, so that its others look hopeless.
            traps.push(drawn(4, 4, |cell| value(cell, [1000, 2, 1])));
            // The grid's largest number is in no good piece.
            let outside = |cell| if cell == Place::new(4, 8) { 1000 } else { 1 };
            traps.push(drawn(4, 8, |cell| value(cell, [251, 251, outside(cell)])));
        }
        for centre in [Place::new(2, 2), Place::new(3, 3)] {
            // Whichever three neighbours are best, the piece is a T round one rich cell.
            let value = |cell| if cell == centre { 1000 } else { 1 + touch(cell, centre) as u32 };
            traps.push(drawn(4, 4, value));
        }
        traps.extend((0..100).map(Self::seeded));
        traps.sort_by_key(|trap| trap.rows() * trap.cols());
        traps
    }
}

/// Every grid of this size whose numbers come from `values`.
pub fn every_grid(rows: usize, cols: usize, values: &[u32]) -> impl Iterator<Item = Grid> {
    (0..values.len().pow((rows * cols) as u32)).map(move |mut digits| {
        drawn(rows, cols, |_| {
            let value = values[digits % values.len()];
            digits /= values.len();
            value
        })
    })
}

/// For each shape at each position, a grid of `low` with `high` under that piece alone.
pub fn planted(rows: usize, cols: usize, low: u32, high: u32) -> impl Iterator<Item = Grid> {
    pieces(rows, cols)
        .map(move |piece| drawn(rows, cols, |cell| if piece.contains(&cell) { high } else { low }))
}
