//! A grid as judge input: `N M`, then N rows of M numbers.

use std::fmt;

use crate::input::Format;
use crate::{Cause, Grid};

impl Format for Grid {
    fn begin(header: &[u32], previous: Option<&Self>) -> Result<(Self, usize), Cause> {
        match (header, previous) {
            (&[rows, cols], _) => {
                Ok((Self::unfilled(rows as usize, cols as usize)?, rows as usize))
            }
            (_, Some(grid)) if header.len() == grid.cols() => {
                Err(Cause::new("too-many-rows", &[&grid.rows()]))
            }
            _ => Err(Cause::new("grid-header", &[&header.len()])),
        }
    }

    fn add_line(&mut self, numbers: &[u32]) -> Result<(), Cause> {
        self.push_row(numbers)
    }

    /// Two numbers could as well be a short row, and are reported as one.
    fn is_next_header(&self, _: &[u32]) -> bool {
        false
    }

    const TOO_FEW: &'static str = "too-few-rows";
}

impl fmt::Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{} {}", self.rows(), self.cols())?;
        for row in 1..=self.rows() {
            for (index, value) in self.row(row).iter().enumerate() {
                write!(out, "{}{value}", if index == 0 { "" } else { " " })?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}
