//! The ladder's suite.

use std::cmp::Reverse;

use pruning_search::ladder::families::{full_rows, scatter};

use super::boards::{nearly_solved, padded, shifted, tight};
use super::oracle::Sheet;
use super::{Ladders, coverage, rebuilt, simpler, slips, variants, wrong};
use crate::prelude::*;

const LINES: usize = 10;
const ROWS: usize = 30;

const EDGES: &[(&str, &str)] = &[
    ("smallest", "2 0 1"),
    ("one-place-taken", "2 1 1/1 1"),
    ("one-row", "10 0 1"),
    ("one-row-full", "10 5 1/1 1/1 3/1 5/1 7/1 9"),
    ("no-rungs", "10 0 30"),
    ("first-place", "10 1 30/1 1"),
    ("last-place", "10 1 30/30 9"),
    ("two-corners", "10 2 30/1 9/30 1"),
];

/// One rung is enough, but a loop by gaps comes last to a solution of three.
const LAST_IS_WORSE: [&str; 2] = ["3 3 7/3 2/4 1/6 2", "3 3 6/2 2/3 1/5 2"];

/// Nearly empty boards, on which a search gets no help.
const SLOW: &[(&str, &str)] = &[
    ("three-at-the-end", "10 3 30/30 5/30 7/30 9"),
    ("odd-with-no-answer", "10 5 30/30 1/30 3/30 5/30 7/30 9"),
];

impl Judged for Ladders {
    const SMALL: usize = 60;

    const WRONG: &'static [Step<Ladder>] = &wrong::IDEAS;

    const SLIPS: &'static [Trap<Self>] = slips::TRAPS;
    const PATTERN: fn(&[Sighting<Self>]) -> Option<Pattern> = variants::pattern;
    const MIRRORS: &'static [&'static str] = &["mirrored", "upside-down"];

    const COVERAGE: Option<Coverage<Ladder>> = Some(coverage::PLAN);

    fn oracle(ladder: &Ladder) -> Solution {
        match Sheet::of(ladder).fewest(0, ladder.cap()) {
            Some(rungs) => Solution::new(rungs.len() as i32, &rungs),
            None => Solution::new(-1, &[]),
        }
    }

    fn simpler(ladder: &Ladder) -> impl Iterator<Item = Ladder> {
        simpler::all(ladder)
    }

    fn mirrors(ladder: &Ladder) -> Vec<Ladder> {
        let (lines, rows) = (ladder.lines(), ladder.rows());
        let mirror = |(sideways, upside_down): (bool, bool)| {
            let rungs = ladder.rungs().map(|Place { row, col }| Place {
                row: if upside_down { rows + 1 - row } else { row },
                col: if sideways { lines - col } else { col },
            });
            rebuilt(ladder, lines, rows, rungs).expect("a reflection of legal rungs is legal")
        };
        [(true, false), (false, true), (true, true)].map(mirror).into()
    }

    fn other_cases(cases: &mut Cases<Self>) {
        let column = |rungs| legal(2, ROWS, (1..=rungs).map(|row| Place::new(row, 1)));
        cases.listed("edge", EDGES);
        cases.add("edge-one-gap-full", column(ROWS));
        cases.add("edge-one-gap-nearly-full", column(ROWS - 1));
        cases.add("edge-most-rungs", legal(LINES, ROWS, full_rows(LINES, 1..=ROWS)));
        cases.numbered("cover", coverage::PLAN.boards());
        cases.numbered("last-is-worse", LAST_IS_WORSE.map(fixed).iter().flat_map(facing::<Self>));

        let random = &mut Random::new(1);
        for number in 1..=30 {
            let (lines, rows) = (random.within(4..=7), random.within(6..=10));
            let board = nearly_solved(random, lines, rows, number % 5);
            cases.0.push(unordered(format!("braids-{number}"), board));
        }
        for missing in 0..=4 {
            let board = nearly_solved(random, LINES, ROWS, missing);
            cases.0.push(unordered(format!("braids-full-size-less-{missing}"), board));
        }
        Self::FAMILIES.iter().for_each(|it| cases.add(format!("family-{}", it.name), it.board(1)));
        cases.listed("slow", SLOW);
    }

    /// Empty rows would give a wrong program other ways to the answer, so a board grows by pairs of
    /// full rows, which take no rung and change no line's end.
    fn forms(ladder: &Ladder) -> Vec<(&'static str, Ladder)> {
        let (lines, rows) = (ladder.lines(), ladder.rows());
        let padded = |lines: usize, right: usize, above: usize, below: usize| {
            let moved = shifted(ladder, lines, rows, right, 0);
            padded(&padded(&moved, rows, below / 2), 0, above / 2)
        };
        let spare = (ROWS - rows) / 2 * 2;
        let mut forms =
            Vec::from_iter((lines < LINES).then(|| ("shifted", padded(lines + 1, 1, 2, 0))));
        forms.push(("full-size-top", padded(LINES, 0, 0, spare)));
        forms.push(("full-size-bottom", padded(LINES, LINES - lines, spare, 0)));
        forms
    }

    fn reordered(ladder: &Ladder) -> Vec<String> {
        let mut inputs = vec![listed_by(ladder, |rung| rung.col), listed_by(ladder, Reverse)];
        inputs.dedup();
        inputs
    }

    fn hunted(random: &mut Random) -> Ladder {
        let (lines, rows) = match random.within(1..=20) {
            1 => (LINES, ROWS),
            2..=9 => return tight(random),
            _ => (random.within(3..=7), random.within(4..=12)),
        };
        // Fewer rungs often do than were taken away, so three is taken most often.
        match [0, 1, 2, 2, 3, 3, 3, 3, 4, 5].get(random.within(0..=11)) {
            Some(&missing) => nearly_solved(random, lines, rows, missing),
            None => {
                let tries = random.within(1..=lines * rows);
                scatter(random, lines, rows, tries)
            }
        }
    }

    fn variants(trap: &str) -> Vec<Variant<Ladder>> {
        variants::of(trap)
    }

    /// It needs four rungs and has no odd gap, so a cut on odd gaps does not end the search at once.
    fn hard_board() -> Ladder {
        fixed("6 8 7/1 1/1 4/2 2/2 5/3 1/3 4/4 2/4 5")
    }

    /// A check costs the places, and a plain search tries every three free ones in every order.
    fn bulk(ladder: &Ladder) -> usize {
        ((ladder.lines() - 1) * ladder.rows()).max(2 * ladder.free_places().len())
    }
}

fn legal(lines: usize, rows: usize, rungs: impl Iterator<Item = Place>) -> Ladder {
    Ladder::new(lines, rows, rungs).expect("the rungs fit and do not touch")
}

/// Lists the rungs gap by gap. The problem promises no order, so a program must not rely on one.
fn unordered(name: String, ladder: Ladder) -> Case<Ladders> {
    Case { input: listed_by(&ladder, |rung| rung.col), ..Case::new(name, ladder) }
}

/// The ladder as input, with its rungs sorted by `key`.
fn listed_by<K: Ord>(ladder: &Ladder, key: impl Fn(Place) -> K) -> String {
    let mut rungs: Vec<Place> = ladder.rungs().collect();
    rungs.sort_by_key(|&rung| key(rung));
    let mut input = format!("{} {} {}\n", ladder.lines(), rungs.len(), ladder.rows());
    input.extend(rungs.iter().map(|rung| format!("{} {}\n", rung.row, rung.col)));
    input
}
