//! Square cells on a canvas: what every picture of a grid or a piece is made of.

use pruning_search::Place;

use crate::canvas::{Canvas, Point, towards, xy};
use crate::pen::{CHOSEN, Colour, Font, INK, Pen};

/// Where cells go.
#[derive(Clone, Copy)]
pub struct Cells {
    /// The top-left corner of the cell `first`.
    pub origin: Point,
    pub first: Place,
    pub side: f32,
}

impl Cells {
    /// Cells that are counted from row 1 and column 1.
    pub fn new(origin: Point, side: f32) -> Self {
        Self { origin, first: Place::new(1, 1), side }
    }

    pub fn corner(self, cell: Place) -> Point {
        let offset = |at: usize, first: usize| (at as f32 - first as f32) * self.side;
        let (x, y) = self.origin;
        (x + offset(cell.col, self.first.col), y + offset(cell.row, self.first.row))
    }

    pub fn centre(self, cell: Place) -> Point {
        let (x, y) = self.corner(cell);
        (x + self.side / 2.0, y + self.side / 2.0)
    }

    /// The faint lines of a block of cells that starts at `first`.
    pub fn rule(self, canvas: &mut Canvas, rows: usize, cols: usize) {
        let (x, y) = self.origin;
        let (right, bottom) = (x + cols as f32 * self.side, y + rows as f32 * self.side);
        let across = (0..=rows).map(|row| y + row as f32 * self.side).map(|y| ((x, y), (right, y)));
        let down = (0..=cols).map(|col| x + col as f32 * self.side).map(|x| ((x, y), (x, bottom)));
        let data: String =
            across.chain(down).map(|(a, b)| format!("M{}L{}", xy(a), xy(b))).collect();
        canvas.path(&data, Pen::stroke(INK, 1.0).faded(30));
    }

    pub fn shade(self, canvas: &mut Canvas, cell: Place, pen: Pen) {
        canvas.rect(self.corner(cell), (self.side, self.side), 0.0, pen);
    }

    /// Shades `piece`, and draws a heavy line round it.
    pub fn piece(self, canvas: &mut Canvas, piece: &[Place], colour: Colour) {
        let (side, mut outline) = (self.side, String::new());
        for &cell in piece {
            let (x, y) = self.corner(cell);
            let (right, bottom) = (x + side, y + side);
            self.shade(canvas, cell, Pen::fill(colour).faded(22).class("chosen"));
            let edges = [
                ((cell.row - 1, cell.col), (x, y), (right, y)),
                ((cell.row + 1, cell.col), (x, bottom), (right, bottom)),
                ((cell.row, cell.col - 1), (x, y), (x, bottom)),
                ((cell.row, cell.col + 1), (right, y), (right, bottom)),
            ];
            for ((row, col), from, to) in edges {
                if !piece.contains(&Place { row, col }) {
                    outline += &format!("M{}L{}", xy(from), xy(to));
                }
            }
        }
        if !outline.is_empty() {
            canvas.path(&outline, Pen::stroke(colour, if side < 25.0 { 1.6 } else { 2.6 }));
        }
    }

    /// A number in a cell, smaller if it is long.
    pub fn value(self, canvas: &mut Canvas, cell: Place, value: i32, bold: bool) {
        let digits = value.to_string();
        let size = (self.side * 1.35 / digits.len() as f32).min(self.side * 0.5).min(15.0);
        let font = Font::centred(size).class("value");
        canvas.text(self.centre(cell), &digits, if bold { font.bold() } else { font });
    }

    /// An arrow that keeps clear of both cells' numbers.
    pub fn arrow(self, canvas: &mut Canvas, from: Place, to: Place) {
        let (from, to, clear) = (self.centre(from), self.centre(to), self.side * 0.28);
        let pen = Pen::stroke(CHOSEN, 2.0).class("arrow");
        canvas.arrow(towards(from, to, clear), towards(to, from, clear), pen);
    }
}

pub fn touch(a: Place, b: Place) -> bool {
    a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1
}
