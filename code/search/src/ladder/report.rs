//! A ladder search's state, as a probe sees it.

use super::Best;
use crate::probe::{Check, Node};
use crate::{Ladder, Place};

impl Ladder {
    /// A node of a search that keeps its best answer and may go on to the cap.
    #[inline]
    pub fn node(&self, depth: usize, next: Option<&Place>, best: &Best) -> Node<'_, Self> {
        Node {
            depth,
            best: i32::try_from(best.rungs).ok(),
            ..self.round_node(next, self.cap().saturating_sub(self.added().len()))
        }
    }

    /// A node in a round of deepening that must add `left` more rungs.
    #[inline]
    pub fn round_node(&self, next: Option<&Place>, left: usize) -> Node<'_, Self> {
        Node {
            board: self,
            depth: self.added().len(),
            chosen: self.added(),
            left,
            best: None,
            next: next.copied(),
            area: None,
        }
    }

    pub fn check(&self, solved: bool) -> Check {
        Check { chosen: self.added().to_vec(), worth: solved.then_some(self.added().len() as i32) }
    }
}
