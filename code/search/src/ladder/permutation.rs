//! The ladder as a permutation, and what its cycles say about the rungs still needed.

use super::board::{IN_ORDER, Order};
use crate::{Ladder, Place};

// ANCHOR: cycles
pub struct Cycles {
    /// N minus the number of cycles. No fewer rungs can solve the ladder.
    pub need: usize,
    /// For each row, which line is at each position.
    orders: Vec<Order>,
    /// For each line, the smallest line in its cycle.
    cycle: Order,
}

impl Cycles {
    pub fn of(ladder: &Ladder) -> Self {
        let mut orders = Vec::with_capacity(ladder.rows());
        let mut order = IN_ORDER;
        for row in 1..=ladder.rows() {
            orders.push(order);
            for gap in ladder.gaps_in(row) {
                order.swap(gap, gap + 1);
            }
        }

        let mut cycle = [0; Ladder::MAX_LINES + 1];
        let mut need = ladder.lines();
        for first in 1..=ladder.lines() {
            if cycle[first] == 0 {
                need -= 1; // one more cycle: walk around it
                let mut line = first;
                while cycle[line] == 0 {
                    cycle[line] = first as u8;
                    line = order[line] as usize;
                }
            }
        }
        Self { need, orders, cycle }
    }

    /// What `need` would be with a rung at this free place.
    pub fn need_with(&self, place: Place) -> usize {
        let order = &self.orders[place.row - 1];
        let (a, b) = (order[place.col], order[place.col + 1]);
        if self.cycle[a as usize] == self.cycle[b as usize] {
            self.need - 1 // it splits their cycle
        } else {
            self.need + 1 // it joins two cycles
        }
    }
}
// ANCHOR_END: cycles
