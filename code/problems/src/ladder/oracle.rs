//! The ladder's brute force, on a board of its own that the steps know nothing of.

use std::ops::ControlFlow;

use pruning_search::{Ladder, Place};

/// Which line, counted from 0, is at each position.
pub(crate) type Order = [u8; Ladder::MAX_LINES];

fn in_order() -> Order {
    std::array::from_fn(|line| line as u8)
}

/// A ladder as one flag for each place, numbered from 0 in reading order.
#[derive(Clone)]
pub(crate) struct Sheet {
    gaps: usize,
    rung: Vec<bool>,
}

impl Sheet {
    pub fn of(ladder: &Ladder) -> Self {
        let gaps = ladder.lines() - 1;
        let mut sheet = Self { gaps, rung: vec![false; gaps * ladder.rows()] };
        for place in ladder.rungs() {
            let index = sheet.index(place);
            sheet.rung[index] = true;
        }
        sheet
    }

    pub fn index(&self, place: Place) -> usize {
        (place.row - 1) * self.gaps + place.col - 1
    }

    fn place(&self, index: usize) -> Place {
        Place::new(index / self.gaps + 1, index % self.gaps + 1)
    }

    /// Whether `place` is on the board, empty, and touches no rung.
    pub fn takes(&self, place: Place) -> bool {
        let rows = self.rung.len() / self.gaps;
        place.is_within(rows, self.gaps) && self.has_room(self.index(place), place.col - 1)
    }

    fn has_room(&self, index: usize, gap: usize) -> bool {
        let on_left = gap > 0 && self.rung[index - 1];
        let on_right = gap + 1 < self.gaps && self.rung[index + 1];
        !(on_left || self.rung[index] || on_right)
    }

    /// The sheet with more rungs, or the first of them that does not fit.
    pub fn with(&self, rungs: &[Place]) -> Result<Self, Place> {
        let mut sheet = self.clone();
        for &place in rungs {
            if !sheet.takes(place) {
                return Err(place);
            }
            sheet.rung[self.index(place)] = true;
        }
        Ok(sheet)
    }

    /// The lines' order after the first `places` places.
    fn order_after(&self, places: usize) -> Order {
        let mut order = in_order();
        for index in (0..places).filter(|&index| self.rung[index]) {
            order.swap(index % self.gaps, index % self.gaps + 1);
        }
        order
    }

    /// The lines' order at the bottom: all that the ladder does.
    pub fn order(&self) -> Order {
        self.order_after(self.rung.len())
    }

    /// A line that does not end where it starts: its start and its end, counted from 1.
    pub fn stray_line(&self) -> Option<(usize, usize)> {
        let order = self.order();
        let end = (0..order.len()).find(|&end| usize::from(order[end]) != end)?;
        Some((usize::from(order[end]) + 1, end + 1))
    }

    /// The fewest rungs, `most` at most, that solve the ladder using only places from `from` on.
    pub fn fewest(&self, from: usize, most: usize) -> Option<Vec<Place>> {
        // `home[i]` is the order that the rungs from place `i` on would put right. With it, testing
        // a set takes one comparison after its last rung, not a walk to the bottom.
        let mut home = vec![in_order(); self.rung.len() + 1];
        for index in (0..self.rung.len()).rev() {
            home[index] = home[index + 1];
            if self.rung[index] {
                home[index].swap(index % self.gaps, index % self.gaps + 1);
            }
        }
        (0..=most.min(self.rung.len()))
            .find_map(|count| self.find_set(from, count, |_, after, order| *order == home[after]))
    }

    /// The first legal set of `count` rungs, from place `from` on, that is `wanted`.
    ///
    /// `wanted` gets the sheet with the set added, the place after its last rung, and the order there.
    pub fn find_set(
        &self,
        from: usize,
        count: usize,
        mut wanted: impl FnMut(&Self, usize, &Order) -> bool,
    ) -> Option<Vec<Place>> {
        let from = from.min(self.rung.len());
        self.clone().each_set(from, self.order_after(from), count, &mut wanted).break_value()
    }

    fn each_set(
        &mut self,
        from: usize,
        mut order: Order,
        count: usize,
        wanted: &mut impl FnMut(&Self, usize, &Order) -> bool,
    ) -> ControlFlow<Vec<Place>> {
        if count == 0 {
            let found = wanted(self, from, &order);
            return if found { ControlFlow::Break(Vec::new()) } else { ControlFlow::Continue(()) };
        }
        for (index, gap) in
            (from..self.rung.len()).zip((0..self.gaps).cycle().skip(from % self.gaps))
        {
            if self.rung[index] {
                order.swap(gap, gap + 1);
            } else if self.has_room(index, gap) {
                let mut crossed = order;
                crossed.swap(gap, gap + 1);
                self.rung[index] = true;
                let found = self.each_set(index + 1, crossed, count - 1, wanted);
                self.rung[index] = false;
                found.map_break(|later| [vec![self.place(index)], later].concat())?;
            }
        }
        ControlFlow::Continue(())
    }
}
