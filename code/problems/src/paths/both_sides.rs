//! Wrong: a walk that is blocked ahead, and free on both sides, has split the board.
//!
//! That holds where the thing ahead is joined to the walk, as the board's edge is to a walk that
//! began there. An inner wall is not, and the two sides meet again behind it.

use pruning_search::paths::{Maze, Walk};

use crate::prelude::*;

/// A static is compiled here. A constant would be compiled anew in each caller, unoptimised.
pub(super) static IDEAS: [Step<Maze>; 1] = [step! {
    name: "wrong-both-sides",
    rules: [Unproved],
    example: "3 4/2 0 0 0/0 0 1 0/3 0 0 0",
    worst: "seven",
}];

// ANCHOR: step
fn solve(maze: &Maze, probe: &mut impl Probe<Maze>) -> Result<Solution, Stopped> {
    Ok(Solution::new(explore(&mut Walk::new(maze), maze.start, probe)?, &[]))
}

/// Counts the ways to finish a walk whose last step was from the cell `from`.
fn explore(walk: &mut Walk, from: usize, probe: &mut impl Probe<Maze>) -> Result<i32, Stopped> {
    visit!(probe, walk.node());
    if walk.left() == 0 || walk.is_at_end() {
        checked!(probe, walk.check());
        return Ok(i32::from(walk.left() == 0 && walk.is_at_end()));
    }
    // ANCHOR: fault
    let [up, down, left, right] = walk.maze.shifts(1 << walk.head).map(|it| it & walk.free != 0);
    let came_sideways = walk.maze.place(from).row == walk.maze.place(walk.head).row;
    let forks =
        if came_sideways { up && down && !left && !right } else { left && right && !up && !down };
    if cut!(probe, Unproved, from != walk.head && forks) {
        return Ok(0);
    }
    // ANCHOR_END: fault

    let (head, mut paths) = (walk.head, 0);
    for next in walk.moves() {
        walk.step_to(next);
        paths += explore(walk, head, probe)?;
        walk.step_back();
    }
    Ok(paths)
}
// ANCHOR_END: step
