//! A grid by hand: cover four cells, and see their sum.

use super::oracle::{is_piece, number};
use super::{Tetrominoes, WORDS, drawn};
use crate::prelude::*;

impl Play for Tetrominoes {
    fn size(grid: &Grid) -> (usize, usize) {
        (grid.rows(), grid.cols())
    }

    fn resized(grid: &Grid, (rows, cols): (usize, usize)) -> Result<Grid, Text> {
        Grid::from_fn(rows, cols, |cell| if grid.contains(cell) { number(grid, cell) } else { 1 })
            .map_err(|_| text!("sizes", most = grouped(Grid::MAX_SIDE)))
    }

    fn blank(grid: &Grid) -> Grid {
        drawn(grid.rows(), grid.cols(), |_| 1)
    }

    fn number_at(grid: &Grid, at: Place) -> Option<u32> {
        Some(number(grid, at))
    }

    fn edited(grid: &Grid, at: Place, value: u32) -> Result<Grid, Text> {
        let new = |cell| if cell == at { value } else { number(grid, cell) };
        Grid::from_fn(grid.rows(), grid.cols(), new)
            .map_err(|_| text!("too-large", limit = grouped(Grid::MAX_VALUE)))
    }

    /// A fifth cell takes the place of the first.
    fn tapped(_: &Grid, chosen: &[Place], at: Place) -> Result<Vec<Place>, Text> {
        Ok(match chosen.contains(&at) {
            true => chosen.iter().copied().filter(|&cell| cell != at).collect(),
            false => [&chosen[chosen.len().saturating_sub(3)..], &[at]].concat(),
        })
    }

    fn standing(grid: &Grid, chosen: &[Place]) -> Standing {
        let (count, sum) = (chosen.len(), grouped(grid.sum(chosen)));
        if count < 4 {
            Standing::Unsolved(text!("cells-chosen", count, sum))
        } else if is_piece(chosen) {
            let terms = join(chosen.iter().map(|&cell| grid.value(cell)), " + ");
            Standing::Solved(grid.sum(chosen), text!("piece", terms, sum))
        } else {
            Standing::Unsolved(text!("not-a-piece"))
        }
    }

    fn describe(grid: &Grid, at: Place) -> (Text, bool) {
        (text!("cell", row = at.row, col = at.col, value = grouped(grid.value(at))), false)
    }

    fn answer(_: &Grid, answer: i32) -> Text {
        text!("best-sum", answer = grouped(answer))
    }
}
