//! The tetromino's kinds of `{{#figure}}`.

use pruning_search::tetromino::all_shapes;

use super::{Tetrominoes, draw, shapes, sums};
use crate::named::{MOST_EVENTS, record};
use crate::prelude::*;

pub(super) const KINDS: &[Figure] = &[
    ("grid", grid),
    ("pieces", |_, lang| Ok(shapes::pieces(lang))),
    ("shapes", shapes::shapes),
    ("box-sums", sums::box_sums),
    ("prefix", sums::prefix),
    ("lanes", sums::lanes),
    ("effort", |args, lang| {
        let trace = record(&args.word("the step")?, args, MOST_EVENTS)?;
        ensure!(!trace.truncated, "the search is too long to record");
        Ok(draw::picture(&effort(&trace), &Marks::default(), true, lang))
    }),
];

fn grid(args: &mut Args, lang: Lang) -> Result<Svg> {
    let (transpose, sum) = (args.flag("transpose"), !args.flag("nosum"));
    let grid = figure_board::<Tetrominoes>(args)?;
    let on_board = |cell| grid.contains(cell);
    let mut marks = common_marks(args, &on_board)?;
    let (piece, walk) = (args.option("piece"), args.option("walk"));
    marks.walk = walk.is_some();
    marks.chosen = match (piece, walk) {
        (Some(_), Some(_)) => bail!("`piece=` and `walk=` cannot go together"),
        (Some(text), _) if text == "witness" => Tetrominoes::reference(&grid).witness,
        (Some(text), _) | (_, Some(text)) => parse_places(&text, &on_board)?,
        (None, None) => Vec::new(),
    };
    marks.outcome = sum && marks.chosen.len() > 1;
    marks.area = match places(args, "box", &on_board)?[..] {
        [] => None,
        [corner, far] if corner.row <= far.row && corner.col <= far.col => Some((corner, far)),
        _ => bail!("`box=` takes the top-left cell, then the bottom-right one"),
    };
    if let Some(text) = args.option("corners") {
        let mut sizes = all_shapes().iter().map(|shape| shape.size());
        let size = sizes.find(|(rows, cols)| text == format!("{rows}x{cols}"));
        let (rows, cols) = size.context("`corners=` is 1x4, 4x1, 2x2, 2x3 or 3x2")?;
        let fits = |at: &Place| grid.contains(Place::new(at.row + rows - 1, at.col + cols - 1));
        marks.dots = grid.cells().filter(fits).collect();
    }
    let (grid, marks) =
        if transpose { (grid.transposed(), marks.transposed()) } else { (grid, marks) };
    Ok(draw::picture(&grid, &marks, false, lang))
}

/// For each cell, the recorded nodes of the searches that start there.
pub fn effort(trace: &Trace<Tetrominoes>) -> Grid {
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
