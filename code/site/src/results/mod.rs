//! Where the pages' numbers come from: short searches run now, the rest from the data file.

mod file;
mod run;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use anyhow::Result;

pub use file::{Entry, Machine, Measured, PATH};
pub use pruning_problems::report::Finished;
pub use run::{Program, Run};

/// A search of up to this many nodes is counted at every build.
const LIVE_NODES: u64 = 1_000_000;

/// What is known of a run's counts or time.
#[derive(Clone, Debug, PartialEq)]
pub enum Known<T> {
    Exactly(T),
    /// The run was stopped after so many seconds, and for a Rust search so many nodes.
    Over {
        seconds: f64,
        nodes: Option<u64>,
    },
    /// The data file lacks it.
    Not,
}

/// Answers questions about runs, and remembers which needed the data file.
#[derive(Default)]
pub struct Results {
    root: PathBuf,
    measured: OnceLock<Measured>,
    counted: Mutex<HashMap<String, Option<Finished>>>,
    wanted: Mutex<BTreeMap<String, Run>>,
    missing: Mutex<BTreeSet<String>>,
}

impl Results {
    /// Reads the project's data file when it is first needed.
    pub fn new(root: &Path) -> Self {
        Self { root: root.into(), ..Self::default() }
    }

    /// Uses `measured` in place of the data file.
    pub fn with(root: &Path, measured: Measured) -> Self {
        Self { measured: measured.into(), ..Self::new(root) }
    }

    pub fn measured(&self) -> Result<&Measured> {
        if let Some(measured) = self.measured.get() {
            return Ok(measured);
        }
        let measured = Measured::load(&self.root)?;
        Ok(self.measured.get_or_init(|| measured))
    }

    pub fn counts(&self, run: &Run) -> Result<Known<Finished>> {
        let known_to_be_long = match self.measured()?.runs.get(&run.key()) {
            Some(Entry::Finished { counts, .. }) => {
                counts.as_ref().is_some_and(|counts| counts.work.nodes > LIVE_NODES)
            }
            Some(Entry::Stopped { .. }) => true,
            None => false,
        };
        if !known_to_be_long && let Some(counts) = self.count_now(run)? {
            return Ok(Known::Exactly(counts));
        }
        self.look_up(run, |_, counts| counts.cloned())
    }

    pub fn seconds(&self, run: &Run) -> Result<Known<f64>> {
        self.look_up(run, |seconds, _| Some(seconds))
    }

    /// Every run that was looked up in the data file, by its key.
    pub fn wanted(&self) -> BTreeMap<String, Run> {
        lock(&self.wanted).clone()
    }

    /// Tells the reader of runs that the data file lacks. That never fails a build, since a
    /// reader's own edit to a step can cause it; `cargo book measure --check` does fail.
    pub fn warn_of_missing(&self) {
        let missing = lock(&self.missing);
        if let Some(first) = missing.first() {
            eprintln!(
                "warning: {} run(s), such as `{first}`, are not in {PATH} and show as \"?\"; \
                 `cargo book measure --missing` adds them",
                missing.len()
            );
        }
    }

    fn count_now(&self, run: &Run) -> Result<Option<Finished>> {
        // Held during the search, so that the other edition waits for the result and reuses it.
        let mut counted = lock(&self.counted);
        if let Some(counts) = counted.get(&run.key()) {
            return Ok(counts.clone());
        }
        let counts = run.count(LIVE_NODES)?;
        counted.insert(run.key(), counts.clone());
        Ok(counts)
    }

    fn look_up<T>(
        &self,
        run: &Run,
        pick: impl Fn(f64, Option<&Finished>) -> Option<T>,
    ) -> Result<Known<T>> {
        lock(&self.wanted).entry(run.key()).or_insert_with(|| run.clone()).full |= run.full;
        let known = match self.measured()?.runs.get(&run.key()) {
            Some(Entry::Finished { seconds, counts }) => {
                pick(*seconds, counts.as_ref()).map(Known::Exactly)
            }
            Some(&Entry::Stopped { over_seconds, over_nodes }) if !run.full => {
                Some(Known::Over { seconds: over_seconds, nodes: over_nodes })
            }
            _ => None,
        };
        Ok(known.unwrap_or_else(|| {
            lock(&self.missing).insert(run.key());
            Known::Not
        }))
    }
}

/// A broken step may panic under a lock, but it leaves no change half made.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
