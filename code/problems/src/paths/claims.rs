//! Looking into the subtrees that a search for paths cut off.

use pruning_search::paths::{Maze, Walk};

use super::{Paths, every_board};
use crate::prelude::*;

impl Audited for Paths {
    fn audit_boards(effort: Effort) -> Vec<Maze> {
        match effort {
            Effort::Quick => {
                every_board(2, 3).chain(Self::traps().into_iter().step_by(5)).collect()
            }
            Effort::Full => Self::small_boards().chain(Self::traps()).collect(),
        }
    }

    fn claim(rule: Rule) -> Claim {
        match rule {
            Rule::Mirror => Claim::Mirrored,
            Rule::Memo => Claim::CountedBefore,
            _ => Claim::NoSolution,
        }
    }

    /// Each claim gives the number of paths below, which a plain search then counts.
    fn refute(maze: &Maze, rule: Rule, site: &Site, _: &Known) -> Option<Vec<Place>> {
        let paths = finishes(maze, &site.chosen);
        let claimed = match Self::claim(rule) {
            Claim::CountedBefore => site.number("paths").map(|paths| paths as usize),
            Claim::Mirrored => {
                let (before, twin) = (&site.chosen[..site.chosen.len() - 1], site.number("twin"));
                let twin = Walk::along(maze, before).moves().find(|&it| Some(it as i64) == twin);
                twin.map(|twin| finishes(maze, &[before, &[maze.place(twin)]].concat()).len())
            }
            _ => Some(0),
        };
        (claimed != Some(paths.len())).then(|| paths.first().unwrap_or(&site.chosen).clone())
    }
}

/// Every path that begins with `steps`.
fn finishes(maze: &Maze, steps: &[Place]) -> Vec<Vec<Place>> {
    let mut paths = Vec::new();
    each_walk(&mut Walk::along(maze, steps), &mut |walk| {
        paths.extend((walk.left() == 0 && walk.is_at_end()).then(|| walk.steps().to_vec()));
        true
    });
    paths
}

/// Shows `goes_on` this walk and every longer one, but for those below one that it refuses.
pub(super) fn each_walk(walk: &mut Walk, goes_on: &mut dyn FnMut(&Walk) -> bool) {
    if goes_on(walk) {
        for next in walk.moves() {
            walk.step_to(next);
            each_walk(walk, goes_on);
            walk.step_back();
        }
    }
}
