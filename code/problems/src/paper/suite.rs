//! The paper's suite.

use super::board::{SIDE, block, cells, square};
use super::search::{Plan, every_cover};
use super::{Paper, Sheet, coverage, slips};
use crate::prelude::*;

const ORIGIN: Place = Place::new(1, 1);

impl Judged for Paper {
    const SECONDS: f64 = 1.0;
    const SMALL: usize = 55;

    const SLIPS: &'static [Trap<Self>] = slips::TRAPS;
    const PATTERN: fn(&[Sighting<Self>]) -> Option<Pattern> = slips::pattern;
    const MIRRORS: &'static [&'static str] = &[
        "mirrored",
        "upside-down",
        "turned",
        "transposed",
        "turned-left",
        "turned-right",
        "cross-transposed",
    ];

    const COVERAGE: Option<Coverage<Sheet>> = Some(coverage::PLAN);

    fn oracle(sheet: &Sheet) -> Solution {
        every_cover(*sheet)
    }

    fn reference(sheet: &Sheet) -> Solution {
        Plan::BEST.run(*sheet).best
    }

    /// Clears rows, columns, squares and single cells.
    fn simpler(&sheet: &Sheet) -> impl Iterator<Item = Sheet> {
        let bands = bites(SIDE).flat_map(|bite| {
            let (at, width) = (bite.start + 1, bite.len());
            [block(Place::new(at, 1), width, SIDE), block(Place::new(1, at), SIDE, width)]
        });
        let squares = (1..=5).rev().flat_map(|side| cells().map(move |cell| square(cell, side)));
        let whole = squares.filter(move |bits| bits & !sheet.ones == 0);
        let cleared = bands.chain(whole).map(move |bits| Sheet::new(sheet.ones & !bits));
        cleared.filter(move |&simpler| simpler != sheet)
    }

    /// Each row up to its last 1, with `#` for a 1 and `/` for a line break.
    fn written(text: &str) -> Sheet {
        let sign = |at: Place| text.split('/').nth(at.row - 1)?.chars().nth(at.col - 1);
        Sheet::from_fn(|at| sign(at) == Some('#'))
    }

    fn other_cases(cases: &mut Cases<Self>) {
        for side in 1..=5 {
            let last = SIDE + 1 - side;
            for (row, col) in [(1, 1), (1, last), (last, 1), (last, last)] {
                let alone = Sheet::new(square(Place::new(row, col), side));
                cases.add(format!("square-{side}-at-{row}-{col}"), alone);
            }
            // A program must look at every cell under a square.
            for (row, col) in [(1, 1), (1, side), (side, 1), (side, side), (2, 2)] {
                let ones = square(ORIGIN, side) & !square(Place::new(row, col), 1);
                cases.add(format!("square-{side}-without-{row}-{col}"), Sheet::new(ones));
            }
        }
        for (side, count) in [(2, 5), (2, 6), (2, 7), (3, 5), (3, 6), (3, 7)] {
            let corner = |index: usize| Place::new(index / 3 * 3 + 1, index % 3 * 3 + 1);
            let ones = (0..count).map(|index| square(corner(index), side)).sum();
            cases.add(format!("stock-{count}-of-side-{side}"), Sheet::new(ones));
        }
        for (rows, cols) in [(2, 10), (10, 2), (3, 10), (6, 7), (7, 7), (8, 8), (9, 9), (9, 10)] {
            cases.add(format!("block-{rows}-by-{cols}"), Sheet::new(block(ORIGIN, rows, cols)));
        }
        // With no test for an edge, a square goes on at the other side: in the same rows if an index
        // is negative, and in the next ones if the rows lie end to end.
        for (side, lower) in [(2, 0), (2, 1), (3, 0), (3, 1), (5, 1)] {
            let right = block(Place::new(3, SIDE + 2 - side), side, side - 1);
            let sheet = Sheet::new(right | block(Place::new(3 + lower, 1), side, 1));
            cases.numbered(&format!("edge-wrap-{side}-by-{lower}-way"), facing::<Self>(&sheet));
        }
        // The best cover passes over a size that has run out, for a smaller one.
        let spent =
            "..##.##/..##.#####/..##...###/..##..####/...##.####/...##.####/.##...####/.##...####";
        cases.numbered("stock-spent-way", facing::<Self>(&Self::written(spent)));
        // Sixteen squares are the most that can be needed: the smallest seventeen cover 102 cells.
        let starts = [6, 4, 4, 3, 2, 1, 1, 1, 1, 2];
        let most = Sheet::from_fn(|at| at.col >= starts[at.row - 1] || at == Place::new(2, 2));
        cases.add("edge-most-squares", most);
        cases.add("edge-chequered", Sheet::from_fn(|at| (at.row + at.col) % 2 == 0));
        cases.numbered("cover", coverage::PLAN.boards());
        for family in Self::FAMILIES {
            cases.numbered(family.name, (1..=8).map(|seed| family.board(seed)));
        }
    }

    fn mirrors(&sheet: &Sheet) -> Vec<Sheet> {
        let mirror = |way: usize| {
            let flip = |bit, at| if way & bit == 0 { at } else { SIDE + 1 - at };
            Sheet::from_fn(|Place { row, col }| {
                let (row, col) = if way & 4 == 0 { (row, col) } else { (col, row) };
                sheet.has(Place::new(flip(2, row), flip(1, col)))
            })
        };
        (1..8).map(mirror).collect()
    }

    fn variants(trap: &str) -> Vec<Variant<Sheet>> {
        slips::variants(trap)
    }

    fn hunted(random: &mut Random) -> Sheet {
        let (tries, within) = (random.within(2..=80), random.within(6..=SIDE));
        let planted = Sheet::planted(random, tries, within);
        let stray = Place::new(random.within(1..=SIDE), random.within(1..=SIDE));
        Sheet::new(planted.ones ^ square(stray, random.within(0..=1)))
    }

    fn bulk(sheet: &Sheet) -> usize {
        sheet.area()
    }

    fn hard_board() -> Sheet {
        Sheet::new(block(ORIGIN, 6, 7))
    }
}
