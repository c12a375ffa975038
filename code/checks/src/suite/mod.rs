//! The cases that `prune judge` runs, and the mistakes that they are built to catch.
//!
//! Every case is within the judge's ranges, and every expected answer is computed.

mod grid;
mod grid_slips;
mod hint;
mod ladder;
mod ladder_slips;
mod trap;

use pruning_search::Solution;
use pruning_search::random::Random;

use crate::Checked;
use crate::wrong::WrongIdeas;
pub use hint::{Hint, Sighting, hints};
pub use trap::Trap;

/// A problem that has a suite.
pub trait Judged: Checked + WrongIdeas {
    /// Mistakes in carrying out a right idea.
    const SLIPS: &'static [Trap<Self>];

    /// The suite's cases that are not forms of a trap: edges, planted shapes and worst cases.
    fn other_cases() -> Vec<Case<Self>>;

    /// The board mirrored, shifted and at full size, each with a word for its name.
    fn forms(&self) -> Vec<(&'static str, Self)>;

    /// The same board as input with its lines in other orders, where the problem promises none.
    fn reordered(&self) -> Vec<String> {
        Vec::new()
    }

    /// A board for hunting, on which the answer is seldom the obvious one.
    fn hunted(random: &mut Random) -> Self;

    /// Whether any solution, however plain, answers the board at once.
    fn is_small(&self) -> bool;

    /// A mistake that is not in the fixed lists but is made to fit what a program printed:
    /// its description, and what it gives for each sighting.
    fn fitted_mistake(_seen: &[Sighting<Self>]) -> Option<(String, Vec<i32>)> {
        None
    }
}

/// One input, and the answer that a program must print for it.
pub struct Case<P> {
    pub name: String,
    pub board: P,
    /// The board as the program is given it.
    pub input: String,
    pub solution: Solution,
}

impl<P: Judged> Case<P> {
    pub fn new(name: impl Into<String>, board: P) -> Self {
        let fastest = P::STEPS.last().expect("a problem has steps");
        Self { name: name.into(), input: board.to_string(), solution: fastest.solve(&board), board }
    }
}

/// Every known mistake: the wrong ideas, then the slips.
pub fn traps<P: Judged>() -> impl Iterator<Item = Trap<P>> {
    P::WRONG.iter().map(Trap::idea).chain(P::SLIPS.iter().copied())
}

/// The built-in suite, with no board twice. The small cases come first, and the slowest last.
pub fn cases<P: Judged>() -> Vec<Case<P>> {
    let mut all: Vec<Case<P>> =
        traps().map(|trap| Case::new(format!("trap-{}", trap.name), trap.board())).collect();
    for trap in traps::<P>() {
        let forms = trap.board().forms().into_iter();
        all.extend(
            forms.map(|(form, board)| Case::new(format!("trap-{}-{form}", trap.name), board)),
        );
    }
    all.extend(P::other_cases());

    let mut cases: Vec<Case<P>> = Vec::new();
    for case in all {
        if cases.iter().all(|other| other.input != case.input) {
            cases.push(case);
        }
    }
    cases.sort_by_key(|case| !case.board.is_small());
    cases
}

/// Boards for hunting, without end. The same seed always gives the same ones.
pub fn hunt<P: Judged>(seed: u64) -> impl Iterator<Item = Case<P>> {
    let mut random = Random::new(seed);
    (1_u64..).map(move |number| Case::new(format!("hunt-{number}"), P::hunted(&mut random)))
}
