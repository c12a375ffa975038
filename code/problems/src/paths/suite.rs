//! The suite for counting paths.

use pruning_search::paths::families::{between, walked};
use pruning_search::paths::{Maze, each};

use super::checks::{symmetric, with_one_wall};
use super::{Paths, both_sides, oracle, slips};
use crate::prelude::*;

const EDGES: &[(&str, &str)] = &[
    ("smallest", "1 2/2 3"),
    ("upright", "2 1/3/2"),
    ("walled-off", "1 3/2 1 3"),
    ("end-in-the-way", "1 3/2 3 0"),
    ("start-in-the-way", "3 1/0/2/3"),
    ("shut-in-cell", "2 3/2 3 1/1 1 0"),
    ("two-rooms", "2 5/2 0 1 0 0/3 0 1 0 0"),
    ("end-off-colour", "2 2/2 0/0 3"),
];

impl Judged for Paths {
    const SMALL: usize = 20;

    const WRONG: &'static [Step<Maze>] = &both_sides::IDEAS;

    const SLIPS: &'static [Trap<Self>] = slips::TRAPS;
    const MIRRORS: &'static [&'static str] = &["mirrored", "upside-down", "transposed", "reversed"];

    fn oracle(maze: &Maze) -> Solution {
        Solution::new(oracle::count(maze), &[])
    }

    /// The sweep is faster than any step.
    fn reference(maze: &Maze) -> Solution {
        Self::oracle(maze)
    }

    fn simpler(maze: &Maze) -> impl Iterator<Item = Maze> {
        let (rows, cols) = (maze.rows, maze.cols);
        let cropped = crops(rows, cols).into_iter().filter_map(|(rows, cols, old)| {
            Maze::from_fn(rows, cols, |at| maze.kind(old(at))).ok()
        });
        // A path's length changes by two, or else one of its ends moves.
        let steps = each(maze.open).flat_map(|a| each(maze.around(1 << a)).map(move |b| (a, b)));
        let walled = steps.filter_map(move |(a, b)| {
            let [start, end] = [maze.start, maze.end].map(|it| if it == a { b } else { it });
            let gone = |cell| cell == a || cell == b || maze.open >> cell & 1 == 0;
            between(rows, cols, maze.place(start), maze.place(end), |at| gone(maze.cell(at)))
        });
        cropped.chain(walled)
    }

    fn mirrors(maze: &Maze) -> Vec<Maze> {
        let (rows, cols) = (maze.rows, maze.cols);
        let at = |row, col| maze.kind(Place { row, col });
        let turned_round =
            |cell| [Maze::OPEN, Maze::WALL, Maze::END, Maze::START][maze.kind(cell) as usize];
        vec![
            drawn(rows, cols, |cell| at(cell.row, cols + 1 - cell.col)),
            drawn(rows, cols, |cell| at(rows + 1 - cell.row, cell.col)),
            drawn(cols, rows, |cell| at(cell.col, cell.row)),
            drawn(rows, cols, turned_round),
        ]
    }

    fn other_cases(cases: &mut Cases<Self>) {
        cases.listed("edge", EDGES);
        let random = &mut Random::new(1);
        cases.numbered("mirror", symmetric());
        cases.numbered("one-wall", with_one_wall(3, 4).step_by(13));
        cases.numbered("walked", (0..60).map(|_| Self::hunted(random)));
        let long = [(1, 64), (64, 1), (2, 32), (32, 2), (3, 12), (12, 3), (6, 6), (5, 8)];
        cases.numbered("long", long.map(|(rows, cols)| walked(random, rows, cols)));
        // The open 8×8 board with an answer is left out: it is beyond Python, however good the search.
        let families = Self::FAMILIES.iter().filter(|family| family.name != "eight");
        families.for_each(|it| cases.add(format!("family-{}", it.name), it.board(1)));
    }

    /// Most have a path. The others have their end moved, or one wall more.
    fn hunted(random: &mut Random) -> Maze {
        let rows = random.within(2..=6);
        let cols = random.within(2..=(20 / rows).min(6));
        let maze = walked(random, rows, cols);
        let at = maze.place(random.within(0..=rows * cols - 1));
        let (start, end) = (maze.place(maze.start), maze.place(maze.end));
        let is_wall = |cell| maze.kind(cell) == Maze::WALL;
        let changed = match random.within(0..=5) {
            0 => between(rows, cols, start, at, is_wall),
            1 => between(rows, cols, start, end, |cell| cell == at || is_wall(cell)),
            _ => None,
        };
        changed.unwrap_or(maze)
    }

    fn bulk(maze: &Maze) -> usize {
        maze.open.count_ones() as usize
    }

    fn hard_board() -> Maze {
        fixed(Self::SHOWCASE)
    }
}

fn drawn(rows: usize, cols: usize, kind: impl FnMut(Place) -> u32) -> Maze {
    Maze::from_fn(rows, cols, kind).expect("a legal size, one start and one end")
}
