//! A grid and its marks, as text and as SVG.

use std::ops::RangeInclusive;

use super::{Tetrominoes, WORDS};
use crate::prelude::*;

const SIDE: f32 = 36.0;
const AXIS: Font = Font::centred(10.5).muted();
const SUM: Font = Font::centred(14.0).class("sum");

impl Draw for Tetrominoes {
    fn text(grid: &Grid, witness: &[Place]) -> String {
        let window = Window::of(grid, witness);
        let longest = window.cells().map(|cell| grid.value(cell).max(cell.col as i32)).max();
        let width = longest.unwrap_or(0).to_string().len() + 2;
        let margin = window.rows.end().to_string().len() + 2;
        let heads = window.cols.clone().map(|col| format!("{:>width$}", format!("{col} ")));
        let mut lines = vec![
            format!("{:margin$}  {}", "", join(heads, "")),
            format!("{:margin$} +{}", "", "-".repeat(width * window.cols.clone().count())),
        ];
        for row in window.rows.clone() {
            let cells = window.cols.clone().map(|col| Place { row, col }).map(|cell| {
                let (open, close) = if witness.contains(&cell) { ("[", "]") } else { ("", " ") };
                format!("{:>width$}", format!("{open}{}{close}", grid.value(cell)))
            });
            lines.push(format!("{row:>margin$} |{}", join(cells, "")));
        }
        if window.cells().count() < grid.values().len() {
            lines.push(format!("  (part of the {} x {} grid)", grid.rows(), grid.cols()));
        }
        join(lines.iter().map(|line| line.trim_end()), "\n") + "\n"
    }

    fn svg(grid: &Grid, marks: &Marks, lang: Lang) -> Svg {
        picture(grid, marks, false, lang)
    }
}

/// With `heat`, each cell is shaded by its number.
pub fn picture(grid: &Grid, marks: &Marks, heat: bool, lang: Lang) -> Svg {
    let marks = marks.only(|cell| grid.contains(cell));
    let corner = marks.area.map(|(corner, _)| corner);
    let marked = [marks.focus, marks.chosen.first().copied(), marks.next, corner];
    let marked: Vec<Place> = marked.into_iter().flatten().chain(marks.rings.clone()).collect();
    let window = Window::of(grid, &marked);
    let shown = marks.only(|cell| window.contains(cell));
    let (rows, cols) = (window.rows.clone().count(), window.cols.clone().count());

    let left = AXIS.width(&window.rows.end().to_string()) + 9.0;
    let first = Place::new(*window.rows.start(), *window.cols.start());
    let cells = Cells { origin: (left, 18.0), first, side: SIDE };
    let (right, mut bottom) = (left + cols as f32 * SIDE, 18.0 + rows as f32 * SIDE);

    let mut canvas = Canvas::default();
    for row in window.rows.clone() {
        let y = cells.centre(Place { row, ..first }).1;
        canvas.text((left / 2.0 - 2.0, y), &row.to_string(), AXIS);
    }
    for col in window.cols.clone() {
        canvas.text((cells.centre(Place { col, ..first }).0, 7.0), &col.to_string(), AXIS);
    }
    if heat {
        let most = window.cells().map(|cell| grid.value(cell)).max().unwrap_or(0).max(1);
        for cell in window.cells() {
            let pen = Pen::fill(FOCUS).faded((40 * grid.value(cell) / most) as u8);
            cells.shade(&mut canvas, cell, pen);
        }
    }
    cells.rule(&mut canvas, rows, cols);
    cells.piece(&mut canvas, &shown.chosen, CHOSEN);
    for cell in window.cells() {
        cells.value(&mut canvas, cell, grid.value(cell), shown.chosen.contains(&cell));
    }
    draw_area(&mut canvas, cells, &window, marks.area);
    draw_marks(&mut canvas, cells, &shown);
    if marks.hits {
        window.cells().for_each(|cell| canvas.hit(cells.centre(cell), (SIDE, SIDE), cell));
    }

    let mut title = say!(lang, "grid", rows = grid.rows(), cols = grid.cols());
    let mut width = right + 4.0;
    if rows * cols < grid.values().len() {
        let part = say!(lang, "part", rows = grid.rows(), cols = grid.cols());
        canvas.text(((left + right) / 2.0, bottom + 12.0), &part, AXIS);
        width = width.max((left + right + AXIS.width(&part)) / 2.0);
        bottom += 18.0;
    } else {
        title += &format!(" {}.", join((1..=rows).map(|row| join(grid.row(row), " ")), " / "));
    }
    if !marks.chosen.is_empty() {
        title += &format!(" {}", say!(lang, "cells", places = list(marks.chosen.clone())));
    }
    if marks.outcome {
        let sum = written_sum(grid, &marks.chosen);
        let half = SUM.width(&sum) / 2.0;
        let middle = ((left + right) / 2.0).max(half);
        canvas.text((middle, bottom + 16.0), &sum, SUM);
        width = width.max(middle + half);
        bottom += 24.0;
    }
    canvas.finish((width, bottom + 4.0), title)
}

