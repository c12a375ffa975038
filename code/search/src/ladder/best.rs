//! The fewest rungs seen to solve a ladder.

use crate::{Ladder, Place, Solution};

// ANCHOR: best
pub struct Best {
    /// Starts larger than any answer.
    pub rungs: usize,
    witness: Vec<Place>,
}

impl Best {
    pub const NONE: Self = Self { rungs: usize::MAX, witness: Vec::new() };

    /// Keeps a solved ladder's added rungs if they are the fewest yet.
    pub fn offer(&mut self, added: &[Place]) {
        if added.len() < self.rungs {
            self.rungs = added.len();
            self.witness = added.to_vec();
        }
    }

    /// The judge's answer: -1 unless the best is within the ladder's cap.
    pub fn solution(&self, ladder: &Ladder) -> Solution {
        if self.rungs != usize::MAX && self.rungs <= ladder.cap() {
            Solution::new(self.rungs as i32, &self.witness)
        } else {
            Solution::new(-1, &[])
        }
    }
}
// ANCHOR_END: best
