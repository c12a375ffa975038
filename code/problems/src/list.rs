//! The two sizes of problem, and the way from a problem's name to its type.

use pruning_checks::Checked;
use pruning_checks::audit::{Audit, Audited};
use pruning_checks::own_cut::Cuttable;
use pruning_checks::suite::Judged;
use pruning_figures::{Args, Draw, Narrate, Svg};
use pruning_search::Subject;
use pruning_search::words::Lang;

use crate::play::Play;

/// A kind of figure: its name, and how it is drawn from its arguments.
pub type Figure = (&'static str, fn(&mut Args, Lang) -> anyhow::Result<Svg>);

/// A problem with enough to judge a program, and to draw a board that it fails on.
pub trait Practice: Judged + Draw {
    /// The kinds of `{{#figure}}` that it adds. Their names are unique in the book.
    const FIGURES: &'static [Figure];
}

/// A problem that also has steps, claims, labs and exercises.
pub trait Worked: Practice + Audited + Cuttable + Narrate + Play {
    /// The family on which the steps, side by side, tell the whole story.
    const STORY: &'static str;

    /// [`Audit::add`], compiled in this crate, so that an unoptimised caller still audits at speed.
    fn audit(audit: &mut Audit<Self>, board: &Self::Board);
}

/// Declares the type that stands for a problem, and the catalogue in its folder.
macro_rules! subject {
    ($problem:ident for $board:ty, figures: $figures:expr $(, story: $story:literal)?) => {
        catalogue!();

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $problem;

        impl pruning_search::Subject for $problem {
            type Board = $board;
            const WORDS: &'static pruning_search::words::Catalogue = &WORDS;
        }

        impl $crate::Practice for $problem {
            const FIGURES: &'static [$crate::Figure] = $figures;
        }

        $(impl $crate::Worked for $problem {
            const STORY: &'static str = $story;

            fn audit(audit: &mut pruning_checks::audit::Audit<Self>, board: &$board) {
                audit.add(board);
            }
        })?
    };
}

/// The name of a problem in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProblemName(&'static str);

/// The name of a worked problem in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkedName(&'static str);

/// Evaluates an expression with a type name standing for any problem: `with_problem!(name, P => …)`.
#[macro_export]
macro_rules! with_problem {
    ($name:expr, $type:ident => $body:expr) => {
        $crate::the_list!(any $crate::ProblemName::name($name), $type => $body)
    };
}

/// The same for a worked problem.
#[macro_export]
macro_rules! with_worked {
    ($name:expr, $type:ident => $body:expr) => {
        $crate::the_list!(worked $crate::WorkedName::name($name), $type => $body)
    };
}

#[macro_export]
macro_rules! walk {
    ((any $($then:tt)*) worked { $($worked:tt)* } practice { $($practice:tt)* }) => {
        $crate::walk!(($($then)*) $($worked)* $($practice)*)
    };
    ((worked $($then:tt)*) worked { $($worked:tt)* } practice $practice:tt) => {
        $crate::walk!(($($then)*) $($worked)*)
    };
    ((names) $($folder:ident::$problem:ident,)*) => {
        &[$(Self(<$crate::$folder::$problem>::NAME)),*]
    };
    (($name:expr, $type:ident => $body:expr) $($folder:ident::$problem:ident,)*) => {
        match $name {
            $(<$crate::$folder::$problem as pruning_search::Subject>::NAME => {
                type $type = $crate::$folder::$problem;
                $body
            })*
            other => unreachable!("{other} came from the list"),
        }
    };
}

impl ProblemName {
    pub const ALL: &[Self] = crate::the_list!(any names);

    pub fn find(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|problem| problem.0 == name)
    }

    pub fn name(self) -> &'static str {
        self.0
    }
}

impl WorkedName {
    pub const ALL: &[Self] = crate::the_list!(worked names);

    /// The problem that has this name, or that has a step or wrong idea with it.
    pub fn find(name: &str) -> Option<Self> {
        let has_step = |problem| with_worked!(problem, P => P::any_step(name).is_some());
        Self::ALL.iter().copied().find(|&problem| problem.0 == name || has_step(problem))
    }

    pub fn name(self) -> &'static str {
        self.0
    }
}
