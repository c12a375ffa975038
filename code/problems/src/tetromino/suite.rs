//! The tetromino's suite.

use pruning_search::tetromino::families::scatter;
use pruning_search::tetromino::{Shape, all_shapes};

use super::oracle::{number, total};
use super::{Tetrominoes, drawn, pieces, simpler, slips, wrong};
use crate::prelude::*;

const SIDE: usize = 500;

/// Where each shape is planted: the grid's size, and whether at its bottom and at its right.
const BEDS: [(&str, (usize, usize), bool, bool); 6] = [
    ("top-left", (5, 7), false, false),
    ("top-right", (7, 5), false, true),
    ("bottom-left", (7, 5), true, false),
    ("bottom-right", (5, 7), true, true),
    ("far-right", (4, SIDE), false, true),
    ("far-down", (SIDE, 4), true, false),
];

impl Judged for Tetrominoes {
    const SMALL: usize = 100;

    const WRONG: &'static [Step<Grid>] = &wrong::IDEAS;

    const SLIPS: &'static [Trap<Self>] = slips::TRAPS;
    const PATTERN: fn(&[Sighting<Self>]) -> Option<Pattern> = slips::pattern;
    const MIRRORS: &'static [&'static str] = &["mirrored", "upside-down", "turned", "transposed"];

    fn oracle(grid: &Grid) -> Solution {
        let best = pieces(grid.rows(), grid.cols()).max_by_key(|piece| total(grid, piece));
        let best = best.expect("a piece fits every grid");
        Solution::new(total(grid, &best), &best)
    }

    fn simpler(grid: &Grid) -> impl Iterator<Item = Grid> {
        simpler::all(grid)
    }

    fn mirrors(grid: &Grid) -> Vec<Grid> {
        let (rows, cols) = (grid.rows(), grid.cols());
        let at = |row, col| number(grid, Place { row, col });
        vec![
            drawn(rows, cols, |cell| at(cell.row, cols + 1 - cell.col)),
            drawn(rows, cols, |cell| at(rows + 1 - cell.row, cell.col)),
            drawn(rows, cols, |cell| at(rows + 1 - cell.row, cols + 1 - cell.col)),
            drawn(cols, rows, |cell| at(cell.col, cell.row)),
        ]
    }

    fn other_cases(cases: &mut Cases<Self>) {
        cases.add("edge-smallest", drawn(4, 4, |_| 1));
        cases.add("edge-largest-values", drawn(4, 4, |_| 1000));
        for (number, &shape) in (1..).zip(all_shapes()) {
            for (corner, size, bottom, right) in BEDS {
                cases.add(format!("shape-{number}-{corner}"), planted(shape, size, bottom, right));
            }
            for odd in 0..4 {
                let name = |kind| format!("shape-{number}-{kind}-{}", odd + 1);
                cases.add(name("poor-cell"), by_a_hair(shape, odd, 1, 1000));
                cases.add(name("rich-cell"), by_a_hair(shape, odd, 1000, 5));
            }
            cases.add(format!("shape-{number}-level"), by_a_hair(shape, 0, 1000, 1000));
        }
        let random = &mut Random::new(1);
        let sizes = [(10, 10), (8, 12), (12, 8)].repeat(4);
        cases.numbered("decoys", sizes.into_iter().map(|size| decoys(random, size)));
        cases.add("bridge", bridge());
        cases.add("bridge-transposed", Self::mirrors(&bridge()).remove(3));
        cases.add("crowd", crowd(10));
        cases.add("crowd-large", crowd(60));
        cases.numbered("random", (1..=20).map(Self::seeded));
        cases.add("edge-largest", drawn(SIDE, SIDE, |_| 1000));
        Self::FAMILIES.iter().for_each(|it| cases.add(format!("family-{}", it.name), it.board(1)));
    }

    fn forms(grid: &Grid) -> Vec<(&'static str, Grid)> {
        let in_last_corner = |rows: usize, cols: usize| {
            let (above, left) = (rows - grid.rows(), cols - grid.cols());
            drawn(rows, cols, |cell| match cell.row > above && cell.col > left {
                true => grid.value(Place::new(cell.row - above, cell.col - left)) as u32,
                false => 1,
            })
        };
        let shifted = in_last_corner(grid.rows() + 2, grid.cols() + 3);
        vec![("shifted", shifted), ("full-size", in_last_corner(SIDE, SIDE))]
    }

    /// Half are a piece planted in noise, some with one poor cell that a hasty bound will not cross.
    fn hunted(random: &mut Random) -> Grid {
        if random.within(0..=1) == 0 {
            return Self::seeded(random.bits());
        }
        let (rows, cols) = (random.within(4..=10), random.within(4..=10));
        let noise = scatter(random, rows, cols, 500);
        let shape = all_shapes()[random.within(0..=all_shapes().len() - 1)];
        let (height, width) = shape.size();
        let row = random.within(1..=rows + 1 - height);
        let piece = shape.at(Place::new(row, random.within(1..=cols + 1 - width)));
        let poor = random.within(0..=7);
        drawn(rows, cols, |cell| match piece.iter().position(|&taken| taken == cell) {
            Some(index) if index == poor => 1,
            Some(_) => random.within(700..=1000) as u32,
            None => noise.value(cell) as u32,
        })
    }

    fn variants(trap: &str) -> Vec<Variant<Grid>> {
        slips::variants(trap)
    }

    fn hard_board() -> Grid {
        fixed(Self::SHOWCASE)
    }

    fn bulk(grid: &Grid) -> usize {
        grid.rows() * grid.cols()
    }
}

