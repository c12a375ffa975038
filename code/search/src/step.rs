//! One complete solution of a problem, and the ways to run it.

use crate::observer::{Observer, Watcher};
use crate::probe::{Silent, Stopped};
use crate::{Counter, Counts, Options, Problem, Rule, Solution, fixed};

/// One complete solution of a problem: a chapter of the book.
///
/// Each is compiled here for every probe, so a caller's unoptimised build still searches at speed.
pub struct Step<P: 'static> {
    /// The name of its binary: the problem's, a hyphen, and its own.
    pub name: &'static str,
    /// The rules that it applies.
    pub rules: &'static [Rule],
    /// The board that its chapter discusses, with `/` for a line break.
    pub example: &'static str,
    /// The name of the input family that is hardest for it.
    pub worst: &'static str,
    /// Its source file, as `file!()` gives it.
    pub file: &'static str,
    pub silent: fn(&P, &mut Silent) -> Result<Solution, Stopped>,
    pub counted: fn(&P, &mut Counter<'_>) -> Result<Solution, Stopped>,
    pub watched: fn(&P, &mut Watcher<'_, P>) -> Result<Solution, Stopped>,
}

/// The result of a counted run.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` if a limit stopped the search.
    pub solution: Option<Solution>,
    /// The work done, up to the end or the limit.
    pub counts: Counts,
}

impl<P: Problem> Step<P> {
    /// Solves `board` with no counting and no limit. An early step may take years on a large one.
    pub fn solve(&self, board: &P) -> Solution {
        (self.silent)(board, &mut Silent).expect("the silent probe never stops a search")
    }

    /// Solves `board` and counts the work.
    pub fn run(&self, board: &P, options: &Options) -> Outcome {
        self.run_while(board, options, &mut |_| true)
    }

    /// Like [`run`](Self::run), but calls `go_on` now and then and stops when it returns false.
    /// That is how a caller with a clock sets a time limit or shows progress.
    pub fn run_while(
        &self,
        board: &P,
        options: &Options,
        go_on: &mut dyn FnMut(&Counts) -> bool,
    ) -> Outcome {
        let mut counter = Counter::new(options, go_on);
        Outcome { solution: (self.counted)(board, &mut counter).ok(), counts: counter.counts }
    }

    /// Like [`run`](Self::run), but shows every event to `observer`. Several times slower.
    pub fn watch(&self, board: &P, options: &Options, observer: &mut dyn Observer<P>) -> Outcome {
        self.watch_while(board, options, observer, &mut |_| true)
    }

    pub fn watch_while(
        &self,
        board: &P,
        options: &Options,
        observer: &mut dyn Observer<P>,
        go_on: &mut dyn FnMut(&Counts) -> bool,
    ) -> Outcome {
        let mut it = Watcher { counter: Counter::new(options, go_on), observer, branch: None };
        Outcome { solution: (self.watched)(board, &mut it).ok(), counts: it.counter.counts }
    }

    pub fn example_board(&self) -> P {
        fixed(self.example)
    }

    /// The step's own rule with this name.
    pub fn rule(&self, name: &str) -> Option<Rule> {
        self.rules.iter().copied().find(|rule| rule.name() == name)
    }
}

/// Describes the [`Step`] whose `solve(board, probe)` function is in the calling file.
#[macro_export]
macro_rules! step {
    (
        name: $name:expr,
        rules: [$($rule:ident),*],
        example: $example:expr,
        worst: $worst:expr,
    ) => {
        $crate::Step {
            name: $name,
            rules: &[$($crate::Rule::$rule),*],
            example: $example,
            worst: $worst,
            file: file!(),
            silent: |board, probe| solve(board, probe),
            counted: |board, probe| solve(board, probe),
            watched: |board, probe| solve(board, probe),
        }
    };
}
