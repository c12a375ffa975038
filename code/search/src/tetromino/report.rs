//! A grid search's state, as a probe sees it.

use crate::probe::{Check, Node};
use crate::{Grid, Place};

impl Grid {
    /// A call that has taken `chosen` and is about to take `next`. A `best` of -1 is none.
    #[inline]
    pub fn node<'a>(&'a self, chosen: &'a [Place], next: Place, best: i32) -> Node<'a, Self> {
        Node {
            board: self,
            depth: chosen.len(),
            chosen,
            left: 4 - chosen.len(),
            best: (best >= 0).then_some(best),
            next: Some(next),
            area: None,
        }
    }

    /// A scan's look at the box of `size` whose top-left cell is `corner`.
    #[inline]
    pub fn box_node(&self, corner: Place, size: (usize, usize), best: i32) -> Node<'_, Self> {
        let far = Place::new(corner.row + size.0 - 1, corner.col + size.1 - 1);
        Node { next: None, area: Some((corner, far)), ..self.node(&[], corner, best) }
    }

    pub fn check(&self, piece: &[Place]) -> Check {
        Check { chosen: piece.to_vec(), worth: Some(self.sum(piece)) }
    }
}
