//! The things that a page or an exercise can ask about a run.

use anyhow::{Context, Result, bail};
use pruning_search::words::{Catalogue, Text};

use super::{Finished, Program};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Metric {
    Answer,
    Nodes,
    Checks,
    Cuts(String),
    Time(Program),
}

impl Metric {
    /// Reads a metric's name. `time` is the time of `program`.
    pub fn parse(name: &str, program: Program) -> Result<Self> {
        Ok(match name.split_once(':').unwrap_or((name, "")) {
            ("answer", "") => Self::Answer,
            ("nodes", "") => Self::Nodes,
            ("checks", "") => Self::Checks,
            ("cuts", rule) => Self::Cuts(rule.into()),
            ("time", "") => Self::Time(program),
            ("read", "") => Self::Time(Program::Reader),
            ("cpython", "") => Self::Time(Program::CPython),
            ("pypy", "") => Self::Time(Program::PyPy),
            _ => bail!(
                "`{name}` is not answer, nodes, checks, cuts:RULE, time, read, cpython or pypy"
            ),
        })
    }

    /// Whose time it is, if it is one.
    pub fn timed(&self) -> Option<Program> {
        if let Self::Time(program) = *self { Some(program) } else { None }
    }

    pub fn of(&self, Finished { answer, work }: &Finished) -> Result<i64> {
        let cuts = |rule| work.cuts.get(rule).with_context(|| format!("it has no rule `{rule}`"));
        Ok(match self {
            Self::Answer => (*answer).into(),
            Self::Nodes => work.nodes as i64,
            Self::Checks => work.checks as i64,
            Self::Cuts(rule) => *cuts(rule)? as i64,
            Self::Time(_) => bail!("a time is not a count"),
        })
    }

    /// Its kind, and the rule if it has one. A run's JSON holds a count under these keys.
    pub fn path(&self) -> Vec<&str> {
        match self {
            Self::Answer => vec!["answer"],
            Self::Nodes => vec!["nodes"],
            Self::Checks => vec!["checks"],
            Self::Cuts(rule) => vec!["cuts", rule],
            Self::Time(program) => vec![program.name()],
        }
    }

    /// The text `GROUP.KIND` of a catalogue, with the rule filled in.
    pub fn word(&self, words: &'static Catalogue, group: &str) -> Text {
        let path = self.path();
        words.text(format!("{group}.{}", path[0])).with("rule", &path[path.len() - 1])
    }
}
