//! What a lab needs of a problem.

use pruning_checks::own_cut::Cuttable;
use pruning_checks::wrong::WrongIdeas;
use pruning_figures::Draw;
use pruning_search::{Cause, Grid, Ladder, Problem};

use crate::play::Play;

/// No ladder has room for more rungs.
const MAX_CAP: usize = Ladder::MAX_LINES / 2 * Ladder::MAX_ROWS;

pub trait Puzzle: Problem + WrongIdeas + Cuttable + Draw + Play {
    /// The same board under another cap, if the problem has one.
    fn capped(self, _cap: usize) -> Result<Self, Cause> {
        Ok(self)
    }
}

impl Puzzle for Ladder {
    fn capped(self, cap: usize) -> Result<Self, Cause> {
        if cap > MAX_CAP {
            let values = vec!["cap".into(), cap.to_string(), "0".into(), MAX_CAP.to_string()];
            return Err(Cause { code: "range", values });
        }
        Ok(self.with_cap(cap))
    }
}

impl Puzzle for Grid {}
