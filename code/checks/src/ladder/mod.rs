//! Checking ladders.

mod boards;
pub(crate) mod oracle;
mod simpler;
mod traps;

use pruning_search::{Ladder, Place, Solution};

use crate::Checked;
pub use boards::{every_board, less_rungs, shifted, solved};
use oracle::Sheet;
pub use traps::COUNTEREXAMPLES;

impl Checked for Ladder {
    fn oracle(&self) -> Solution {
        match Sheet::of(self).fewest(0, self.cap()) {
            Some(rungs) => Solution::new(rungs.len() as i32, &rungs),
            None => Solution::new(-1, &[]),
        }
    }

    fn check_witness(&self, solution: &Solution) -> Result<(), String> {
        let Solution { answer, witness, .. } = solution;
        if *answer < -1 || witness.len() != (*answer).max(0) as usize {
            return Err(format!("the answer is {answer}, with {} rungs to show", witness.len()));
        }
        if witness.len() > self.cap() {
            return Err(format!("{answer} rungs are more than the cap of {}", self.cap()));
        }
        let sheet = Sheet::of(self)
            .with(witness)
            .map_err(|Place { row, col }| format!("a rung cannot go in row {row}, gap {col}"))?;
        match sheet.stray_line() {
            Some((start, end)) if *answer >= 0 => {
                Err(format!("with its rungs added, line {start} ends at {end}"))
            }
            _ => Ok(()),
        }
    }

    fn small_boards() -> impl Iterator<Item = Self> {
        every_board(12)
    }

    fn seeded(seed: u64) -> Self {
        boards::seeded(seed)
    }

    fn traps() -> Vec<Self> {
        traps::all()
    }

    fn mirrors(&self) -> Vec<Self> {
        let (lines, rows) = (self.lines(), self.rows());
        let mirror = |(sideways, upside_down): (bool, bool)| {
            let rungs = self.rungs().map(|Place { row, col }| Place {
                row: if upside_down { rows + 1 - row } else { row },
                col: if sideways { lines - col } else { col },
            });
            rebuilt(self, lines, rows, rungs).expect("a reflection of legal rungs is legal")
        };
        [(true, false), (false, true), (true, true)].map(mirror).into()
    }

    fn simpler(&self) -> impl Iterator<Item = Self> {
        simpler::all(self)
    }
}

/// Another ladder with the same cap as `like`, if it is legal.
fn rebuilt(
    like: &Ladder,
    lines: usize,
    rows: usize,
    rungs: impl IntoIterator<Item = Place>,
) -> Option<Ladder> {
    Some(Ladder::new(lines, rows, rungs).ok()?.with_cap(like.cap()))
}
