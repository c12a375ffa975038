//! A search in words.

use pruning_search::paths::{Maze, Walk, dead_ends, each, region};

use super::{Paths, WORDS};
use crate::prelude::*;

impl Narrate for Paths {
    fn label(trace: &Trace<Self>, event: usize, lang: Lang) -> String {
        let event = &trace.events[event];
        let at = event.branch().map_or(event.chosen.last().copied(), |branch| branch.place);
        at.map_or_else(|| say!(lang, "start"), coordinates)
    }

    fn narrate(trace: &Trace<Self>, event: usize, lang: Lang) -> String {
        let event = &trace.events[event];
        let left = event.left;
        match (&event.kind, event.chosen.last()) {
            (EventKind::Check { worth: None, .. }, _) => say!(lang, "check-astray"),
            (EventKind::Check { .. }, _) => {
                say!(lang, "check-path", paths = event.best.unwrap_or(0))
            }
            (_, Some(&Place { row, col })) => say!(lang, "visit", row, col, left),
            (_, None) => say!(lang, "visit-start", left),
        }
    }

    fn formula(maze: &Maze, rule: Rule, values: &[i64]) -> Option<String> {
        let place = |cell: &i64| coordinates(maze.place(*cell as usize));
        match (rule, values) {
            (Rule::Mirror, [next, twin]) => Some(format!("({}) ↔ ({})", place(next), place(twin))),
            (Rule::DeadEnd, [cell]) => Some(format!("({})", place(cell))),
            _ => None,
        }
    }

    fn mark_cut(maze: &Maze, cut: &Cut, marks: &mut Marks) {
        let walk = Walk::along(maze, &marks.chosen);
        let cells = match cut.rule {
            Rule::DeadEnd => dead_ends(&walk),
            Rule::Split => walk.free & !region(maze, walk.free),
            Rule::Mirror => cut.number("twin").map_or(0, |twin| 1 << twin),
            _ => 0,
        };
        marks.rings.extend(each(cells).map(|cell| maze.place(cell)));
    }
}
