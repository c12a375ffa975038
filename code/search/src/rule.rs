//! The cuts that the steps make.

named_enum! {
    /// A cut that saves work. Any rule can be switched off, and the answer stays right.
    ///
    /// Legality (edges, visited cells, touching rungs) is not a rule. A rule's name is what
    /// `--without` takes and what JSON output uses.
    pub enum Rule {
        /// More rungs than the problem allows.
        Cap = "cap",
        /// More rungs added than given. Proved, and so used, only for caps up to 3.
        GivenRungs = "given-rungs",
        /// As many rungs as the best answer yet.
        BestSoFar = "best-so-far",
        /// A place that the given rungs block is left out of the list of candidates.
        CandidateList = "candidate-list",
        /// The check stops at the first line that ends in the wrong place.
        EarlyExit = "early-exit",
        /// The rung could slide up a row, and is tried there.
        Slide = "slide",
        /// The permutation's cycles need more rungs than are left.
        CycleBound = "cycle-bound",
        /// The number of rungs in this round has the wrong parity.
        Parity = "parity",
        /// The grid's largest value in every remaining cell would not beat the best sum.
        Bound = "bound",
        /// The cell is larger than the one that the piece grew from.
        NoLarger = "no-larger",
        /// The first cell's value in every remaining cell would not beat the best sum.
        TightBound = "tight-bound",
        /// The walk is at the end cell, with cells still to visit.
        End = "end",
        /// The move is the mirror image of another, whose paths are counted twice.
        Mirror = "mirror",
        /// A chessboard colouring shows that no path exists.
        Colouring = "colouring",
        /// A free cell has too few ways in and out.
        DeadEnd = "dead-end",
        /// The free cells have fallen into separate regions.
        Split = "split",
        /// The same cell was reached before with the same cells free.
        Memo = "memo",
        /// A cut that nobody has proved: a wrong idea, or a reader's own. No step of the book uses it.
        Unproved = "unproved",
    }
}

impl Rule {
    /// False for the rules that make a node cheaper and leave the tree as it is.
    pub const fn cuts_the_tree(self) -> bool {
        !matches!(self, Self::CandidateList | Self::EarlyExit)
    }
}
