//! Slips in a program that counts paths.

use std::collections::HashMap;

use pruning_search::paths::{Maze, Walk};

use super::Paths;
use super::claims::each_walk;
use crate::prelude::*;

pub(super) const TRAPS: &[Trap<Paths>] = &[
    Trap::slip("early-end", "2 3/2 0 0/3 0 0", |maze: &Maze| walks(maze, &|walk| walk.is_at_end())),
    Trap::slip("any-end", "2 3/2 0 0/0 0 3", |maze: &Maze| walks(maze, &|walk| walk.left() == 0)),
    Trap::slip("always-mirror", "3 2/2 0/0 0/0 3", always_mirror),
    Trap::slip("headless-memo", "3 4/0 0 0 0/0 2 0 0/0 0 3 1", |maze: &Maze| {
        headless_memo(&mut Walk::new(maze), &mut HashMap::new())
    }),
];

fn walks(maze: &Maze, counts: &dyn Fn(&Walk) -> bool) -> i32 {
    let mut count = 0;
    each_walk(&mut Walk::new(maze), &mut |walk| {
        count += i32::from(counts(walk));
        !counts(walk)
    });
    count
}

/// Takes only the last of the first moves, and doubles the count.
fn always_mirror(maze: &Maze) -> i32 {
    let first = Walk::new(maze).moves().last().map(|cell| maze.place(cell));
    2 * walks(maze, &|walk| walk.left() == 0 && walk.is_at_end() && Some(walk.steps()[0]) == first)
}

fn headless_memo(walk: &mut Walk, memo: &mut HashMap<u64, i32>) -> i32 {
    if walk.is_at_end() {
        return i32::from(walk.left() == 0);
    }
    if let Some(&paths) = memo.get(&walk.free) {
        return paths;
    }
    let mut paths = 0_i32;
    for next in walk.moves() {
        walk.step_to(next);
        paths = paths.saturating_add(headless_memo(walk, memo));
        walk.step_back();
    }
    memo.insert(walk.free, paths);
    paths
}
