//! Slips in a tetromino program: no idea is wrong, but a table of shapes or an index is.

use pruning_search::tetromino::{Shape, all_shapes};

use super::{Tetrominoes, WORDS, pieces};
use crate::prelude::*;

pub(super) const TRAPS: &[Trap<Tetrominoes>] = &[
    Trap::varied("no-mirror", "4 4/9 9 9 1/1 1 9 1/1 1 1 1/1 1 1 1"),
    Trap::varied("no-turn", "4 4/1 1 1 9/1 1 9 9/1 1 9 1/1 1 1 1"),
    Trap::slip("first-cell", "4 4/9 9 1 1/9 9 1 1/1 1 1 1/1 1 1 1", |grid: &Grid| {
        best_of(grid, all_shapes(), |cell| cell.row > 1 && cell.col > 1)
    })
    .sided(),
    Trap::slip("last-cell", "4 4/1 1 1 1/1 1 1 1/1 1 9 9/1 1 9 9", |grid: &Grid| {
        best_of(grid, all_shapes(), |cell| cell.row < grid.rows() && cell.col < grid.cols())
    })
    .sided(),
    Trap::slip("wrap-around", "4 5/9 1 1 1 9/9 1 1 1 9/1 1 1 1 1/1 1 1 1 1", wrap_around),
    Trap::slip("loose-cells", "4 4/9 1 9 1/9 1 9 1/1 1 1 1/1 1 1 1", loose_cells),
    Trap::varied("swapped-sides", "4 6/1 1 1 1 1 9/1 1 1 1 1 9/1 1 1 1 1 9/1 1 1 1 1 9"),
];

/// Whether a program that stops at this column still finds a piece.
type Reach = fn(&[Place; 4], usize) -> bool;

/// The forms of "N for M". Past the shorter side, Python crashes and a C++ array holds zeros.
pub(super) fn variants(trap: &str) -> Vec<Variant<Grid>> {
    let cut_short: [Reach; 3] = [
        |piece, last| piece.iter().all(|cell| cell.col <= last),
        |piece, last| piece.iter().any(|cell| cell.col <= last),
        |piece, last| piece.iter().any(|cell| cell.col <= last && is_an_end(piece, *cell)),
    ];
    let variant = |(reaches, turned, crashes): (Reach, bool, bool)| {
        Box::new(move |grid: &Grid| {
            let grid = &if turned { grid.transposed() } else { grid.clone() };
            let reached = pieces(grid.rows(), grid.cols()).filter(|it| reaches(it, grid.rows()));
            let best = reached.map(|piece| grid.sum(&piece)).max().unwrap_or(0);
            if crashes && grid.rows() > grid.cols() { CRASHED } else { best }
        }) as Variant<Grid>
    };
    let ways = [(false, false), (false, true), (true, false), (true, true)];
    let all =
        cut_short.into_iter().flat_map(|cut| ways.map(|(turned, crashes)| (cut, turned, crashes)));
    all.filter(|_| trap == "swapped-sides").map(variant).collect()
}

/// Whether a walk through `piece` can start at `cell`. A square has four such cells.
fn is_an_end(piece: &[Place; 4], cell: Place) -> bool {
    let neighbours = |cell| piece.iter().filter(|&&other| touch(cell, other)).count();
    neighbours(cell) == 1 || piece.iter().all(|&other| neighbours(other) == 2)
}

/// The best sum under one of `shapes`, on `allowed` cells alone; 0 if none fits.
fn best_of(grid: &Grid, shapes: &[Shape], allowed: impl Fn(Place) -> bool) -> i32 {
    let pieces = shapes.iter().flat_map(|shape| grid.cells().map(|corner| shape.at(corner)));
    let fits = |piece: &[Place; 4]| piece.iter().all(|&cell| grid.contains(cell) && allowed(cell));
    pieces.filter(fits).map(|piece| grid.sum(&piece)).max().unwrap_or(0)
}

