//! The cases that `prune judge` runs, and the mistakes that they are built to catch.
//!
//! Every case is within the judge's ranges, and every expected answer is computed.

mod hint;
mod trap;

use std::collections::HashSet;

use pruning_search::random::Random;
use pruning_search::{Problem, Solution, Step, Subject, fixed};

pub use hint::{CRASHED, Hint, Pattern, Sighting, Variant, hints, no_minus_one, not_the_best};
pub use trap::{Slip, Trap};

catalogue!();

/// A problem that has a suite: all that it takes to judge a program.
pub trait Judged: Subject {
    /// The original judge's limits, before any allowance for a slower language.
    const SECONDS: f64 = 2.0;
    const MEGABYTES: u64 = 512;

    /// The greatest [`bulk`](Self::bulk) that any solution, however plain, answers at once.
    const SMALL: usize;

    /// Ideas that look right and are not, as steps. Each one's example is a board that it fails on.
    const WRONG: &'static [Step<Self::Board>] = &[];

    /// Mistakes in carrying out a right idea.
    const SLIPS: &'static [Trap<Self>];

    /// What all of a program's outputs have in common, in whatever order it searches.
    const PATTERN: fn(&[Sighting<Self>]) -> Option<Pattern> = |_| None;

    /// Names for the first [`mirrors`](Self::mirrors). The suite has each trap in those too.
    const MIRRORS: &'static [&'static str] = &[];

    /// Set if some of the suite's boards are chosen by coverage.
    const COVERAGE: Option<Coverage<Self::Board>> = None;

    /// The right answer and a witness, by brute force.
    fn oracle(board: &Self::Board) -> Solution;

    /// The same answer, fast enough for any board. A problem with no steps must say how.
    fn reference(board: &Self::Board) -> Solution {
        Self::STEPS.last().expect("the problem has steps").solve(board)
    }

    /// Simpler boards for [`shrink`](crate::shrink) to try, the boldest first.
    fn simpler(board: &Self::Board) -> impl Iterator<Item = Self::Board>;

    /// A board as the traps and the suite write it.
    fn written(text: &str) -> Self::Board {
        fixed(text)
    }

    /// Adds the cases that are not forms of a trap: edges, planted solutions and worst cases.
    fn other_cases(cases: &mut Cases<Self>);

    /// The board in each other direction that has the same answer. A program that scans another way
    /// sees the board as a usual one sees its mirror.
    fn mirrors(_board: &Self::Board) -> Vec<Self::Board> {
        Vec::new()
    }

    /// Other forms of a trap's board, such as shifted and at full size, each with a word for its name.
    fn forms(_board: &Self::Board) -> Vec<(&'static str, Self::Board)> {
        Vec::new()
    }

    /// The same board as input with its lines in other orders, where the problem promises none.
    fn reordered(_board: &Self::Board) -> Vec<String> {
        Vec::new()
    }

    /// A board for hunting, on which the answer is seldom the obvious one.
    fn hunted(random: &mut Random) -> Self::Board;

    /// Grows with the time that a plain solution takes.
    fn bulk(board: &Self::Board) -> usize;

    fn is_small(board: &Self::Board) -> bool {
        Self::bulk(board) <= Self::SMALL
    }

    /// A small board on which a search must do all its work, so that a slow one shows why it is.
    fn hard_board() -> Self::Board;

    /// Other ways to make the mistake of the trap with this name, which print other things.
    fn variants(_trap: &str) -> Vec<Variant<Self::Board>> {
        Vec::new()
    }
}

/// For a suite that is built by coverage, one thing about a board and its only solution: its kind,
/// and some numbers.
pub type Arrangement = (&'static str, [i32; 5]);

/// How the example `cover` chooses few boards that between them show every arrangement.
pub struct Coverage<B> {
    /// What it printed, a board a line.
    pub chosen: &'static str,
    pub sample: fn(&mut Random) -> B,
    pub samples: usize,
    /// What a board shows. Little, if it has several best solutions.
    pub arrangements: fn(&B) -> Vec<Arrangement>,
    /// Whether every mirror must show each arrangement too.
    pub mirrored: bool,
    /// Grows with the time that a board takes to search.
    pub size: fn(&B) -> usize,
}

impl<B: Problem> Coverage<B> {
    pub fn boards(&self) -> impl Iterator<Item = B> + use<B> {
        self.chosen.lines().map(fixed)
    }
}

/// One input, and the answer that a program must print for it.
#[derive(Clone)]
pub struct Case<P: Judged> {
    pub name: String,
    pub board: P::Board,
    /// The board as the program is given it.
    pub input: String,
    pub solution: Solution,
}

impl<P: Judged> Case<P> {
    pub fn new(name: impl Into<String>, board: P::Board) -> Self {
        Self { name: name.into(), input: board.to_string(), solution: P::reference(&board), board }
    }

    pub fn is_small(&self) -> bool {
        P::is_small(&self.board)
    }
}

/// A suite in the making.
pub struct Cases<P: Judged>(pub Vec<Case<P>>);

impl<P: Judged> Cases<P> {
    pub fn add(&mut self, name: impl Into<String>, board: P::Board) {
        self.0.push(Case::new(name, board));
    }

    /// `KIND-NAME`, for each name and [written](Judged::written) board.
    pub fn listed(&mut self, kind: &str, boards: &[(&str, &str)]) {
        boards.iter().for_each(|(name, text)| self.add(format!("{kind}-{name}"), P::written(text)));
    }

    /// `KIND-1`, `KIND-2` and so on.
    pub fn numbered(&mut self, kind: &str, boards: impl IntoIterator<Item = P::Board>) {
        (1..).zip(boards).for_each(|(number, board)| self.add(format!("{kind}-{number}"), board));
    }
}

/// The board, and then its mirrors.
pub fn facing<P: Judged>(board: &P::Board) -> Vec<P::Board> {
    [vec![board.clone()], P::mirrors(board)].concat()
}

/// Every known mistake: the wrong ideas, then the slips.
pub fn traps<P: Judged>() -> impl Iterator<Item = Trap<P>> {
    P::WRONG.iter().map(Trap::idea).chain(P::SLIPS.iter().copied())
}

/// The built-in suite, with no board twice. The small cases come first, tiniest first, so that a
/// program that is both wrong and slow is seen to be wrong. The slowest come last.
pub fn cases<P: Judged>() -> Vec<Case<P>> {
    let mut all = Cases(Vec::new());
    traps::<P>().for_each(|trap| all.add(format!("trap-{}", trap.name), trap.board()));
    for trap in traps::<P>() {
        let mirrors = P::MIRRORS.iter().copied().zip(P::mirrors(&trap.board()));
        for (form, board) in mirrors.chain(P::forms(&trap.board())) {
            all.add(format!("trap-{}-{form}", trap.name), board);
        }
    }
    P::other_cases(&mut all);

    let (Cases(mut all), mut seen) = (all, HashSet::new());
    all.retain(|case| seen.insert(case.input.clone()));
    all.sort_by_cached_key(|case| P::bulk(&case.board).min(P::SMALL + 1));
    all
}

/// Boards for hunting, without end. The same seed always gives the same ones.
pub fn hunt<P: Judged>(seed: u64) -> impl Iterator<Item = Case<P>> {
    let mut random = Random::new(seed);
    (1_u64..).map(move |number| Case::new(format!("hunt-{number}"), P::hunted(&mut random)))
}
