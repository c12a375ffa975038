//! `cargo book measure`: fills the data file with the runs that the pages ask for, or checks it.

mod clock;
mod machine;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Mutex};

use anyhow::{Result, anyhow, ensure};

use crate::build::load;
use crate::directive::{Edition, expand};
use crate::registry::DIRECTIVES;
use crate::results::{Entry, Measured, PATH, Program, Results, Run};
use pruning_search::words::Lang;

/// A machine's speed drifts, and noise only ever adds time. So the list of runs is gone through
/// several times, and each keeps its fastest.
const PASSES: usize = 3;
const REPEAT_UNDER_SECONDS: f64 = 10.0;

fn seconds(entry: &Entry) -> f64 {
    match entry {
        Entry::Finished { seconds, .. } => *seconds,
        Entry::Stopped { .. } => f64::INFINITY,
    }
}

/// Measures every run that the pages need, or with `only_missing` those that the file lacks.
/// Entries that no page needs are dropped.
pub fn measure(root: &Path, only_missing: bool) -> Result<()> {
    let mut measured = if only_missing { Measured::load(root)? } else { Measured::default() };
    let wanted = wanted(root, measured.clone())?;
    measured.runs.retain(|key, _| wanted.contains_key(key));
    let to_do: Vec<&Run> = wanted.values().filter(|run| is_missing(&measured, run)).collect();
    let mut failures = Vec::new();
    if !to_do.is_empty() {
        let machine = machine::describe();
        ensure!(
            measured.machine.as_ref().is_none_or(|old| old.cpu == machine.cpu),
            "{PATH} comes from another machine, so times from this one would not compare; \
             measure everything with `cargo book measure`"
        );
        let clock = clock::Clock::build(root)?;
        measured.machine = Some(machine);
        measured.runs.retain(|key, _| to_do.iter().all(|run| run.key() != *key));
        let mut again = to_do.clone();
        for pass in 1..=PASSES {
            let runs = std::mem::take(&mut again);
            for (index, run) in runs.iter().enumerate() {
                eprintln!("[pass {pass} of {PASSES}, {}/{}] {}", index + 1, runs.len(), run.key());
                match clock.time(run) {
                    Ok(entry) => {
                        let best = measured.runs.entry(run.key()).or_insert(entry.clone());
                        if seconds(&entry) < seconds(best) {
                            *best = entry;
                        }
                        again.extend((seconds(best) < REPEAT_UNDER_SECONDS).then_some(run));
                    }
                    Err(error) => failures.push(format!("{}: {error:#}", run.key())),
                }
            }
        }
    }
    measured.save(root)?;
    ensure!(failures.is_empty(), "the rest is saved, but these failed:\n{}", failures.join("\n"));
    eprintln!("{PATH} holds {} runs, {} of them new", measured.runs.len(), to_do.len());
    Ok(())
}

/// Fails if the data file lacks a run, holds one that no page uses, or has a stale count.
pub fn check(root: &Path) -> Result<()> {
    let measured = Measured::load(root)?;
    let wanted = wanted(root, measured.clone())?;
    let unused = measured.runs.keys().filter(|key| !wanted.contains_key(*key));
    let missing = wanted.values().filter(|run| is_missing(&measured, run));
    let mut faults: Vec<String> = unused.map(|key| format!("unused: {key}")).collect();
    faults.extend(missing.map(|run| format!("missing: {}", run.key())));
    let searches = wanted.iter().filter(|(_, run)| run.program == Program::Rust);
    faults.extend(stale(searches.filter_map(|(key, run)| Some((run, measured.runs.get(key)?)))));
    ensure!(
        faults.is_empty(),
        "{PATH} is out of date; `cargo book measure` rewrites it:\n{}",
        faults.join("\n")
    );
    eprintln!("{PATH} is up to date: {} runs", measured.runs.len());
    Ok(())
}

/// The runs that the pages of the editions look up.
fn wanted(root: &Path, measured: Measured) -> Result<BTreeMap<String, Run>> {
    let results = Arc::new(Results::with(root, measured));
    for lang in Lang::ALL {
        if !root.join("book").join(lang.code()).is_dir() {
            continue;
        }
        let mut edition = Edition::new(root, lang);
        edition.results = results.clone();
        for chapter in load(root, lang)?.book.chapters() {
            let Some(path) = crate::preprocess::path_of(chapter) else { continue };
            // Mistakes in a page are for the build to report; a new measurement may cure them.
            expand(&edition.page(&path), DIRECTIVES, &chapter.content);
        }
    }
    Ok(results.wanted())
}

fn is_missing(measured: &Measured, run: &Run) -> bool {
    match measured.runs.get(&run.key()) {
        Some(Entry::Finished { .. }) => false,
        Some(Entry::Stopped { .. }) => run.full,
        None => true,
    }
}

/// Counts every search again, the longest first, on all cores.
fn stale<'a>(searches: impl Iterator<Item = (&'a Run, &'a Entry)>) -> Vec<String> {
    let mut searches: Vec<_> = searches.collect();
    searches.sort_by(|a, b| seconds(a.1).total_cmp(&seconds(b.1)));
    let queue = Mutex::new(searches);
    let next = || queue.lock().expect("popping never panics").pop();
    let fault = |(run, entry): (&Run, _)| {
        recount(run, entry).err().map(|error| format!("stale: {}: {error:#}", run.key()))
    };
    std::thread::scope(|scope| {
        let work = |_| scope.spawn(|| Vec::from_iter(std::iter::from_fn(next).filter_map(fault)));
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let threads: Vec<_> = (0..cores).map(work).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("a step panicked")).collect()
    })
}

fn recount(run: &Run, entry: &Entry) -> Result<()> {
    let (max_nodes, stored) = match entry {
        Entry::Finished { counts: Some(counts), .. } => (counts.work.nodes, Some(counts)),
        Entry::Stopped { over_nodes: Some(nodes), .. } => (*nodes, None),
        _ => return Err(anyhow!("it has no count")),
    };
    match run.count(max_nodes)? {
        now if now.as_ref() == stored => Ok(()),
        Some(now) => Err(anyhow!("it now gives {}", serde_json::to_string(&now)?)),
        None => Err(anyhow!("it now needs more than {max_nodes} nodes")),
    }
}
