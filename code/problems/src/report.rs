//! A run as JSON. The binaries, the labs and `book/measured.json` all use these fields, which are
//! released: add to them, never rename one.

use std::collections::BTreeMap;
use std::fmt;

use pruning_search::{Counts, Place, Solution, Step};
use serde::{Deserialize, Serialize};

#[derive(Serialize)]
pub struct Report {
    step: &'static str,
    finished: bool,
    answer: Option<i32>,
    witness: Vec<[usize; 2]>,
    #[serde(flatten)]
    work: Work,
    seconds: f64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Work {
    pub nodes: u64,
    pub checks: u64,
    /// By the rule's name.
    pub cuts: BTreeMap<String, u64>,
}

/// What is kept of a finished run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    pub answer: i32,
    #[serde(flatten)]
    pub work: Work,
}

impl Report {
    pub fn new<B>(step: &Step<B>, found: Option<&Solution>, counts: &Counts, seconds: f64) -> Self {
        Self {
            step: step.name,
            finished: found.is_some(),
            answer: found.map(|solution| solution.answer),
            witness: found.map(|solution| pairs(&solution.witness)).unwrap_or_default(),
            work: Work::new(step, counts),
            seconds,
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl Work {
    pub fn new<B>(step: &Step<B>, counts: &Counts) -> Self {
        let cuts = step.rules.iter().map(|&rule| (rule.name().into(), counts.cuts(rule))).collect();
        Self { nodes: counts.nodes, checks: counts.checks, cuts }
    }
}

/// Places as `[row, column]`.
pub fn pairs(places: &[Place]) -> Vec<[usize; 2]> {
    places.iter().map(|place| [place.row, place.col]).collect()
}
