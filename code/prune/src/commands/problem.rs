//! The problem that a command names: a built-in one, or else a folder.

use std::path::Path;

use pruning_checks::suite::{self, Judged};
use pruning_judge::trial::{Problem, Suite};
use pruning_judge::{Halt, Host, Limits};
use pruning_problems::{ProblemName, with_problem};

use super::folder::Folder;
use super::options::Comparison;
use super::own_cases;
use crate::languages::Terms;

pub enum Named {
    BuiltIn(ProblemName),
    Folder(Box<Folder>),
}

/// Cases to add to a problem's own: a folder of them, and how many generated ones from what seed.
#[derive(Clone, Copy, Default)]
pub struct More<'a> {
    pub own: Option<&'a Path>,
    pub random: u32,
    pub seed: u64,
}

impl Named {
    /// A built-in name wins over a folder, which `./` before it then names.
    pub fn find(name: &Path, comparison: &Comparison, terms: &Terms) -> Result<Self, Halt> {
        match name.to_str().and_then(ProblemName::find) {
            Some(_) if comparison.checker.is_some() || comparison.error.is_some() => {
                Err(Halt(say!("problem.exact")))
            }
            Some(problem) => Ok(Self::BuiltIn(problem)),
            None if name.is_dir() => {
                Ok(Self::Folder(Box::new(Folder::open(name, comparison, terms)?)))
            }
            None => {
                let names: Vec<_> = ProblemName::ALL.iter().map(|it| it.name()).collect();
                Err(Halt(say!("problem.unknown", name = name.display(), names = names.join(", "))))
            }
        }
    }

    /// The `terms` with this problem's limits.
    pub fn terms(&self, terms: Terms) -> Terms {
        match self {
            Self::BuiltIn(name) => Terms {
                problem: with_problem!(*name, P => (P::SECONDS, P::MEGABYTES)),
                output: Limits::BRIEF,
                ..terms
            },
            Self::Folder(folder) => Terms { problem: folder.metadata.limits, ..terms },
        }
    }

    pub fn problem(&self, host: &dyn Host, more: More) -> Result<Box<dyn Problem + '_>, Halt> {
        Ok(match self {
            Self::BuiltIn(name) => with_problem!(*name, P => {
                let own = more.own.map_or(Ok(Vec::new()), own_cases::cases::<P>)?;
                Box::new(Suite::<P>::new(own, suite::hunt(more.seed).take(more.random as usize)))
            }),
            Self::Folder(folder) => Box::new(folder.problem(host, more)?),
        })
    }
}
