//! The tetromino's brute force. It knows no shape: a piece is any four connected cells.

use std::sync::LazyLock;

use pruning_search::{Grid, Place};

/// Every connected set of four cells in a grid of this size, each once and in reading order.
pub fn pieces(rows: usize, cols: usize) -> impl Iterator<Item = [Place; 4]> {
    static IN_THE_CORNER: LazyLock<Vec<[Place; 4]>> = LazyLock::new(in_the_corner);
    IN_THE_CORNER.iter().flat_map(move |piece| {
        let height = piece.iter().fold(0, |height, cell| cell.row.max(height));
        let width = piece.iter().fold(0, |width, cell| cell.col.max(width));
        let (downs, rights) = ((rows + 1).saturating_sub(height), (cols + 1).saturating_sub(width));
        (0..downs * rights).map(move |index| {
            let moved =
                |cell: Place| Place::new(cell.row + index / rights, cell.col + index % rights);
            [moved(piece[0]), moved(piece[1]), moved(piece[2]), moved(piece[3])]
        })
    })
}

/// Of all sets of cells in a 4×4 window, the pieces that touch its top and its left.
fn in_the_corner() -> Vec<[Place; 4]> {
    let cells = |set: u16| -> Vec<Place> {
        (0..16).filter(|i| set >> i & 1 == 1).map(|i| Place::new(i / 4 + 1, i % 4 + 1)).collect()
    };
    (0..=u16::MAX)
        .filter(|set| set.count_ones() == 4)
        .map(cells)
        .filter(|set| set.iter().any(|cell| cell.row == 1) && set.iter().any(|cell| cell.col == 1))
        .filter(|set| is_piece(set))
        .map(|set| [set[0], set[1], set[2], set[3]])
        .collect()
}

fn touch(a: Place, b: Place) -> bool {
    a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1
}

/// Whether there are four cells, and four different ones can be reached from the first.
pub(crate) fn is_piece(cells: &[Place]) -> bool {
    if cells.len() != 4 {
        return false;
    }
    let mut reached = vec![cells[0]];
    while let Some(&next) = cells
        .iter()
        .find(|cell| !reached.contains(cell) && reached.iter().any(|&other| touch(**cell, other)))
    {
        reached.push(next);
    }
    reached.len() == 4
}

pub(crate) fn number(grid: &Grid, cell: Place) -> u32 {
    grid.values()[(cell.row - 1) * grid.cols() + cell.col - 1].into()
}

pub(crate) fn total(grid: &Grid, cells: &[Place]) -> i32 {
    cells.iter().map(|&cell| number(grid, cell) as i32).sum()
}
