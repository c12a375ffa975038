//! The cuts that the steps make.

/// A cut that saves work. Any rule can be switched off, and the answer stays right.
///
/// Legality (edges, visited cells, touching rungs) is not a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// More rungs than the problem allows.
    Cap,
    /// More rungs added than given. Proved, and so used, only for caps up to 3.
    GivenRungs,
    /// As many rungs as the best answer yet.
    BestSoFar,
    /// A place that the given rungs block is left out of the list of candidates.
    CandidateList,
    /// The check stops at the first line that ends in the wrong place.
    EarlyExit,
    /// The rung could slide up a row, and is tried there.
    Slide,
    /// The permutation's cycles need more rungs than are left.
    CycleBound,
    /// The number of rungs in this round has the wrong parity.
    Parity,
    /// The grid's largest value in every remaining cell would not beat the best sum.
    Bound,
    /// The cell is larger than the one that the piece grew from.
    NoLarger,
    /// The first cell's value in every remaining cell would not beat the best sum.
    TightBound,
    /// The walk is at the end cell, with cells still to visit.
    End,
    /// The move is the mirror image of another, whose paths are counted twice.
    Mirror,
    /// A chessboard colouring shows that no path exists.
    Colouring,
    /// A free cell has too few ways in and out.
    DeadEnd,
    /// The free cells have fallen into separate regions.
    Split,
    /// The same cell was reached before with the same cells free.
    Memo,
    /// A cut that nobody has proved: a wrong idea, or a reader's own. No step of the book uses it.
    Unproved,
}

impl Rule {
    pub(crate) const COUNT: usize = Self::Unproved as usize + 1;

    /// The name that `--without` takes and that JSON output uses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Cap => "cap",
            Self::GivenRungs => "given-rungs",
            Self::BestSoFar => "best-so-far",
            Self::CandidateList => "candidate-list",
            Self::EarlyExit => "early-exit",
            Self::Slide => "slide",
            Self::CycleBound => "cycle-bound",
            Self::Parity => "parity",
            Self::Bound => "bound",
            Self::NoLarger => "no-larger",
            Self::TightBound => "tight-bound",
            Self::End => "end",
            Self::Mirror => "mirror",
            Self::Colouring => "colouring",
            Self::DeadEnd => "dead-end",
            Self::Split => "split",
            Self::Memo => "memo",
            Self::Unproved => "unproved",
        }
    }

    /// False for the rules that make a node cheaper and leave the tree as it is.
    pub const fn cuts_the_tree(self) -> bool {
        !matches!(self, Self::CandidateList | Self::EarlyExit)
    }
}
