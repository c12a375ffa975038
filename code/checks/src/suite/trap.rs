//! Known mistakes, each with a small board that exposes it.

use pruning_search::{Options, Problem, Step, read_inline};

/// Enough for any board that the suite calls small. It keeps a hint from ever being slow.
const MAX_NODES: u64 = 2_000_000;

/// A kind of mistake, and a small board on which it shows.
pub struct Trap<P: 'static> {
    pub name: &'static str,
    /// The mistake, in a few words.
    pub mistake: &'static str,
    board: &'static str,
    model: Model<P>,
}

/// How to compute what a program with the mistake prints.
enum Model<P: 'static> {
    Idea(&'static Step<P>),
    Slip(fn(&P) -> i32),
    /// It crashes, or what it prints depends on the details.
    Varied,
}

impl<P> Clone for Trap<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P> Copy for Trap<P> {}

impl<P> Clone for Model<P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<P> Copy for Model<P> {}

impl<P: Problem> Trap<P> {
    pub(super) fn idea(step: &'static Step<P>) -> Self {
        let name = step.name.trim_start_matches("wrong-");
        Self { name, mistake: step.idea, board: step.example, model: Model::Idea(step) }
    }

    pub(super) const fn slip(
        name: &'static str,
        mistake: &'static str,
        board: &'static str,
        model: fn(&P) -> i32,
    ) -> Self {
        Self { name, mistake, board, model: Model::Slip(model) }
    }

    pub(super) const fn varied(
        name: &'static str,
        mistake: &'static str,
        board: &'static str,
    ) -> Self {
        Self { name, mistake, board, model: Model::Varied }
    }

    pub fn board(&self) -> P {
        read_inline(self.board).expect("every trap is a legal board")
    }

    /// Whether the mistake is one of the wrong ideas, and not a slip in carrying out a right one.
    pub fn is_idea(&self) -> bool {
        matches!(self.model, Model::Idea(_))
    }

    /// What a program with this mistake prints for a small `board`, if that can be told.
    pub fn wrong_answer(&self, board: &P) -> Option<i32> {
        match self.model {
            Model::Idea(step) => {
                let outcome = step.run(board, &Options::default().max_nodes(MAX_NODES));
                outcome.solution.map(|solution| solution.answer)
            }
            Model::Slip(model) => Some(model(board)),
            Model::Varied => None,
        }
    }
}
