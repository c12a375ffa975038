//! What one run of a program is worth.

use serde::{Serialize, Serializer};

use crate::{End, Limits, Run};

pruning_search::named_enum! {
    #[derive(Default)]
    pub enum Verdict {
        #[default]
        Accepted = "AC",
        WrongAnswer = "WA",
        TimeLimit = "TLE",
        MemoryLimit = "MLE",
        RuntimeError = "RE",
        CompileError = "CE",
        /// Nothing failed in a stress test, but what it was meant to test never happened.
        Untested = "UNTESTED",
    }
}

impl Verdict {
    /// As in `TLE: over 2 s`.
    pub fn headline(self, limits: Option<Limits>) -> String {
        let meaning = match (self, limits) {
            (Self::TimeLimit, Some(Limits { seconds, .. })) => say!("over.time", seconds),
            (Self::MemoryLimit, Some(Limits { megabytes: Some(megabytes), .. })) => {
                say!("over.memory", megabytes)
            }
            _ => say!(format!("verdict.{}", self.name())),
        };
        format!("{}: {meaning}", self.name())
    }

    /// `None` for a run that finished, which is worth what it printed.
    pub(crate) fn of_end(end: End) -> Option<Self> {
        match end {
            End::Finished => None,
            End::Flooded => Some(Self::WrongAnswer),
            End::Crashed => Some(Self::RuntimeError),
            End::OutOfTime | End::Stalled => Some(Self::TimeLimit),
            End::OutOfMemory => Some(Self::MemoryLimit),
        }
    }

    /// A run that reaches a limit is too dear to repeat, and says nothing about a smaller input.
    pub fn is_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

/// How a run ended.
pub fn ending(run: &Run) -> String {
    match (run.end, &run.how) {
        (End::Finished, _) => say!("end.silent"),
        (End::Flooded, _) => say!("end.flooded"),
        (End::Stalled, _) => say!("end.stalled"),
        (End::OutOfTime, _) => say!("end.out-of-time"),
        (End::OutOfMemory, _) => say!("end.out-of-memory"),
        (End::Crashed, Some(status)) => say!("end.status", status),
        (End::Crashed, None) => say!("end.crashed"),
    }
}

/// The first word in which two outputs differ: its number, the right one, and the one given.
/// Numbers are the same if they are within `error` of each other, absolutely or relatively.
pub fn difference<'a>(
    right: &'a str,
    given: &'a str,
    error: Option<f64>,
) -> Option<(u64, Option<&'a str>, Option<&'a str>)> {
    let are_close = |one: Option<&str>, other: Option<&str>| {
        let (one, other): (f64, f64) = (one?.parse().ok()?, other?.parse().ok()?);
        let gap = (one - other).abs();
        Some(gap.is_finite() && gap <= error? * one.abs().max(other.abs()).max(1.0))
    };
    let [mut right, mut given] = [right, given].map(str::split_whitespace);
    (1..)
        .map(|number| (number, right.next(), given.next()))
        .take_while(|(_, right, given)| right.or(*given).is_some())
        .find(|&(_, right, given)| right != given && are_close(right, given) != Some(true))
}

/// Whether two outputs differ in white space alone.
pub fn alike(one: &str, other: &str) -> bool {
    difference(one, other, None).is_none()
}

/// Where an output has a one-word answer in it, with something else round it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wrapped {
    Before,
    After,
    Form,
}

pub fn wrapped(right: &str, output: &str) -> Option<Wrapped> {
    let right = right.trim();
    let words = output.split(|it: char| it.is_whitespace() || ":=".contains(it));
    let words = words.map(|word| word.trim_end_matches('.')).filter(|word| !word.is_empty());
    match words.collect::<Vec<_>>()[..] {
        [only] => difference(right, only, Some(0.0)).is_none().then_some(Wrapped::Form),
        [.., last] if last == right => Some(Wrapped::Before),
        [first, ..] if first == right => Some(Wrapped::After),
        _ => None,
    }
}
