//! Known mistakes, each with a small board that exposes it.

use pruning_search::words::Text;
use pruning_search::{Options, Step, Subject};

use super::Judged;

/// Enough for any board that the suite calls small. It keeps a hint from ever being slow.
const MAX_NODES: u64 = 2_000_000;

/// What a program with one slip prints.
pub type Slip<B> = fn(&B) -> i32;

/// A kind of mistake, and a small board on which it shows.
#[derive(Clone, Copy)]
pub struct Trap<P: Subject> {
    pub name: &'static str,
    board: &'static str,
    /// The wrong idea, or else the slip. There is neither if it crashes, or if what it prints
    /// depends on the details.
    idea: Option<&'static Step<<P as Subject>::Board>>,
    slip: Option<Slip<<P as Subject>::Board>>,
    /// The mistake names a side of the board, so in a mirror it is another mistake.
    pub(super) is_sided: bool,
}

impl<P: Judged> Trap<P> {
    pub(super) fn idea(step: &'static Step<P::Board>) -> Self {
        Self {
            idea: Some(step),
            ..Self::varied(step.name.trim_start_matches("wrong-"), step.example)
        }
    }

    pub const fn slip(name: &'static str, board: &'static str, model: Slip<P::Board>) -> Self {
        Self { slip: Some(model), ..Self::varied(name, board) }
    }

    pub const fn varied(name: &'static str, board: &'static str) -> Self {
        Self { name, board, idea: None, slip: None, is_sided: false }
    }

    pub const fn sided(self) -> Self {
        Self { is_sided: true, ..self }
    }

    /// The mistake, in a few words.
    pub fn mistake(&self) -> Text {
        P::word("trap", self.name)
    }

    pub fn board(&self) -> P::Board {
        P::written(self.board)
    }

    /// Whether the mistake is one of the wrong ideas, and not a slip in carrying out a right one.
    pub fn is_idea(&self) -> bool {
        self.idea.is_some()
    }

    /// What a program with this mistake prints for a small `board`, if that can be told.
    pub fn wrong_answer(&self, board: &P::Board) -> Option<i32> {
        let Some(step) = self.idea else { return self.slip.map(|slip| slip(board)) };
        Some(step.run(board, &Options::default().max_nodes(MAX_NODES)).solution?.answer)
    }
}
