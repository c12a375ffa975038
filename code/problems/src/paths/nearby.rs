//! Small changes to a board and one of its paths together.
//!
//! Any walk is a path of the board that has walls wherever the walk does not go. So it is the walk
//! that changes, and the board follows.

use pruning_search::paths::Maze;
use pruning_search::paths::families::between;

use crate::prelude::*;

pub(super) fn varied(
    maze: &Maze,
    path: &mut Vec<Place>,
    random: &mut Random,
    numbers: &[i64],
) -> Option<Maze> {
    let (mut rows, mut cols) = (maze.rows, maze.cols);
    let mut walk = [&[maze.place(maze.start)], &path[..]].concat();
    if path.is_empty() || random.within(0..=19) == 0 {
        rows = [random.within(1..=8), random.within(5..=8)][random.within(0..=1)];
        let most = Maze::MAX_CELLS / rows;
        cols = random.within(2..=2 * most).min(most);
        let across = |row, col| if row % 2 == 1 { col } else { cols + 1 - col };
        let row = |row| (1..=cols).map(move |col| Place::new(row, across(row, col)));
        walk = (1..=rows).flat_map(row).collect();
        // One of the condition's numbers may be the walls.
        let walls = numbers.get(random.within(0..=numbers.len())).map_or(0, |&it| it as usize);
        walk.truncate(walk.len().saturating_sub(walls).max(2));
    }
    for _ in 0..random.within(1..=4) {
        let (down, right) = [(-1, 0), (1, 0), (0, -1), (0, 1)][random.within(0..=3)];
        let aside = |at: Place| {
            Place::new(at.row.saturating_add_signed(down), at.col.saturating_add_signed(right))
        };
        let is_new = |at: &Place| at.is_within(rows, cols) && !walk.contains(at);
        let (last, index) = (walk.len() - 1, random.within(0..=walk.len() - 2));
        let (next, detour) = (aside(walk[last]), [walk[index], walk[index + 1]].map(aside));
        match random.within(0..=11) {
            0 | 1 => walk.reverse(),
            2 => walk.truncate(last.max(2)),
            3 if detour.iter().all(is_new) => drop(walk.splice(index + 1..index + 1, detour)),
            4 if walk.get(index + 3) == Some(&detour[0]) => drop(walk.drain(index + 1..index + 3)),
            5 => Place { row: rows, col: cols } = aside(Place::new(rows, cols)),
            _ if is_new(&next) => walk.push(next),
            // The end joins an earlier cell, and what came after that cell is walked backwards.
            _ => {
                let joined = walk.iter().position(|&at| at == next).unwrap_or(last);
                walk[joined + 1..].reverse();
            }
        }
        if rows * cols > Maze::MAX_CELLS || walk.iter().any(|at| at.row > rows || at.col > cols) {
            return None;
        }
    }
    let open = walk.iter().fold(0_u64, |open, at| open | 1 << ((at.row - 1) * cols + at.col - 1));
    let is_wall = |at: Place| open >> ((at.row - 1) * cols + at.col - 1) & 1 == 0;
    *path = walk[1..].to_vec();
    between(rows, cols, walk[0], walk[walk.len() - 1], is_wall)
}
