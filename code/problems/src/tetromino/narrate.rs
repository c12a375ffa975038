//! A search in words.

use super::draw::written_sum;
use super::{Tetrominoes, WORDS};
use crate::prelude::*;

impl Narrate for Tetrominoes {
    fn label(trace: &Trace<Self>, event: usize, _: Lang) -> String {
        let event = &trace.events[event];
        match (event.area, event.next) {
            (Some((corner, far)), _) => {
                let (rows, cols) = size(corner, far);
                format!("{rows}×{cols} ({})", coordinates(corner))
            }
            (None, Some(cell)) => trace.board.value(cell).to_string(),
            (None, None) => String::new(),
        }
    }

    fn narrate(trace: &Trace<Self>, event: usize, lang: Lang) -> String {
        let (grid, event) = (&trace.board, &trace.events[event]);
        if let EventKind::Check { improves, .. } = event.kind {
            let sum = written_sum(grid, &event.chosen);
            return match event.best {
                Some(best) if !improves => say!(lang, "check-worse", sum, best),
                _ => say!(lang, "check-best", sum),
            };
        }
        match (event.area, event.next) {
            (Some((corner, far)), _) => {
                let (rows, cols) = size(corner, far);
                say!(lang, "visit-box", rows, cols, row = corner.row, col = corner.col)
            }
            (None, Some(cell)) => {
                let (value, sum) = (grid.value(cell), grid.sum(&event.chosen));
                match event.chosen.is_empty() {
                    true => say!(lang, "visit-first", row = cell.row, col = cell.col, value),
                    false => say!(lang, "visit-cell", row = cell.row, col = cell.col, value, sum),
                }
            }
            (None, None) => say!(lang, "start"),
        }
    }

    fn formula(_: &Grid, rule: Rule, values: &[i64]) -> Option<String> {
        match (rule, values) {
            (Rule::NoLarger, [value, peak]) => Some(format!("{value} > {peak}")),
            (Rule::Bound | Rule::TightBound, [sum, left, max, best]) => {
                Some(format!("{sum} + {left} × {max} = {} ≤ {best}", sum + left * max))
            }
            _ => None,
        }
    }

    /// A walk that still has cells to take checks pieces only when it tries the Ts.
    fn side_check(event: &Event) -> Option<&'static str> {
        (event.area.is_none() && event.left > 1).then_some("T")
    }
}

fn size(corner: Place, far: Place) -> (usize, usize) {
    (far.row + 1 - corner.row, far.col + 1 - corner.col)
}