/// Four different large numbers among 1s, so that a sum with one cell twice is wrong too.
fn planted(shape: Shape, (rows, cols): (usize, usize), bottom: bool, right: bool) -> Grid {
    let (height, width) = shape.size();
    let row = if bottom { rows + 1 - height } else { 1 };
    let piece = shape.at(Place::new(row, if right { cols + 1 - width } else { 1 }));
    drawn(rows, cols, |cell| {
        piece.iter().position(|&taken| taken == cell).map_or(1, |index| [100, 200, 400, 800][index])
    })
}

/// A piece that wins by 1, after a search from the top has found the row that it beats. A cut that
/// is too eager by any amount loses it. Its cell `odd` holds `unlike`, and its others hold `usual`.
fn by_a_hair(shape: Shape, odd: usize, unlike: u32, usual: u32) -> Grid {
    let (height, width) = shape.size();
    let piece = shape.at(Place::new(5, 1 + odd % 2));
    let rival = unlike + 3 * usual - 1;
    drawn(4 + height + odd / 2, (width + 1).max(4), |cell| {
        match piece.iter().position(|&taken| taken == cell) {
            Some(index) if index == odd => unlike,
            Some(_) => usual,
            None if cell.row == 1 && cell.col <= 4 => (rival + cell.col as u32 - 1) / 4,
            None => 1,
        }
    })
}

/// Two large cells, joined only by the two poorest. A walk that follows the better neighbours misses it.
fn bridge() -> Grid {
    drawn(5, 6, |cell| if cell.row == 3 { [2, 1000, 1, 1, 1000, 2][cell.col - 1] } else { 2 })
}

/// A middling square in the last corner beats a crowd of lone large cells, so a program that starts
/// only from the largest cells misses it.
fn crowd(side: usize) -> Grid {
    drawn(side, side, |Place { row, col }| match side - row.min(col) {
        0..=1 => 600,
        5.. if row % 2 == 1 && col % 2 == 1 => 1000,
        _ => 1,
    })
}

/// As many large numbers as will go without four of them making a piece. A program that sums four
/// cells that are not a piece, by a slip in an offset, finds four large ones.
fn decoys(random: &mut Random, (rows, cols): (usize, usize)) -> Grid {
    let bit = |cell: Place| 1_u128 << ((cell.row - 1) * cols + cell.col - 1);
    let pieces: Vec<u128> =
        pieces(rows, cols).map(|piece| piece.into_iter().map(bit).sum()).collect();
    let mut large = 0;
    for _ in 0..3 * rows * cols {
        let more = large | 1 << random.within(0..=rows * cols - 1);
        if pieces.iter().all(|piece| piece & !more != 0) {
            large = more;
        }
    }
    drawn(rows, cols, |cell| if large & bit(cell) == 0 { 1 } else { 1000 })
}
