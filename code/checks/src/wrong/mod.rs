//! Ideas that look right and are not, as real steps that can be listed, run and watched.
//!
//! Each step's `example` is a small board on which it gives the wrong answer, and its anchor `fault`
//! holds the lines to blame. A wrong cut is the step's one rule, so it can be switched off.

mod measures;

mod cell_bound;
mod cycles_answer;
mod even_gaps;
mod inversions;
mod neighbours;
mod no_t;
mod no_undo;
mod odd_gaps_depth;
mod odd_gaps_left;
mod odd_gaps_start;
mod runs_once;
mod short_bound;

pub use measures::{inversions, odd_gaps};

use pruning_search::{Grid, Ladder, Problem, Step};

// Statics are compiled in this crate. Constants would be compiled anew in each caller, unoptimised.
static LADDER: [Step<Ladder>; 9] = [
    even_gaps::STEP,
    odd_gaps_left::STEP,
    odd_gaps_depth::STEP,
    odd_gaps_start::STEP,
    inversions::STEP,
    cycles_answer::STEP,
    runs_once::STEP,
    neighbours::STEP,
    no_undo::STEP,
];

static TETROMINO: [Step<Grid>; 3] = [no_t::STEP, cell_bound::STEP, short_bound::STEP];

/// A problem, with the wrong ideas known for it.
pub trait WrongIdeas: Problem {
    const WRONG: &'static [Step<Self>];

    /// The sound step or the wrong idea with this full name.
    fn any_step(name: &str) -> Option<&'static Step<Self>> {
        Self::STEPS.iter().chain(Self::WRONG).find(|step| step.name == name)
    }
}

impl WrongIdeas for Ladder {
    const WRONG: &'static [Step<Self>] = &LADDER;
}

impl WrongIdeas for Grid {
    const WRONG: &'static [Step<Self>] = &TETROMINO;
}

#[cfg(test)]
mod tests {
    use pruning_search::Options;

    use super::*;

    /// Each idea's (right, wrong) answers on its example. With its cut off, it must be right.
    fn answers<P: WrongIdeas>() -> Vec<(i32, i32)> {
        let on_example = |step: &Step<P>| {
            let board = step.example_board();
            let right = P::STEPS.last().unwrap().solve(&board).answer;
            assert!(board.within_judge_limits(), "{}", step.name);
            if let &[rule] = step.rules {
                let uncut = step.run(&board, &Options::default().without(rule));
                assert_eq!(uncut.solution.unwrap().answer, right, "{}", step.name);
            }
            (right, step.solve(&board).answer)
        };
        P::WRONG.iter().map(on_example).collect()
    }

    #[test]
    fn every_wrong_idea_fails_on_its_example() {
        let ladder =
            [(0, -1), (2, -1), (3, -1), (2, -1), (2, -1), (3, 1), (2, -1), (-1, 2), (1, -1)];
        assert_eq!(answers::<Ladder>(), ladder);
        assert_eq!(answers::<Grid>(), [(36, 28), (28, 20), (24, 19)]);
    }
}
