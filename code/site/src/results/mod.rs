//! Where the pages' numbers come from: short searches run now, the rest from the data file.

mod file;
mod metric;
mod run;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Mutex;

use anyhow::Result;

use crate::parallel::lock;
pub use file::{Entry, Machine, Measured, PATH};
pub use metric::Metric;
pub use pruning_problems::report::Finished;
pub use run::{Program, Run};

/// A search of up to this many nodes is counted at every build.
const LIVE_NODES: u64 = 1_000_000;

/// What is known of a metric. Counts stay far below 2^53, so a float holds them exactly.
#[derive(Clone, Copy)]
pub enum Known {
    Exactly(f64),
    /// The run was stopped. Its time and its nodes are at least this; nothing else is known.
    Over(Option<f64>),
    /// The data file lacks it.
    Not,
}

/// Answers questions about runs, and remembers which needed the data file.
#[derive(Default)]
pub struct Results {
    pub measured: Measured,
    /// Every run that was looked up in the data file, by its key.
    pub wanted: Mutex<BTreeMap<String, Run>>,
}

impl Results {
    pub fn load(root: &Path) -> Result<Self> {
        Ok(Self { measured: Measured::load(root)?, wanted: Mutex::default() })
    }

    pub fn of(&self, metric: &Metric, run: &Run) -> Result<Known> {
        let run = &run.under(metric.timed().unwrap_or(Program::Rust))?;
        let entry = self.measured.runs.get(&run.key());
        let may_be_short = entry.is_none_or(|entry| match entry {
            Entry::Finished { counts: Some(counts), .. } => counts.work.nodes <= LIVE_NODES,
            _ => false,
        });
        let is_timed = metric.timed().is_some();
        if !is_timed
            && may_be_short
            && let Some(counts) = run.recall(LIVE_NODES)?
        {
            return Ok(Known::Exactly(metric.of(&counts)? as f64));
        }
        lock(&self.wanted).entry(run.key()).or_insert_with(|| run.clone()).full |= run.full;
        Ok(match entry {
            Some(&Entry::Finished { seconds, .. }) if is_timed => Known::Exactly(seconds),
            Some(Entry::Finished { counts: Some(it), .. }) => Known::Exactly(metric.of(it)? as f64),
            Some(&Entry::Stopped { over_seconds, over_nodes }) if !run.full => {
                let nodes = over_nodes.filter(|_| *metric == Metric::Nodes).map(|it| it as f64);
                Known::Over(is_timed.then_some(over_seconds).or(nodes))
            }
            _ => Known::Not,
        })
    }

    /// The wanted runs that the data file lacks, or does not follow to their end.
    pub fn missing(&self) -> Vec<Run> {
        let is_short =
            |run: &Run, entry: &Entry| run.full && matches!(entry, Entry::Stopped { .. });
        let lacks =
            |run: &&Run| self.measured.runs.get(&run.key()).is_none_or(|it| is_short(run, it));
        lock(&self.wanted).values().filter(lacks).cloned().collect()
    }

    /// Tells the reader of runs that the data file lacks. That never fails a build, since a
    /// reader's own edit to a step can cause it; `cargo book measure --check` does fail.
    pub fn warn_of_missing(&self) {
        let missing = self.missing();
        if let Some(first) = missing.first().map(Run::key) {
            eprintln!(
                "warning: {} run(s), such as `{first}`, are not in {PATH} and show as \"?\"; \
                 `cargo book measure --missing` adds them",
                missing.len()
            );
        }
    }
}
