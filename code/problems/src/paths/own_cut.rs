//! The values that a reader's own cut can name.

use pruning_search::paths::{Maze, Walk, dead_ends, region};

use super::{Paths, nearby};
use crate::prelude::*;

impl Cuttable for Paths {
    const BASE: &'static Step<Maze> = &Self::STEPS[0]; // plain

    /// Every name is fixed by the head and the free cells, and is the same in a mirror.
    const FASTER: &'static Step<Maze> = &Self::STEPS[3]; // memo

    const VARIATIONS: usize = 1_500;

    const NAMES: &'static [&'static str] =
        &["left", "taken", "moves", "end_ways", "distance", "dead_ends", "regions", "walls"];

    const STARTERS: &'static [&'static str] =
        &["left > 1 && end_ways == 0", "moves == 3", "distance > left"];

    const SHOWCASE: &'static str = "4 5/2 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 3";

    const VARY: Vary<Maze> = nearby::varied;

    /// Looking ahead keeps every route, and is much quicker to watch than the base step.
    fn routes(maze: &Maze, known: &[Place], score: Score<Maze>) -> Vec<Route> {
        if known.is_empty() {
            let options = Options::default().without(Rule::Mirror);
            return watched_routes(&Self::STEPS[2], options, maze, score);
        }
        let mut walk = Walk::new(maze);
        let least = known.iter().fold(score(&walk.node()), |least, &at| {
            walk.step_to(maze.cell(at));
            least.min(score(&walk.node()))
        });
        vec![(least, known.to_vec())]
    }

    fn lookup(_: &Maze) -> Lookup<Maze> {
        Box::new(|node, name| {
            let (maze, mut walk) = (node.board, Walk::new(node.board));
            for &at in node.chosen {
                walk.head = maze.cell(at); // the steps themselves are not needed
                walk.free &= !(1 << walk.head);
            }
            let (head, end) = (maze.place(walk.head), maze.place(maze.end));
            let without_one = |&cells: &u64| Some(cells & !region(maze, cells));
            let regions = std::iter::successors(Some(walk.free), without_one);
            let value = match name {
                "left" => node.left,
                "taken" => node.chosen.len(),
                "moves" => walk.moves().count(),
                "end_ways" => (maze.around(1 << maze.end) & walk.free).count_ones() as usize,
                "distance" => head.row.abs_diff(end.row) + head.col.abs_diff(end.col),
                "dead_ends" => dead_ends(&walk).count_ones() as usize,
                "regions" => regions.take_while(|&cells| cells != 0).count(),
                "walls" => maze.rows * maze.cols - maze.open.count_ones() as usize,
                _ => unreachable!("{name} is not among the names"),
            };
            value as i64
        })
    }
}
