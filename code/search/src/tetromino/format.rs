//! A grid as judge input: `N M`, then N rows of M numbers.

use std::fmt;

use super::WORDS;
use crate::Grid;
use crate::input::Format;
use crate::words::Text;

impl Format for Grid {
    fn begin(header: &[u32], previous: Option<&Self>) -> Result<(Self, usize), Text> {
        match (header, previous) {
            (&[rows, cols], _) => {
                Ok((Self::unfilled(rows as usize, cols as usize)?, rows as usize))
            }
            (_, Some(grid)) if header.len() == grid.cols() => {
                Err(text!("too-many-rows", rows = grid.rows()))
            }
            _ => Err(text!("grid-header", count = header.len())),
        }
    }

    fn add_line(&mut self, numbers: &[u32]) -> Result<(), Text> {
        self.push_row(numbers)
    }

    fn too_few(header: usize, promised: usize, read: usize) -> Text {
        text!("too-few-rows", header, promised, read)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{} {}", self.rows(), self.cols())?;
        let end = |col| if col == self.cols() { '\n' } else { ' ' };
        self.cells().try_for_each(|at| write!(out, "{}{}", self.value(at), end(at.col)))
    }
}
