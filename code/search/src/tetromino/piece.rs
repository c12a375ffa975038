//! The 19 fixed shapes of a tetromino.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use crate::{Grid, Place};

// ANCHOR: shapes
/// Four (down, right) offsets from the top-left corner of the shape's box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape(pub [(usize, usize); 4]);

const PIECES: [Shape; 5] = [
    Shape([(0, 0), (0, 1), (0, 2), (0, 3)]), // I
    Shape([(0, 0), (0, 1), (1, 0), (1, 1)]), // O
    Shape([(0, 0), (0, 1), (0, 2), (1, 0)]), // L
    Shape([(0, 1), (0, 2), (1, 0), (1, 1)]), // S
    Shape([(0, 0), (0, 1), (0, 2), (1, 1)]), // T
];

/// Each piece turned four ways, mirrored or not, without the repeats.
fn turn_and_mirror() -> Vec<Shape> {
    let mut shapes = Vec::new();
    for piece in PIECES {
        for mut shape in [piece, piece.moved(|down, right| (down, 3 - right))] {
            for _ in 0..4 {
                if !shapes.contains(&shape) {
                    shapes.push(shape);
                }
                shape = shape.moved(|down, right| (right, 3 - down));
            }
        }
    }
    shapes
}

impl Shape {
    /// Moves each cell, pushes the shape into the corner, and sorts it so that repeats are equal.
    fn moved(self, to: impl Fn(usize, usize) -> (usize, usize)) -> Self {
        let cells = self.0.map(|(down, right)| to(down, right));
        let top = cells.iter().fold(3, |top, cell| cell.0.min(top));
        let left = cells.iter().fold(3, |left, cell| cell.1.min(left));
        let mut cells = cells.map(|(down, right)| (down - top, right - left));
        cells.sort();
        Self(cells)
    }
}
// ANCHOR_END: shapes

impl Shape {
    /// The shape's cells, with the top-left corner of its box at `corner`.
    #[inline]
    pub fn at(self, corner: Place) -> [Place; 4] {
        self.0.map(|(down, right)| Place::new(corner.row + down, corner.col + right))
    }

    /// The rows and columns of the shape's box.
    pub fn size(self) -> (usize, usize) {
        let grow = |(rows, cols): (usize, usize), (down, right)| (rows.max(down), cols.max(right));
        let (down, right) = self.0.into_iter().fold((0, 0), grow);
        (down + 1, right + 1)
    }
}

pub fn all_shapes() -> &'static [Shape] {
    static SHAPES: LazyLock<Vec<Shape>> = LazyLock::new(turn_and_mirror);
    &SHAPES
}

impl Grid {
    /// The best piece whose box has `size` and its top-left corner at `corner`.
    pub(super) fn best_in_box(&self, corner: Place, size: (usize, usize)) -> [Place; 4] {
        self.best_in_boxes(corner.row, corner.col..=corner.col, size)
    }

    /// The same, over the corners in `cols` of one row.
    pub(super) fn best_in_boxes(
        &self,
        row: usize,
        cols: RangeInclusive<usize>,
        size: (usize, usize),
    ) -> [Place; 4] {
        let (first, count) = (*cols.start(), cols.count());
        let sums = |shape: &Shape| {
            let [a, b, c, d] =
                shape.0.map(|(down, right)| &self.row(row + down)[first - 1 + right..][..count]);
            a.iter().zip(b).zip(c).zip(d).map(|(((a, b), c), d)| a + b + c + d)
        };
        let shapes = all_shapes().iter().filter(|shape| shape.size() == size);
        let shape = shapes
            .max_by_key(|shape| sums(shape).fold(0, u16::max))
            .expect("the size is that of a piece's box");
        let (col, _) =
            (first..).zip(sums(shape)).max_by_key(|&(_, sum)| sum).expect("the box has a corner");
        shape.at(Place { row, col })
    }
}