/// The part of a box that is in the window.
fn draw_area(canvas: &mut Canvas, cells: Cells, window: &Window, area: Option<(Place, Place)>) {
    let Some((corner, far)) = area else { return };
    let inside = |cell: &Place| {
        (corner.row..=far.row).contains(&cell.row) && (corner.col..=far.col).contains(&cell.col)
    };
    let mut covered = window.cells().filter(inside);
    let Some(first) = covered.next() else { return };
    let (from, to) = (cells.corner(first), cells.corner(covered.last().unwrap_or(first)));
    let size = (to.0 - from.0 + SIDE + 5.0, to.1 - from.1 + SIDE + 5.0);
    canvas.rect((from.0 - 2.5, from.1 - 2.5), size, 4.0, Pen::stroke(FOCUS, 2.2).class("box"));
}

fn draw_marks(canvas: &mut Canvas, cells: Cells, marks: &Marks) {
    if let Some(cell) = marks.next {
        let pen = Pen::stroke(FOCUS, 2.0).dashed("4 4.5").class("next");
        canvas.pill(cells.centre(cell), (SIDE - 6.0, SIDE - 6.0), 4.0, pen);
    }
    for &cell in &marks.rings {
        canvas.circle(cells.centre(cell), SIDE / 2.0 - 3.0, Pen::stroke(FOCUS, 2.0).class("ring"));
    }
    for &cell in &marks.crosses {
        let (x, y) = cells.corner(cell);
        canvas.cross((x + SIDE - 7.5, y + 7.5), 3.2, Pen::stroke(BAD, 2.0).class("cross"));
    }
    for &cell in &marks.dots {
        let (x, y) = cells.corner(cell);
        canvas.circle((x + 7.0, y + 7.0), 3.2, Pen::fill(FOCUS).class("dot"));
    }
    if marks.walk {
        let walk: Vec<Place> = marks.chosen.iter().copied().chain(marks.next).collect();
        for (index, &cell) in walk.iter().enumerate() {
            if let Some(&from) = walk[..index].iter().rev().find(|&&from| touch(from, cell)) {
                cells.arrow(canvas, from, cell);
            }
        }
    }
}

/// `8 + 9 + 7 + 9 = 33`.
pub(super) fn written_sum(grid: &Grid, cells: &[Place]) -> String {
    let terms = join(cells.iter().map(|&cell| grid.value(cell)), " + ");
    if cells.len() > 1 { format!("{terms} = {}", grid.sum(cells)) } else { terms }
}

/// The part of a grid that is drawn.
pub(super) struct Window {
    pub rows: RangeInclusive<usize>,
    pub cols: RangeInclusive<usize>,
}

impl Window {
    /// A side up to this long is drawn whole.
    const WHOLE: usize = 12;
    /// Room for any piece that holds the cell in the middle.
    const CROPPED: usize = 8;

    /// The window round the first of `cells` that is on the grid.
    pub fn of(grid: &Grid, cells: &[Place]) -> Self {
        let focus = cells.iter().copied().find(|&cell| grid.contains(cell)).unwrap_or_default();
        let side = |length: usize, at: usize| {
            if length <= Self::WHOLE {
                return 1..=length;
            }
            let first = at.saturating_sub(3).clamp(1, length + 1 - Self::CROPPED);
            first..=first + Self::CROPPED - 1
        };
        Self { rows: side(grid.rows(), focus.row), cols: side(grid.cols(), focus.col) }
    }

    fn contains(&self, cell: Place) -> bool {
        self.rows.contains(&cell.row) && self.cols.contains(&cell.col)
    }

    pub fn cells(&self) -> impl Iterator<Item = Place> {
        self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Place { row, col }))
    }
}
