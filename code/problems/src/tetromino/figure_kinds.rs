//! The tetromino's kinds of `{{#figure}}`.

use anyhow::{Context, Result, bail, ensure};
use pruning_checks::suite::Judged;
use pruning_figures::{EventKind, Marks, Svg, Trace};
use pruning_search::tetromino::all_shapes;
use pruning_search::words::Lang;
use pruning_search::{Grid, Place};

use super::draw::{self, Style};
use super::shapes::{self, Grouping};
use super::{Tetrominoes, sums};
use crate::Figure;
use crate::named::{MOST_EVENTS, figure_board, record};
use pruning_figures::args::{Args, common_marks, parse_places, place, places};

pub(super) const KINDS: &[Figure] = &[
    ("grid", grid),
    ("pieces", |_, lang| Ok(shapes::pieces(lang))),
    ("shapes", shapes),
    ("box-sums", box_sums),
    ("prefix", prefix),
    ("lanes", lanes),
    ("effort", |args, lang| {
        let trace = record(&args.word("the step")?, args, MOST_EVENTS)?;
        ensure!(!trace.truncated, "the search is too long to record");
        Ok(draw::picture(&effort(&trace), &Marks::default(), Style::Heat, lang))
    }),
];

fn grid(args: &mut Args, lang: Lang) -> Result<Svg> {
    let (transpose, sum) = (args.flag("transpose"), !args.flag("nosum"));
    let spec = args.word("the board")?;
    let blank = size(&spec);
    let grid = match blank {
        Some((rows, cols)) => Grid::from_fn(rows, cols, |_| 0)?,
        None => figure_board::<Tetrominoes>(&spec)?,
    };
    let on_board = |cell| grid.contains(cell);
    let style = if blank.is_some() { Style::Blank } else { Style::Plain };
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
        marks.dots = box_corners(&grid, box_size(&text)?);
    }
    Ok(if transpose {
        draw::picture(&grid.transposed(), &marks.transposed(), style, lang)
    } else {
        draw::picture(&grid, &marks, style, lang)
    })
}

fn shapes(args: &mut Args, lang: Lang) -> Result<Svg> {
    let grouping = match args.option("group").as_deref() {
        None | Some("pieces") => Grouping::Pieces,
        Some("boxes") => Grouping::Boxes,
        Some(text) => box_size(text).map(|(rows, cols)| Grouping::OneBox(rows, cols))?,
    };
    let mark = args.option("mark");
    ensure!(mark.as_ref().is_none_or(|mark| mark == "unwalkable"), "the only mark is `unwalkable`");
    Ok(shapes::shapes(grouping, mark.is_some(), lang))
}

fn box_sums(args: &mut Args, lang: Lang) -> Result<Svg> {
    let grid: Grid = figure_board::<Tetrominoes>(&args.word("the board")?)?;
    let corner = place(args, "at", &|cell| grid.contains(cell))?.unwrap_or(Place::new(1, 1));
    sums::box_sums(&grid, corner, lang).context("a 2×3 box does not fit there")
}

fn prefix(args: &mut Args, lang: Lang) -> Result<Svg> {
    let grid: Grid = figure_board::<Tetrominoes>(&args.word("the board")?)?;
    let start = Place::new(args.parsed("row")?.unwrap_or(1), args.parsed("from")?.unwrap_or(1));
    let length = args.parsed("length")?.unwrap_or(3);
    sums::prefix_sum(&grid, start, length, lang).context("that run is not on the grid")
}

fn lanes(args: &mut Args, lang: Lang) -> Result<Svg> {
    let grid: Grid = figure_board::<Tetrominoes>(&args.word("the board")?)?;
    let (row, lanes) = (args.parsed("row")?.unwrap_or(1), args.parsed("lanes")?.unwrap_or(8));
    sums::lanes(&grid, row, lanes, lang).context("a 1×4 box does not fit in that row")
}

/// `2x3`.
fn size(text: &str) -> Option<(usize, usize)> {
    let (rows, cols) = text.split_once('x')?;
    rows.parse().ok().zip(cols.parse().ok())
}

fn box_size(text: &str) -> Result<(usize, usize)> {
    let size = size(text).filter(|&size| all_shapes().iter().any(|shape| shape.size() == size));
    size.with_context(|| format!("`{text}` is not one of the boxes 1x4, 4x1, 2x2, 2x3 and 3x2"))
}

/// The cells where the top-left corner of a box with these rows and columns may stand.
pub fn box_corners(grid: &Grid, (rows, cols): (usize, usize)) -> Vec<Place> {
    let fits = |at: &Place| grid.contains(Place::new(at.row + rows - 1, at.col + cols - 1));
    grid.cells().filter(fits).collect()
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
