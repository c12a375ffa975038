//! The suite for counting paths.

use pruning_checks::bites;
use pruning_checks::suite::{Case, Judged, Trap};
use pruning_search::paths::families::{between, walked};
use pruning_search::paths::{Maze, each};
use pruning_search::random::Random;
use pruning_search::{Place, Solution, Step, Subject, read_inline};

use super::checks::{symmetric, with_one_wall};
use super::{Paths, both_sides, oracle, slips};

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
    const SECONDS: f64 = 2.0;
    const MEGABYTES: u64 = 512;
    const SMALL: usize = 20;

    const WRONG: &'static [Step<Maze>] = &both_sides::IDEAS;

    const SLIPS: &'static [Trap<Self>] = slips::TRAPS;

    fn oracle(maze: &Maze) -> Solution {
        Solution::new(oracle::count(maze), &[])
    }

    /// The sweep is faster than any step.
    fn reference(maze: &Maze) -> Solution {
        Self::oracle(maze)
    }

    fn simpler(maze: &Maze) -> impl Iterator<Item = Maze> {
        let (rows, cols) = (maze.rows, maze.cols);
        let crops =
            bites(rows).map(|bite| (bite, 0..0)).chain(bites(cols).map(|bite| (0..0, bite)));
        let cropped = crops.filter_map(move |(down, across)| {
            Maze::from_fn(rows - down.len(), cols - across.len(), |Place { row, col }| {
                let row = row + down.len() * usize::from(row > down.start);
                maze.kind(Place::new(row, col + across.len() * usize::from(col > across.start)))
            })
            .ok()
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

    fn other_cases() -> Vec<Case<Self>> {
        let edge = |(name, text): &(&str, &str)| {
            Case::new(format!("edge-{name}"), read_inline(text).expect("a legal board"))
        };
        let mut cases: Vec<Case<Self>> = EDGES.iter().map(edge).collect();
        let mut add = |kind: &str, boards: &mut dyn Iterator<Item = Maze>| {
            cases.extend((1..).zip(boards).map(|(n, maze)| Case::new(format!("{kind}-{n}"), maze)));
        };
        let random = &mut Random::new(1);
        add("mirror", &mut symmetric());
        add("one-wall", &mut with_one_wall(3, 4).step_by(13));
        add("walked", &mut (0..60).map(|_| Self::hunted(random)));
        let long = [(1, 64), (64, 1), (2, 32), (32, 2), (3, 12), (12, 3), (6, 6), (5, 8)];
        add("long", &mut long.into_iter().map(|(rows, cols)| walked(random, rows, cols)));
        // The open 8×8 board with an answer is left out: it is beyond Python, however good the search.
        let families = Self::FAMILIES.iter().filter(|family| family.name != "eight");
        cases.extend(families.map(|of| Case::new(format!("family-{}", of.name), of.board(1))));
        cases
    }

    fn forms(maze: &Maze) -> Vec<(&'static str, Maze)> {
        ["mirrored", "upside-down", "transposed", "reversed"]
            .into_iter()
            .zip(Self::mirrors(maze))
            .collect()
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
        read_inline("4 5/2 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 3").expect("a legal board")
    }
}

fn drawn(rows: usize, cols: usize, kind: impl FnMut(Place) -> u32) -> Maze {
    Maze::from_fn(rows, cols, kind).expect("a legal size, one start and one end")
}
