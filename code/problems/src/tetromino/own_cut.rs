//! The values that a reader's own cut can name.

use super::Tetrominoes;
use super::oracle::number;
use crate::prelude::*;

impl Cuttable for Tetrominoes {
    const BASE: &'static Step<Grid> = &Self::STEPS[3]; // dfs

    const NAMES: &'static [&'static str] =
        &["sum", "left", "best", "max", "min", "value", "first", "taken"];

    const STARTERS: &'static [&'static str] =
        &["sum + left * max <= best", "sum + left * value <= best", "value == min"];

    const SHOWCASE: &'static str = "4 5/3 1 4 1 5/9 2 6 5 3/5 8 9 7 9/3 2 3 8 4";

    const VARY: Vary<Grid> = varied;

    fn routes(grid: &Grid, _: &[Place], score: Score<Grid>) -> Vec<Route> {
        watched_routes(Self::BASE, Options::default(), grid, score)
    }

    fn lookup(grid: &Grid) -> Lookup<Grid> {
        let values = || grid.values().iter().map(|&value| i32::from(value));
        let (max, min) = (values().max().unwrap_or(0), values().min().unwrap_or(0));
        Box::new(move |node, name| {
            let (grid, next) = (node.board, node.next.expect("a walk is about to take a cell"));
            let value = match name {
                "sum" => grid.sum(node.chosen),
                "left" => node.left as i32,
                "best" => node.best.unwrap_or(-1),
                "max" => max,
                "min" => min,
                "value" => grid.value(next),
                "first" => grid.value(node.chosen.first().copied().unwrap_or(next)),
                "taken" => node.chosen.len() as i32,
                _ => unreachable!("{name} is not among the names"),
            };
            value.into()
        })
    }
}

/// No name tells a grid's size, so a small grid serves, and only its numbers change.
fn varied(grid: &Grid, _: &mut Vec<Place>, random: &mut Random, numbers: &[i64]) -> Option<Grid> {
    let (rows, cols) = (grid.rows().clamp(4, 5), grid.cols().clamp(4, 5));
    let mut any_cell = || Place::new(random.within(1..=rows), random.within(1..=cols));
    let (at, other) = (any_cell(), any_cell());
    let old = |cell: Place| if grid.contains(cell) { number(grid, cell) as i64 } else { 1 };
    // One of the condition's numbers, or its share for one cell, or another cell's.
    let value = match numbers.get(random.within(0..=numbers.len())) {
        Some(named) => named / [1, 1, 2, 3, 4][random.within(0..=4)],
        None if random.within(0..=3) == 0 => 1 << random.within(0..=10),
        None => old(other),
    };
    let value = value.saturating_add(random.within(0..=2) as i64 - 1).clamp(1, 1000);
    let (change, nudge) = (random.within(0..=11), random.within(0..=4) as i64 - 2);
    let most = grid.value(grid.largest_cell()).max(1) as i64;
    let new = |cell: Place| match change {
        0 => old(cell).min(value),
        1 => old(cell).max(value),
        2 => old(cell) * value / most,
        3 => old(cell) + nudge,
        4 if old(cell) == old(at) => value,
        5 if cell == other => old(at),
        5 if cell == at => old(other),
        6 | 7 if cell == at => old(cell) + nudge,
        8 if cell == at => old(cell) + nudge * (old(cell) / 8 + 2),
        9.. if cell == at => value,
        _ => old(cell),
    };
    Grid::from_fn(rows, cols, |cell| new(cell).clamp(1, 1000) as u32).ok()
}
