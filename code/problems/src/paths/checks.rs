//! The boards that a step is checked on.

use pruning_search::paths::Maze;
use pruning_search::paths::families::{between, walked};

use super::Paths;
use crate::prelude::*;

impl Checked for Paths {
    fn check_witness(_: &Maze, solution: &Solution) -> Result<(), String> {
        solution.witness.is_empty().then_some(()).ok_or_else(|| "a count has no witness".into())
    }

    fn small_boards() -> impl Iterator<Item = Maze> {
        let sizes = [(1, 2), (2, 1), (1, 3), (2, 2), (2, 3), (3, 2), (2, 4), (3, 3)];
        sizes.into_iter().flat_map(|(rows, cols)| every_board(rows, cols))
    }

    fn seeded(seed: u64) -> Maze {
        let random = &mut Random::new(seed);
        let (rows, cols) = (random.within(3..=4), random.within(4..=5));
        walked(random, rows, cols)
    }

    /// Boards with an inner wall, a start away from the edge, a mirror that nearly fits, or a long way.
    fn traps() -> Vec<Maze> {
        let mut traps: Vec<Maze> =
            with_one_wall(3, 4).chain(with_one_wall(4, 4).step_by(9)).collect();
        traps.extend(symmetric().chain((0..60).map(Self::seeded)).chain(narrow()));
        traps.sort_by_key(|trap| trap.open.count_ones());
        traps
    }
}

/// Each start and end, with each of the sets of `walls` that covers neither.
fn with_walls(
    (rows, cols): (usize, usize),
    walls: impl Iterator<Item = u64>,
) -> impl Iterator<Item = Maze> {
    walls.flat_map(move |walls| {
        let is_wall = move |at: Place| walls >> ((at.row - 1) * cols + at.col - 1) & 1 == 1;
        let open = Place::all(rows, cols).filter(move |&at| !is_wall(at));
        let pairs = open.clone().flat_map(move |start| open.clone().map(move |end| (start, end)));
        pairs.filter_map(move |(start, end)| between(rows, cols, start, end, is_wall))
    })
}

/// Every board of this size.
pub fn every_board(rows: usize, cols: usize) -> impl Iterator<Item = Maze> {
    with_walls((rows, cols), 0..1 << (rows * cols))
}

/// Those with at most one wall whose colours allow a path.
pub(super) fn with_one_wall(rows: usize, cols: usize) -> impl Iterator<Item = Maze> {
    let walls = (0..rows * cols).map(|cell| 1 << cell).chain([0]);
    with_walls((rows, cols), walls).filter(pruning_search::paths::colours_fit)
}

/// Large boards that make a small search: winding corridors, some widened at a bay to give a choice
/// of moves; a strip with no walls; and a board of little else.
fn narrow() -> Vec<Maze> {
    let first = Place::new(1, 1);
    let mut boards = vec![
        between(2, 14, first, Place::new(1, 14), |_| false),
        between(8, 8, first, Place::new(1, 2), |_| true),
        between(8, 8, first, Place::new(3, 3), |at| at.row.max(at.col) > 3),
    ];
    for (rows, cols) in [(1, 64), (3, 21), (5, 12), (7, 9), (21, 3)] {
        let turn = |row: usize| if matches!(row % 4, 1 | 2) { cols } else { 1 };
        let last = Place::new(rows, turn(rows));
        for bay in [0, 2, 4].into_iter().filter(|&bay| bay < cols) {
            let is_bay = |at: Place| at.row == 2 && at.col <= bay;
            let is_wall =
                |at: Place| at.row.is_multiple_of(2) && at.col != turn(at.row) && !is_bay(at);
            boards.push(between(rows, cols, first, last, is_wall));
            boards.push(between(rows, cols, last, first, is_wall));
        }
    }
    boards.into_iter().map(|board| board.expect("a legal board")).collect()
}

/// Both ends on an axis of the rectangle, with walls that keep the mirror or break it.
pub(super) fn symmetric() -> impl Iterator<Item = Maze> {
    [
        "3 3/2 0 0/0 0 0/0 0 3",
        "3 3/0 0 3/0 2 0/0 0 0",
        "3 5/0 0 0 0 0/0 2 0 3 0/0 0 0 0 0",
        "4 3/0 2 0/0 0 0/0 0 0/0 3 0",
        "4 3/0 0 0/0 2 0/0 3 0/0 0 0",
        "4 4/2 0 0 0/0 0 0 0/0 0 0 0/1 0 0 3",
        "4 4/0 0 0 1/0 0 2 0/0 0 0 0/3 0 0 0",
        "4 5/0 0 2 0 0/0 0 0 0 0/0 0 0 0 0/0 0 3 0 0",
        "4 5/0 0 2 0 0/0 0 0 0 0/0 0 0 0 0/1 1 3 0 0",
        "5 3/1 2 1/0 0 0/0 0 0/0 0 0/0 3 0",
    ]
    .map(fixed)
    .into_iter()
    .flat_map(|maze| Paths::mirrors(&maze).into_iter().chain([maze]))
}
