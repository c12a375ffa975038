//! What each rule claims when it fires.

use pruning_search::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    NothingBetter,
    NothingWithinCap,
    KeptElsewhere,
    OptimumSurvives,
    Blocked,
    Unsolved,
}

impl Claim {
    /// A rule that says nothing else, an unproved one included, is held to a bound's claim.
    pub fn of(rule: Rule) -> Self {
        match rule {
            Rule::Cap => Self::NothingWithinCap,
            Rule::Slide | Rule::NoLarger => Self::KeptElsewhere,
            Rule::GivenRungs => Self::OptimumSurvives,
            Rule::CandidateList => Self::Blocked,
            Rule::EarlyExit => Self::Unsolved,
            _ => Self::NothingBetter,
        }
    }

    pub fn text(self) -> &'static str {
        match self {
            Self::NothingBetter => "nothing better lies below",
            Self::NothingWithinCap => "nothing below is within the cap",
            Self::KeptElsewhere => "an equivalent is kept elsewhere",
            Self::OptimumSurvives => "an optimum survives",
            Self::Blocked => "the place is blocked",
            Self::Unsolved => "the board is not solved",
        }
    }
}
