//! The suite by coverage: sheets whose *only* best cover takes each turn that a program may
//! refuse. The example `cover` writes `covering.txt`.

use super::Sheet;
use super::board::{SIDE, fits, square};
use super::search::{Plan, sides};
use crate::prelude::*;

pub const PLAN: Coverage<Sheet> = Coverage {
    chosen: include_str!("covering.txt"),
    sample,
    samples: 400_000,
    arrangements,
    mirrored: true,
    size: |sheet| sheet.area(),
};

/// A sheet with a cover, from a few squares up to as many as will go.
fn sample(random: &mut Random) -> Sheet {
    let tries = random.within(2..=150);
    Sheet::planted(random, tries, SIDE)
}

fn arrangements(sheet: &Sheet) -> Vec<Arrangement> {
    let runs =
        [Plan::BEST, Plan { sides: &[1, 2, 3, 4, 5], ..Plan::BEST }].map(|it| it.run(*sheet));
    let answer = runs[0].best.answer;
    let mut all = vec![("answer", [answer, 0, 0, 0, 0])];
    // The two orders come to the same best cover first only if it has no equal.
    if runs[0].best != runs[1].best {
        return all;
    }
    let cover = sides(*sheet, &runs[0].best.witness);
    // In each order, the cover that was the best before this one.
    let rivals = runs.map(|run| run.found.iter().rev().nth(1).map(|it| sides(*sheet, &it.witness)));
    let (mut uncovered, mut used) = (sheet.ones, [0; 6]);
    for (depth, &(corner, side)) in (0..).zip(&cover) {
        let larger = (side + 1..=5).filter(|&other| fits(uncovered, corner, other));
        let (passed, spent): (Vec<_>, Vec<_>) = larger.partition(|&other| used[other] < 5);
        let [side_, passed, spent] = [side, passed.len(), spent.len()].map(|n| n as i32);
        let [at_bottom, at_right] = [corner.row, corner.col].map(|at| (at + side > SIDE).into());
        all.extend([
            ("larger ones passed over", [side_, passed, spent, 0, 0]),
            ("passed over at a depth", [depth.min(8), passed.min(1), 0, 0, 0]),
            ("stock", [side_, used[side], 0, 0, 0]),
            ("edges", [side_, at_bottom, at_right, 0, 0]),
        ]);
        let area = uncovered.count_ones() as i32;
        for (order, rival) in (0..).zip(&rivals) {
            let Some(rival) = rival else { continue };
            // A bound that is one too eager loses a cover that beats its rival by one.
            if rival.len() == cover.len() + 1 && depth + (area + 24) / 25 == answer {
                all.push(("no slack", [order, area, 0, 0, 0]));
            }
            let parting = rival.iter().zip(&cover).find(|(other, own)| other != own);
            if let Some((&(_, other), _)) = parting.filter(|(_, own)| own.0 == corner) {
                all.push(("parts from its rival", [other as i32, side_, depth.min(2), 0, 0]));
            }
        }
        uncovered ^= square(corner, side);
        used[side] += 1;
    }
    all
}
