//! The puzzles by hand: changing a board, and trying rungs or a piece on it.

use pruning_figures::Marks;
use pruning_search::tetromino::all_shapes;
use pruning_search::{Cause, Grid, Ladder, Place, write_inline};
use serde_json::{Value, json};

use crate::request::{pairs, place, size};
use crate::{Puzzle, Reply, Request};

/// A drawing shows no cell that is further than this from its focus.
const REACH: usize = 12;

pub enum Edit {
    /// Adds or removes a given rung, or writes the number into a cell.
    At(Place, u32),
    /// Rows, then lines or columns. What still fits is kept.
    Resize(usize, usize),
    Clear,
}

pub trait Play: Sized {
    fn edited(&self, edit: Edit) -> Result<Self, Cause>;

    /// The board's size and contents, and what `marks.chosen` achieves on it. May add marks.
    fn describe(&self, marks: &mut Marks) -> Result<Value, Cause>;
}

/// Makes the change in `edit`, if any, and draws the board with the reader's `chosen` places.
pub fn play<P: Puzzle>(request: &Request) -> Reply {
    let explain = |cause| request.explain(&cause);
    let mut board = request.board::<P>()?;
    let mut edited = None;
    if let Some(edit) = parse_edit(request.get("edit")) {
        board = board.edited(edit).map_err(explain)?;
        edited = Some(write_inline(&board));
    }
    let mut marks = Marks {
        chosen: request.places("chosen"),
        paths: request.list("paths").iter().filter_map(Value::as_u64).map(size).collect(),
        rings: request.places("rings"),
        focus: place(request.get("focus")),
        ends: true,
        hits: true,
        ..Marks::default()
    };
    let mut reply = board.describe(&mut marks).map_err(explain)?;
    reply["svg"] = board.svg(&marks, request.lang()).inline().into();
    reply["edited"] = edited.into();
    Ok(reply)
}

fn parse_edit(edit: &Value) -> Option<Edit> {
    let value = edit["value"].as_u64().map_or(0, |value| value.try_into().unwrap_or(u32::MAX));
    let at = place(&edit["at"]).map(|at| Edit::At(at, value));
    let resize = place(&edit["resize"]).map(|size| Edit::Resize(size.row, size.col));
    at.or(resize).or((edit["clear"] == true).then_some(Edit::Clear))
}

impl Play for Ladder {
    fn edited(&self, edit: Edit) -> Result<Self, Cause> {
        let (mut rows, mut lines) = (self.rows(), self.lines());
        let mut rungs: Vec<Place> = self.rungs().collect();
        match edit {
            Edit::At(at, _) if rungs.contains(&at) => rungs.retain(|&rung| rung != at),
            Edit::At(at, _) => rungs.push(at),
            Edit::Resize(new_rows, new_lines) => {
                (rows, lines) = (new_rows, new_lines);
                rungs.retain(|rung| rung.row <= rows && rung.col < lines);
            }
            Edit::Clear => rungs.clear(),
        }
        Ok(Self::new(lines, rows, rungs)?.with_cap(self.cap()))
    }

    fn describe(&self, marks: &mut Marks) -> Result<Value, Cause> {
        let mut played = self.clone();
        marks.chosen.iter().try_for_each(|&rung| played.give(rung))?;
        marks.dots = played.places().filter(|&place| played.is_free(place)).collect();
        let ends: Vec<usize> = (1..=self.lines()).map(|line| played.follow(line)).collect();
        Ok(json!({
            "rows": self.rows(),
            "cols": self.lines(),
            "cap": self.cap(),
            "rungs": pairs(self.rungs()),
            "ends": ends,
        }))
    }
}

impl Play for Grid {
    fn edited(&self, edit: Edit) -> Result<Self, Cause> {
        let (rows, cols) = match edit {
            Edit::Resize(rows, cols) => (rows, cols),
            _ => (self.rows(), self.cols()),
        };
        Self::from_fn(rows, cols, |cell| match edit {
            Edit::At(at, value) if at == cell => value,
            Edit::At(..) | Edit::Resize(..) if self.contains(cell) => self.value(cell) as u32,
            _ => 1,
        })
    }

    fn describe(&self, marks: &mut Marks) -> Result<Value, Cause> {
        let mut piece = marks.chosen.clone();
        piece.retain(|&cell| self.contains(cell));
        let focus = marks.focus.unwrap_or_default();
        let near = |centre: usize, side: usize| {
            centre.min(side).saturating_sub(REACH).max(1)..=side.min(centre.saturating_add(REACH))
        };
        let (rows, cols) = (near(focus.row, self.rows()), near(focus.col, self.cols()));
        let values = |row| self.row(row)[cols.start() - 1..*cols.end()].to_vec();
        Ok(json!({
            "rows": self.rows(),
            "cols": self.cols(),
            "corner": [rows.start(), cols.start()],
            "values": rows.clone().map(values).collect::<Vec<_>>(),
            "terms": piece.iter().map(|&cell| self.value(cell)).collect::<Vec<_>>(),
            "sum": self.sum(&piece),
            "isPiece": is_piece(piece),
        }))
    }
}

fn is_piece(mut cells: Vec<Place>) -> bool {
    cells.sort_unstable();
    let top = cells.iter().map(|cell| cell.row).min().unwrap_or(0);
    let left = cells.iter().map(|cell| cell.col).min().unwrap_or(0);
    all_shapes().iter().any(|shape| {
        let mut piece = shape.at(Place::new(top, left));
        piece.sort_unstable();
        cells == piece
    })
}
