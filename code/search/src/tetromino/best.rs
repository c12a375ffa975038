//! The largest sum seen under a piece.

use crate::{Place, Solution};

// ANCHOR: best
pub struct Best {
    /// Starts smaller than any sum.
    pub sum: i32,
    piece: Vec<Place>,
}

impl Best {
    pub const NONE: Self = Self { sum: -1, piece: Vec::new() };

    /// Keeps a piece if its sum is the largest yet.
    #[inline]
    pub fn offer(&mut self, sum: i32, piece: &[Place]) {
        if sum > self.sum {
            self.sum = sum;
            self.piece = piece.to_vec();
        }
    }

    pub fn solution(&self) -> Solution {
        Solution::new(self.sum, &self.piece)
    }
}
// ANCHOR_END: best
