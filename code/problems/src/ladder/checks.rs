//! The boards that a step is checked on, and the check of its witness.

use pruning_checks::Checked;
use pruning_search::{Ladder, Place, Solution};

use super::oracle::Sheet;
use super::{Ladders, boards, every_board, traps};

impl Checked for Ladders {
    fn check_witness(ladder: &Ladder, solution: &Solution) -> Result<(), String> {
        let Solution { answer, witness, .. } = solution;
        if *answer < -1 || witness.len() != (*answer).max(0) as usize {
            return Err(format!("the answer is {answer}, with {} rungs to show", witness.len()));
        }
        if witness.len() > ladder.cap() {
            return Err(format!("{answer} rungs are more than the cap of {}", ladder.cap()));
        }
        let sheet = Sheet::of(ladder)
            .with(witness)
            .map_err(|Place { row, col }| format!("a rung cannot go in row {row}, gap {col}"))?;
        match sheet.stray_line() {
            Some((start, end)) if *answer >= 0 => {
                Err(format!("with its rungs added, line {start} ends at {end}"))
            }
            _ => Ok(()),
        }
    }

    fn small_boards() -> impl Iterator<Item = Ladder> {
        every_board(12)
    }

    fn seeded(seed: u64) -> Ladder {
        boards::seeded(seed)
    }

    fn traps() -> Vec<Ladder> {
        traps::all()
    }
}
