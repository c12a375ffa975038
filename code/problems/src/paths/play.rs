//! A board by hand: draw a path, one cell at a time.

use pruning_search::paths::families::between;
use pruning_search::paths::{Maze, Walk, dead_ends, region};

use super::claims::each_walk;
use super::{Paths, WORDS};
use crate::prelude::*;

impl Play for Paths {
    fn size(maze: &Maze) -> (usize, usize) {
        (maze.rows, maze.cols)
    }

    /// A start or an end that no longer fits moves in with the edge.
    fn resized(maze: &Maze, (rows, cols): (usize, usize)) -> Result<Maze, Text> {
        let inside =
            |cell| Place::new(maze.place(cell).row.min(rows), maze.place(cell).col.min(cols));
        let (start, mut end) = (inside(maze.start), inside(maze.end));
        if end == start {
            end = if start == Place::new(1, 1) { Place::new(rows, cols) } else { Place::new(1, 1) };
        }
        let is_wall = |at| maze.contains(at) && maze.kind(at) == Maze::WALL;
        between(rows, cols, start, end, is_wall).ok_or(text!("sizes", most = Maze::MAX_CELLS))
    }

    fn blank(maze: &Maze) -> Maze {
        let (start, end) = (maze.place(maze.start), maze.place(maze.end));
        between(maze.rows, maze.cols, start, end, |_| false).expect("its size and ends were legal")
    }

    fn tools() -> Option<Choices> {
        let options = vec![text!("tool-wall"), text!("tool-start"), text!("tool-end")];
        Some(Choices { label: text!("tool"), options, first: 0 })
    }

    fn edited(maze: &Maze, at: Place, tool: u32) -> Result<Maze, Text> {
        let (start, end) = (maze.place(maze.start), maze.place(maze.end));
        let (start, end) = match tool {
            1 => (at, if at == end { start } else { end }),
            2 => (if at == start { end } else { start }, at),
            _ if at == start || at == end => return Err(text!("no-wall-here")),
            _ => (start, end),
        };
        let is_wall = |cell| (maze.kind(cell) == Maze::WALL) != (tool == 0 && cell == at);
        Ok(between(maze.rows, maze.cols, start, end, is_wall).expect("the ends are two cells"))
    }

    /// A tap on the walk takes it back to before that cell.
    fn tapped(maze: &Maze, chosen: &[Place], at: Place) -> Result<Vec<Place>, Text> {
        let kept = chosen.iter().position(|&step| step == at);
        match kept.or((maze.cell(at) == maze.start).then_some(0)) {
            Some(kept) => Ok(chosen[..kept].to_vec()),
            None if Walk::along(maze, chosen).moves().any(|next| next == maze.cell(at)) => {
                Ok([chosen, &[at]].concat())
            }
            None => Err(text!("not-beside")),
        }
    }

    fn standing(maze: &Maze, chosen: &[Place]) -> Standing {
        let walk = Walk::along(maze, chosen);
        match (walk.left(), walk.is_at_end()) {
            (0, true) => Standing::Solved(1, text!("whole")),
            (left, true) => Standing::Unsolved(text!("too-soon", left)),
            _ if walk.moves().next().is_none() => Standing::Unsolved(text!("stuck")),
            (left, false) => Standing::Unsolved(text!("on-the-way", left)),
        }
    }

    /// The first path, if there is one.
    fn shown(maze: &Maze, solution: Solution) -> Vec<Place> {
        let (mut path, exists) = (Vec::new(), solution.answer > 0);
        each_walk(&mut Walk::new(maze), &mut |walk| {
            if walk.left() == 0 && walk.is_at_end() {
                path = walk.steps().to_vec();
            }
            let is_hopeful = dead_ends(walk) == 0 && region(maze, walk.free) == walk.free;
            exists && path.is_empty() && !walk.is_at_end() && is_hopeful
        });
        path
    }

    fn describe(maze: &Maze, at: Place) -> (Text, bool) {
        let kind = ["open", "wall", "start", "end"][maze.kind(at) as usize];
        let label = WORDS.text(format!("cell.{kind}")).with("row", &at.row).with("col", &at.col);
        (label, maze.kind(at) == Maze::WALL)
    }

    fn answer(_: &Maze, answer: i32) -> Text {
        if answer == 0 { text!("no-path") } else { text!("so-many", answer = grouped(answer)) }
    }
}