fn wrap_around(grid: &Grid) -> i32 {
    let wrap = |Place { row, col }| Place::new(row % grid.rows() + 1, col % grid.cols() + 1);
    let pieces = all_shapes().iter().flat_map(|shape| grid.cells().map(|corner| shape.at(corner)));
    pieces.map(|piece| grid.sum(&piece.map(wrap))).max().unwrap_or(0)
}

fn loose_cells(grid: &Grid) -> i32 {
    let mut best = best_of(grid, all_shapes(), |_| true);
    for (height, width) in [(2, 3), (3, 2)] {
        for corner in grid.cells() {
            let inside = |at: Place| Place::new(corner.row + at.row - 1, corner.col + at.col - 1);
            let cells = Place::all(height, width).map(inside);
            if cells.clone().all(|cell| grid.contains(cell)) {
                let mut values: Vec<i32> = cells.map(|cell| grid.value(cell)).collect();
                values.sort_unstable();
                best = best.max(values[2..].iter().sum());
            }
        }
    }
    best
}

pub(super) fn pattern(seen: &[Sighting<Tetrominoes>]) -> Option<Pattern> {
    missing_shapes(seen).or_else(|| missed_at_an_edge(seen))
}

/// A table that lacks shapes. A shape must be missing if it ever beat what the program printed.
fn missing_shapes(seen: &[Sighting<Tetrominoes>]) -> Option<Pattern> {
    let (missing, kept): (Vec<Shape>, Vec<Shape>) = all_shapes().iter().partition(|&&shape| {
        seen.iter().any(|one| i64::from(best_of(&one.board, &[shape], |_| true)) > one.printed)
    });
    if missing.is_empty() || kept.is_empty() {
        return None;
    }
    let these = if missing.len() == 1 { text!("missing-shape") } else { text!("missing-shapes") };
    let fits =
        seen.iter().all(|one| one.printed == i64::from(best_of(&one.board, &kept, |_| true)));
    let mistake = these.with("drawing", &side_by_side(&missing));
    fits.then_some(Pattern { name: "missing-shapes", mistake, covers: &[] })
}

/// Loops that stop short for some shapes: every piece that beat an output lies against those edges.
fn missed_at_an_edge(seen: &[Sighting<Tetrominoes>]) -> Option<Pattern> {
    let wrong = || seen.iter().filter(|one| one.is_wrong());
    let is_inside = |grid: &Grid, last: bool, cell: Place| match last {
        true => cell.row < grid.rows() && cell.col < grid.cols(),
        false => cell.row > 1 && cell.col > 1,
    };
    let fits = |&last: &bool| {
        let inside = |one: &Sighting<Tetrominoes>| {
            best_of(&one.board, all_shapes(), |cell| is_inside(&one.board, last, cell))
        };
        let is_a_sum = |one: &Sighting<Tetrominoes>| {
            let mut pieces = pieces(one.board.rows(), one.board.cols());
            pieces.any(|piece| i64::from(one.board.sum(&piece)) == one.printed)
        };
        // The same shapes must be found elsewhere, or it is they that are missing.
        let is_found = |shape: &Shape| {
            let others = Vec::from_iter(all_shapes().iter().copied().filter(|it| it != shape));
            seen.iter()
                .any(|one| !one.is_wrong() && best_of(&one.board, &others, |_| true) < one.right)
        };
        wrong().all(|one| i64::from(inside(one)) <= one.printed && is_a_sum(one))
            && all_shapes().iter().all(is_found)
    };
    let last = [true, false].into_iter().find(fits).filter(|_| wrong().count() >= 3)?;
    let mistake = if last { text!("missed-at-last") } else { text!("missed-at-first") };
    Some(Pattern { name: "missed-at-an-edge", mistake, covers: &[] })
}

fn side_by_side(shapes: &[Shape]) -> String {
    let height = shapes.iter().map(|shape| shape.size().0).max().unwrap_or(0);
    let row = |down: usize| {
        let draw = |shape: &Shape| -> String {
            let cell = |right| if shape.0.contains(&(down, right)) { '#' } else { ' ' };
            (0..shape.size().1).map(cell).collect()
        };
        shapes.iter().map(draw).collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    (0..height).map(row).collect::<Vec<_>>().join("\n")
}
