//! A board as judge input: `R C`, then R rows of C numbers from 0 to 3.

use std::fmt;

use super::{Maze, WORDS};
use crate::Place;
use crate::input::Format;
use crate::words::Text;

impl Format for Maze {
    fn begin(header: &[u32], previous: Option<&Self>) -> Result<(Self, usize), Text> {
        match (header, previous) {
            (&[rows, cols], _) => {
                Ok((Self::unfilled(rows as usize, cols as usize)?, rows as usize))
            }
            (_, Some(maze)) if header.len() == maze.cols => {
                Err(text!("too-many-rows", rows = maze.rows))
            }
            _ => Err(text!("header", count = header.len())),
        }
    }

    fn add_line(&mut self, numbers: &[u32]) -> Result<(), Text> {
        if numbers.len() != self.cols {
            return Err(text!("row-length", count = numbers.len(), cols = self.cols));
        }
        numbers.iter().try_for_each(|&kind| self.push(kind))
    }

    fn end(&mut self) -> Result<(), Text> {
        self.check_ends()
    }

    fn too_few(header: usize, promised: usize, read: usize) -> Text {
        text!("too-few-rows", header, promised, read)
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{} {}", self.rows, self.cols)?;
        for at @ Place { col, .. } in Place::all(self.rows, self.cols) {
            write!(out, "{}{}", self.kind(at), if col == self.cols { '\n' } else { ' ' })?;
        }
        Ok(())
    }
}
