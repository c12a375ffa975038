//! Marks that are worked out from a board or a run.

use pruning_search::ladder::Cycles;
use pruning_search::{Grid, Ladder, Place};

use crate::{EventKind, Marks, Trace};

/// Something to say about each of a ladder's places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceMark {
    /// Dots where a rung fits.
    Free,
    /// Crosses where a neighbour is in the way.
    Blocked,
    /// Numbers, in reading order.
    Order,
    /// Rings round the top place of each free run.
    Tops,
    /// An arrow up each free run.
    Slides,
    /// `−` where a rung would split a cycle, and `+` where it would join two.
    Splits,
}

impl PlaceMark {
    /// Adds this to `marks`. `ladder` holds the added rungs as well as the given ones.
    pub fn apply(self, ladder: &Ladder, marks: &mut Marks) {
        let is_free = |at: &Place| (1..=ladder.rows()).contains(&at.row) && ladder.is_free(*at);
        let free = ladder.places().filter(is_free);
        let is_top = |at: &Place| !is_free(&Place::new(at.row - 1, at.col));
        match self {
            Self::Free => marks.dots.extend(free),
            Self::Blocked => {
                let blocked = |&at: &Place| !ladder.is_free(at) && !ladder.has_rung(at);
                marks.crosses.extend(ladder.places().filter(blocked));
            }
            Self::Order => marks.notes.extend(ladder.places().zip((1..).map(|n| n.to_string()))),
            Self::Tops => marks.rings.extend(free.filter(is_top)),
            Self::Slides => marks.arrows.extend(free.filter(is_top).filter_map(|top| {
                let below = (top.row + 1..).map(|row| Place { row, ..top });
                Some((below.take_while(is_free).last()?, top))
            })),
            Self::Splits => {
                let cycles = Cycles::of(ladder);
                let sign = |at| if cycles.need_with(at) < cycles.need { "−" } else { "+" };
                marks.notes.extend(free.map(|at| (at, sign(at).to_string())));
            }
        }
    }
}

/// The cells where the top-left corner of a box with these rows and columns may stand.
pub fn box_corners(grid: &Grid, (rows, cols): (usize, usize)) -> Vec<Place> {
    let fits = |at: &Place| grid.contains(Place::new(at.row + rows - 1, at.col + cols - 1));
    grid.cells().filter(fits).collect()
}

/// For each cell, the recorded nodes of the searches that start there.
pub fn effort(trace: &Trace<Grid>) -> Grid {
    let (rows, cols) = (trace.board.rows(), trace.board.cols());
    let index = |cell: Place| (cell.row - 1) * cols + cell.col - 1;
    let (mut nodes, mut start) = (vec![0; rows * cols], Place::new(1, 1));
    for event in trace.events.iter().filter(|event| event.kind == EventKind::Visit) {
        if event.depth == 0 {
            start = event.next.or(event.area.map(|(corner, _)| corner)).unwrap_or(start);
        }
        nodes[index(start)] += 1;
    }
    Grid::from_fn(rows, cols, |cell| nodes[index(cell)]).expect("a cell starts a few hundred nodes")
}
