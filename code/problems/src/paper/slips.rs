//! Mistakes in a paper program: greed, the stock, and the edges.

use super::board::{SIDE, cells, first, fits, square};
use super::search::Plan;
use super::{Paper, Sheet, WORDS};
use crate::prelude::*;

pub(super) const TRAPS: &[Trap<Paper>] = &[
    Trap::slip("greedy-corner", "######/######/######/######/######/######", |sheet: &Sheet| {
        greedy(*sheet, at_first_cell, 5, Stock::Heeded)
    }),
    Trap::slip(
        "greedy-size",
        "#######/#######/#######/#######/#######/#####/#####/#####/#####",
        |sheet: &Sheet| greedy(*sheet, anywhere, 5, Stock::Heeded),
    ),
    Trap::slip(
        "first-cover",
        "######/######/######/######/######/######/######/######",
        |sheet: &Sheet| Plan::BEST.run(*sheet).found.first().map_or(-1, |it| it.answer),
    ),
    Trap::slip("no-stock", "#.#.#//#.#.#//#.#.#", |sheet: &Sheet| with_stock(sheet, 100)),
    Trap::slip("stock-of-six", "#.#.#//#.#.#", |sheet: &Sheet| with_stock(sheet, 6)),
    Trap::slip("stock-of-four", "#####", |sheet: &Sheet| with_stock(sheet, 4)),
    Trap::slip("no-five", "#####/#####/#####/#####/#####", |sheet: &Sheet| {
        Plan { sides: &[4, 3, 2, 1], ..Plan::BEST }.run(*sheet).best.answer
    }),
    Trap::slip("last-line", "////////........##/........##", |sheet: &Sheet| {
        only(sheet, |at, side| at.row.max(at.col) + side <= SIDE)
    })
    .sided(),
    Trap::slip("empty-sheet", "", |it: &Sheet| if it.ones == 0 { -1 } else { with_stock(it, 5) }),
];

fn with_stock(sheet: &Sheet, stock: u8) -> i32 {
    Plan { stock, ..Plan::BEST }.run(*sheet).best.answer
}

fn only(sheet: &Sheet, allows: fn(Place, usize) -> bool) -> i32 {
    Plan { allows, ..Plan::BEST }.run(*sheet).best.answer
}

/// Where a greedy program would lay a square of some side.
type Corner = fn(u128, usize) -> Option<Place>;

fn at_first_cell(ones: u128, side: usize) -> Option<Place> {
    Some(first(ones)).filter(|&at| fits(ones, at, side))
}

fn anywhere(ones: u128, side: usize) -> Option<Place> {
    cells().find(|&at| fits(ones, at, side))
}

/// What a greedy program does about a sixth square of one size.
#[derive(Clone, Copy, PartialEq)]
enum Stock {
    Heeded,
    /// Heeded, and a cell that nothing in stock covers is passed over.
    LeavesCells,
    GivesUp,
    Forgotten,
}

/// Lays the largest square, up to `most`, that has a `corner`, and never takes it back.
fn greedy(sheet: Sheet, corner: Corner, most: usize, stock: Stock) -> i32 {
    let (mut uncovered, mut used) = (sheet.ones, [0; 6]);
    let heeds = matches!(stock, Stock::Heeded | Stock::LeavesCells);
    while uncovered != 0 {
        let mut sides = (1..=most).rev().filter(|&side| !heeds || used[side] < 5);
        let laid = sides.find_map(|side| Some((corner(uncovered, side)?, side)));
        match laid {
            Some((corner, side)) => {
                uncovered ^= square(corner, side);
                used[side] += 1;
            }
            None if stock == Stock::LeavesCells => uncovered &= uncovered - 1,
            None => return -1,
        }
    }
    let gives_up = stock == Stock::GivesUp && used.iter().any(|&used| used > 5);
    if gives_up { -1 } else { used.iter().sum() }
}

pub(super) fn variants(trap: &str) -> Vec<Variant<Sheet>> {
    let edges: [fn(Place, usize) -> bool; 5] = [
        |at, side| at.row + side <= SIDE,
        |at, side| at.col + side <= SIDE,
        |at, side| side == 1 || at.row + side <= SIDE,
        |at, side| side == 1 || at.col + side <= SIDE,
        |at, side| side == 1 || at.row.max(at.col) + side <= SIDE,
    ];
    let corner: Corner = match trap {
        "greedy-corner" => at_first_cell,
        "greedy-size" => anywhere,
        "last-line" => return edges.map(|edge| Box::new(move |it: &_| only(it, edge)) as _).into(),
        _ => return Vec::new(),
    };
    // Some run it once for each largest size, and keep the best.
    let form = |stock, least: usize| {
        Box::new(move |&sheet: &Sheet| {
            let answers = (least..=5).map(|most| greedy(sheet, corner, most, stock));
            answers.filter(|&answer| answer >= 0).min().unwrap_or(-1)
        }) as Variant<Sheet>
    };
    let stocks = [Stock::Heeded, Stock::LeavesCells, Stock::GivesUp, Stock::Forgotten];
    stocks.into_iter().flat_map(|stock| [form(stock, 5), form(stock, 1)]).collect()
}

/// What a paper program's outputs may have in common.
pub(super) fn pattern(seen: &[Sighting<Paper>]) -> Option<Pattern> {
    fn covers(ones: u128, left: i64, used: &mut [u8; 6]) -> bool {
        if ones == 0 || left == 0 {
            return ones == 0 && left == 0;
        }
        (1..=5).any(|side| {
            used[side] += 1;
            let found = used[side] <= 5
                && fits(ones, first(ones), side)
                && covers(ones ^ square(first(ones), side), left - 1, used);
            used[side] -= 1;
            found
        })
    }
    let is_a_size = |sheet: &Sheet, size| covers(sheet.ones, size, &mut [0; 6]);
    let greedy = || Pattern { name: "greedy", mistake: text!("greedy"), covers: &[] };
    (no_minus_one(seen).or_else(|| is_greedy(seen).then(greedy)))
        .or_else(|| not_the_best(seen, is_a_size, &["first-cover"]))
}

/// Of the sheets with a cover, it is right on all that every one-pass greedy program gets right,
/// and wrong on all that none does.
fn is_greedy(seen: &[Sighting<Paper>]) -> bool {
    let forms: Vec<_> =
        ["greedy-corner", "greedy-size"].into_iter().flat_map(variants).step_by(2).collect();
    let (mut easy, mut hard) = (0, 0);
    for one in seen.iter().filter(|one| one.right >= 0) {
        let sheets = facing::<Paper>(&one.board);
        let mut are_right =
            forms.iter().flat_map(|form| sheets.iter().map(form)).map(|it| it == one.right);
        let first = are_right.next() == Some(true);
        if are_right.all(|is_right| is_right == first) {
            if one.is_wrong() == first {
                return false;
            }
            *(if first { &mut easy } else { &mut hard }) += 1;
        }
    }
    easy >= 20 && hard >= 3
}
