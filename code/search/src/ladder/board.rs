//! The ladder, and what a search may do to it.

use super::WORDS;
use crate::Place;
use crate::input::check_range;
use crate::words::Text;

/// The most rungs that the original problem lets an answer add.
pub const JUDGE_CAP: usize = 3;

/// Vertical lines joined by rungs, and the cap on the rungs that may be added.
///
/// # Constraints
/// 2 to 32 lines and 1 to 100 rows. Rungs in one row never touch.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ladder {
    lines: usize,
    /// Bit `col` of `bits[row]` is a rung. Row 0 and bit 0 stay empty, so edges need no test.
    bits: Vec<u32>,
    given: usize,
    added: Vec<Place>,
    cap: usize,
}

/// A `Place` given to these methods must be on the board.
impl Ladder {
    pub const MAX_LINES: usize = 32;
    pub const MAX_ROWS: usize = 100;

    /// The same ladder, where an answer may use up to `cap` rungs. The judge's cap is 3.
    pub fn with_cap(self, cap: usize) -> Self {
        Self { cap, ..self }
    }

    /// The most rungs that an answer may use.
    pub fn cap(&self) -> usize {
        self.cap
    }

    /// The number of vertical lines, N.
    pub fn lines(&self) -> usize {
        self.lines
    }

    /// The number of rows, H.
    pub fn rows(&self) -> usize {
        self.bits.len() - 1
    }

    /// Every rung, in reading order.
    pub fn rungs(&self) -> impl Iterator<Item = Place> {
        (1..=self.rows()).flat_map(|row| self.gaps_in(row).map(move |col| Place { row, col }))
    }

    pub fn new(
        lines: usize,
        rows: usize,
        rungs: impl IntoIterator<Item = Place>,
    ) -> Result<Self, Text> {
        check_range("N", lines, 2, Self::MAX_LINES)?;
        check_range("H", rows, 1, Self::MAX_ROWS)?;
        let mut ladder =
            Self { lines, bits: vec![0; rows + 1], given: 0, added: Vec::new(), cap: JUDGE_CAP };
        rungs.into_iter().try_for_each(|rung| ladder.give(rung))?;
        Ok(ladder)
    }

    /// Makes `rung`, which may be anywhere, one of the given rungs, or says why it cannot be.
    pub fn give(&mut self, rung: Place) -> Result<(), Text> {
        let Place { row, col: gap } = rung;
        if !(1..=self.rows()).contains(&row) {
            return Err(text!("rung-row", row, last = self.rows()));
        }
        if !(1..self.lines).contains(&gap) {
            return Err(text!("rung-gap", gap, last = self.lines - 1));
        }
        if self.has_rung(rung) {
            return Err(text!("repeated-rung", row, gap));
        }
        if !self.is_free(rung) {
            let on_left = self.has_rung(Place::new(row, gap - 1));
            let other = if on_left { gap - 1 } else { gap + 1 };
            return Err(text!("touching-rung", row, gap, other));
        }
        self.bits[row] |= 1 << gap;
        self.given += 1;
        Ok(())
    }

    /// The number of rungs in the input, M.
    pub fn given(&self) -> usize {
        self.given
    }

    /// The rungs that the search has put, oldest first.
    pub fn added(&self) -> &[Place] {
        &self.added
    }

    /// Every place for a rung, free or not, in reading order.
    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        Place::all(self.rows(), self.lines - 1)
    }

    /// Also answers for the gaps beyond each edge, 0 and N, which are always empty.
    #[inline]
    pub fn has_rung(&self, place: Place) -> bool {
        u64::from(self.bits[place.row]) >> place.col & 1 == 1
    }

    // ANCHOR: is_free
    /// A rung fits where there is none, and none on either side.
    #[inline]
    pub fn is_free(&self, place: Place) -> bool {
        let Place { row, col } = place;
        !self.has_rung(Place::new(row, col - 1))
            & !self.has_rung(place)
            & !self.has_rung(Place::new(row, col + 1))
    }
    // ANCHOR_END: is_free

    // ANCHOR: put_undo
    /// Adds a rung at a free place.
    #[inline]
    pub fn put(&mut self, place: Place) {
        self.bits[place.row] |= 1 << place.col;
        self.added.push(place);
    }

    /// Takes back the latest rung.
    #[inline]
    pub fn undo(&mut self) {
        if let Some(place) = self.added.pop() {
            self.bits[place.row] &= !(1 << place.col);
        }
    }
    // ANCHOR_END: put_undo

    // ANCHOR: is_solved
    /// Sends all the lines down together: every rung swaps two of them.
    pub fn is_solved(&self) -> bool {
        let mut order = IN_ORDER;
        for row in 1..=self.rows() {
            for col in 1..self.lines {
                if self.has_rung(Place::new(row, col)) {
                    order.swap(col, col + 1);
                }
            }
        }
        order == IN_ORDER
    }
    // ANCHOR_END: is_solved

    // ANCHOR: follow
    /// Where the line that starts at `start` ends.
    #[inline]
    pub fn follow(&self, start: usize) -> usize {
        let mut line = start;
        for row in 1..=self.rows() {
            if self.has_rung(Place::new(row, line - 1)) {
                line -= 1;
            } else if self.has_rung(Place::new(row, line)) {
                line += 1;
            }
        }
        line
    }
    // ANCHOR_END: follow

    /// The places where a rung fits, in reading order.
    pub fn free_places(&self) -> Vec<Place> {
        self.places().filter(|&place| self.is_free(place)).collect()
    }

    /// The gaps that hold a rung in `row`, without looking at the empty ones.
    pub(super) fn gaps_in(&self, row: usize) -> impl Iterator<Item = usize> {
        let mut bits = self.bits[row];
        std::iter::from_fn(move || {
            let gap = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(gap)
        })
    }
}

/// A line's number for each position from 1 to N.
pub(super) type Order = [u8; Ladder::MAX_LINES + 1];

/// Every line at its own position.
pub(super) const IN_ORDER: Order = {
    let mut order = [0; Ladder::MAX_LINES + 1];
    let mut line = 0;
    while line < order.len() {
        order[line] = line as u8;
        line += 1;
    }
    order
};
