//! Grids, in text, in pictures and in words.

pub mod cells;
mod picture;

use std::ops::RangeInclusive;

use pruning_search::{Grid, Place};

use crate::draw::{coordinates, join};
use crate::{Draw, EventKind, Lang, Marks, Svg, Trace, labels};

impl Draw for Grid {
    const TAKES_NEXT: bool = true;

    fn text(&self, witness: &[Place]) -> String {
        let window = Window::of(self, witness);
        let longest = window.cells().map(|cell| self.value(cell).max(cell.col as i32)).max();
        let width = longest.unwrap_or(0).to_string().len() + 2;
        let margin = window.rows.end().to_string().len() + 2;
        let heads = window.cols.clone().map(|col| format!("{:>width$}", format!("{col} ")));
        let mut lines = vec![
            format!("{:margin$}  {}", "", join(heads, "")),
            format!("{:margin$} +{}", "", "-".repeat(width * window.cols.clone().count())),
        ];
        for row in window.rows.clone() {
            let cells = window.cols.clone().map(|col| Place { row, col }).map(|cell| {
                let (open, close) = if witness.contains(&cell) { ("[", "]") } else { ("", " ") };
                format!("{:>width$}", format!("{open}{}{close}", self.value(cell)))
            });
            lines.push(format!("{row:>margin$} |{}", join(cells, "")));
        }
        if window.cells().count() < self.values().len() {
            lines.push(format!("  (part of the {} x {} grid)", self.rows(), self.cols()));
        }
        join(lines.iter().map(|line| line.trim_end()), "\n") + "\n"
    }

    fn svg(&self, marks: &Marks, lang: Lang) -> Svg {
        picture::draw(self, marks, lang)
    }

    fn beats(worth: i32, best: i32) -> bool {
        worth > best
    }

    fn label(trace: &Trace<Self>, event: usize, coords: bool, _: Lang) -> String {
        let event = &trace.events[event];
        match (event.area, event.next) {
            (Some((corner, far)), _) => {
                let (rows, cols) = size(corner, far);
                format!("{rows}×{cols} ({})", coordinates(corner))
            }
            (None, Some(cell)) if coords => coordinates(cell),
            (None, Some(cell)) => trace.board.value(cell).to_string(),
            (None, None) => String::new(),
        }
    }

    fn narrate(trace: &Trace<Self>, event: usize, lang: Lang) -> String {
        let (grid, event) = (&trace.board, &trace.events[event]);
        if let EventKind::Check { improves, .. } = event.kind {
            let sum = written_sum(grid, &event.chosen);
            return match event.best {
                Some(best) if !improves => lang.say(labels::CHECK_WORSE, &[&sum, &best]),
                _ => lang.say(labels::CHECK_BEST, &[&sum]),
            };
        }
        match (event.area, event.next) {
            (Some((corner, far)), _) => {
                let (rows, cols) = size(corner, far);
                lang.say(labels::VISIT_BOX, &[&rows, &cols, &corner.row, &corner.col])
            }
            (None, Some(cell)) => {
                let label =
                    if event.chosen.is_empty() { labels::VISIT_FIRST } else { labels::VISIT_CELL };
                let (value, sum) = (grid.value(cell), grid.sum(&event.chosen));
                lang.say(label, &[&cell.row, &cell.col, &value, &sum])
            }
            (None, None) => lang.say(labels::START, &[]),
        }
    }
}

fn size(corner: Place, far: Place) -> (usize, usize) {
    (far.row + 1 - corner.row, far.col + 1 - corner.col)
}

/// `8 + 9 + 7 + 9 = 33`.
fn written_sum(grid: &Grid, cells: &[Place]) -> String {
    let terms = join(cells.iter().map(|&cell| grid.value(cell)), " + ");
    if cells.len() > 1 { format!("{terms} = {}", grid.sum(cells)) } else { terms }
}

/// The part of a grid that is drawn.
struct Window {
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
}

impl Window {
    /// A side up to this long is drawn whole.
    const WHOLE: usize = 12;
    /// Room for any piece that holds the cell in the middle.
    const CROPPED: usize = 8;

    /// The window round the first of `cells` that is on the grid.
    fn of(grid: &Grid, cells: &[Place]) -> Self {
        let focus = cells.iter().copied().find(|&cell| grid.contains(cell)).unwrap_or_default();
        let side = |length: usize, at: usize| {
            if length <= Self::WHOLE {
                return 1..=length;
            }
            let first = at.saturating_sub(3).clamp(1, length + 1 - Self::CROPPED);
            first..=first + Self::CROPPED - 1
        };
        Self { rows: side(grid.rows(), focus.row), cols: side(grid.cols(), focus.col) }
    }

    fn contains(&self, cell: Place) -> bool {
        self.rows.contains(&cell.row) && self.cols.contains(&cell.col)
    }

    fn cells(&self) -> impl Iterator<Item = Place> {
        self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Place { row, col }))
    }
}
