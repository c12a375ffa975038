//! The sheet as judge input: ten rows of ten 0s and 1s, with no header.

use std::fmt;

use super::WORDS;
use crate::prelude::*;

pub(super) const SIDE: usize = 10;

/// Bits to a row. The spare one stays 0, so a square that crosses the edge never fits.
const STRIDE: usize = SIDE + 1;
const FIRST_COLUMN: u128 = ((1 << (SIDE * STRIDE)) - 1) / ((1 << STRIDE) - 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sheet {
    /// The cells to cover, lowest bit first in reading order.
    pub(super) ones: u128,
    rows_read: usize,
}

pub(super) fn cells() -> impl Iterator<Item = Place> {
    Place::all(SIDE, SIDE)
}

/// The bits of a rectangle with its top-left cell at `corner`.
pub(super) fn block(corner: Place, rows: usize, cols: usize) -> u128 {
    let at_origin = (FIRST_COLUMN >> ((SIDE - rows) * STRIDE)) * ((1 << cols) - 1);
    at_origin << ((corner.row - 1) * STRIDE + corner.col - 1)
}

pub(super) fn square(corner: Place, side: usize) -> u128 {
    block(corner, side, side)
}

pub(super) fn fits(ones: u128, corner: Place, side: usize) -> bool {
    square(corner, side) & !ones == 0
}

/// The first of some cells in reading order.
pub(super) fn first(ones: u128) -> Place {
    let bit = ones.trailing_zeros() as usize;
    Place::new(bit / STRIDE + 1, bit % STRIDE + 1)
}

impl Sheet {
    pub(super) const FULL: Self = Self { ones: Self::ALL, rows_read: SIDE };

    const ALL: u128 = FIRST_COLUMN * ((1 << SIDE) - 1);

    pub(super) fn new(ones: u128) -> Self {
        Self { ones: ones & Self::ALL, ..Self::FULL }
    }

    pub(super) fn from_fn(mut is_one: impl FnMut(Place) -> bool) -> Self {
        Self::new(cells().filter(|&cell| is_one(cell)).map(|cell| square(cell, 1)).sum())
    }

    /// The number of cells to cover.
    pub fn area(self) -> usize {
        self.ones.count_ones() as usize
    }

    pub(super) fn has(self, cell: Place) -> bool {
        fits(self.ones, cell, 1)
    }

    /// Up to `tries` squares from the stock, dropped where they do not overlap. It has a cover.
    pub(super) fn planted(random: &mut Random, tries: usize, within: usize) -> Self {
        let (mut ones, mut stock) = (0, [5; 6]);
        for _ in 0..tries {
            let side = random.within(1..=5);
            let mut place = || random.within(1..=within + 1 - side);
            let bits = square(Place::new(place(), place()), side);
            if stock[side] > 0 && bits & ones == 0 {
                stock[side] -= 1;
                ones |= bits;
            }
        }
        Self::new(ones)
    }

    /// All 1s but for a few cells.
    pub(super) fn holed(random: &mut Random) -> Self {
        let holes = random.within(1..=3);
        let hole = |_| square(Place::new(random.within(1..=SIDE), random.within(1..=SIDE)), 1);
        Self::new((0..holes).map(hole).fold(Self::ALL, |ones, hole| ones & !hole))
    }
}

impl Problem for Sheet {
    const NAME: &'static str = "paper";
    const GOAL: Goal = Goal::Minimise;
    const FAMILIES: &'static [Family<Self>] = &[
        Family { name: "small", make: |random| Self::planted(random, 12, 7) },
        Family { name: "random", make: |random| Self::planted(random, 60, SIDE) },
        Family { name: "holed", make: Self::holed },
        Family { name: "full", make: |_| Self::FULL },
    ];
}

impl Format for Sheet {
    fn begin(first: &[u32], _: Option<&Self>) -> Result<(Self, usize), Text> {
        let mut sheet = Self { ones: 0, rows_read: 0 };
        sheet.add_line(first)?;
        Ok((sheet, SIDE - 1))
    }

    fn add_line(&mut self, numbers: &[u32]) -> Result<(), Text> {
        if numbers.len() != SIDE {
            return Err(text!("row-length", count = numbers.len()));
        }
        self.rows_read += 1;
        for (col, &value) in (1..).zip(numbers) {
            match value {
                0 => {}
                1 => self.ones |= square(Place::new(self.rows_read, col), 1),
                _ => return Err(text!("not-a-bit", col, value)),
            }
        }
        Ok(())
    }

    fn too_few(header: usize, _: usize, read: usize) -> Text {
        text!("too-few-rows", header, rows = read + 1)
    }
}

impl fmt::Display for Sheet {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |row| (1..=SIDE).map(move |col| u8::from(self.has(Place::new(row, col))));
        (1..=SIDE).try_for_each(|number| writeln!(out, "{}", join(row(number), " ")))
    }
}
