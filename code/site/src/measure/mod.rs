//! `cargo book measure`: fills the data file with the runs that the pages ask for, or checks it.

mod clock;
mod machine;

use std::cmp::Reverse;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use pruning_search::words::Lang;

use crate::directive::Edition;
use crate::results::{Entry, PATH, Program, Results, Run};
use crate::{build, parallel, preprocess};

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
    let results = ask(root, if only_missing { Results::load(root)? } else { Results::default() })?;
    let (to_do, mut measured, wanted) =
        (results.missing(), results.measured, results.wanted.into_inner()?);
    measured.runs.retain(|key, _| wanted.get(key).is_some_and(|run| !to_do.contains(run)));
    let mut failures = Vec::new();
    if !to_do.is_empty() {
        let machine = machine::describe();
        ensure!(
            measured.machine.as_ref().is_none_or(|old| old.cpu == machine.cpu),
            "{PATH} comes from another machine, so times from this one would not compare; \
             measure everything with `cargo book measure`"
        );
        measured.machine = Some(machine);
    }
    let mut runs = to_do.clone();
    for pass in 1..=PASSES {
        for (index, run) in runs.iter().enumerate() {
            eprintln!("[pass {pass} of {PASSES}, {}/{}] {}", index + 1, runs.len(), run.key());
            let best = measured.runs.get(&run.key()).map(seconds);
            match clock::time(root, run) {
                Ok(entry) if best.is_some_and(|best| best <= seconds(&entry)) => {}
                Ok(entry) => _ = measured.runs.insert(run.key(), entry),
                Err(error) => failures.push(format!("{}: {error:#}", run.key())),
            }
        }
        let is_short = |entry| seconds(entry) < REPEAT_UNDER_SECONDS;
        runs.retain(|run| measured.runs.get(&run.key()).is_some_and(is_short));
    }
    measured.save(root)?;
    ensure!(failures.is_empty(), "the rest is saved, but these failed:\n{}", failures.join("\n"));
    eprintln!("{PATH} holds {} runs, {} of them new", measured.runs.len(), to_do.len());
    Ok(())
}

/// Fails if the data file lacks a run, holds one that no page uses, or has a stale count.
pub fn check(root: &Path) -> Result<()> {
    let results = ask(root, Results::load(root)?)?;
    let (missing, measured, wanted) =
        (results.missing(), results.measured, results.wanted.into_inner()?);
    let unused = measured.runs.keys().filter(|key| !wanted.contains_key(*key));
    let mut faults: Vec<String> = unused.map(|key| format!("unused: {key}")).collect();
    faults.extend(missing.iter().map(|run| format!("missing: {}", run.key())));
    let searches = wanted.iter().filter(|(_, run)| run.program == Program::Rust);
    let mut searches =
        Vec::from_iter(searches.filter_map(|it| Some((it.1, measured.runs.get(it.0)?))));
    // The longest first, so that the cores end together. A stopped one took only seconds.
    searches.sort_by_key(|(_, entry)| Reverse((seconds(entry).is_finite(), seconds(entry) as u64)));
    let stale = parallel::map(&searches, |(run, entry)| {
        recount(run, entry).err().map(|error| format!("stale: {}: {error:#}", run.key()))
    });
    faults.extend(stale.into_iter().flatten());
    let faults = faults.join("\n");
    ensure!(
        faults.is_empty(),
        "{PATH} is out of date; `cargo book measure` rewrites it:\n{faults}"
    );
    eprintln!("{PATH} is up to date: {} runs", measured.runs.len());
    Ok(())
}

/// Has the pages of the editions look up their runs.
fn ask(root: &Path, results: Results) -> Result<Results> {
    for lang in Lang::ALL.into_iter().filter(|lang| root.join("book").join(lang.code()).is_dir()) {
        // The slow directives look nothing up, and the parts inside them are still expanded.
        let edition = Edition { hasty: true, ..Edition::new(root, lang, &results) };
        // Mistakes in a page are for the build to report; a new measurement may cure them.
        preprocess::expand_book(&edition, &mut build::load(root, lang)?.book)?;
    }
    Ok(results)
}

fn recount(run: &Run, entry: &Entry) -> Result<()> {
    let (max_nodes, stored) = match entry {
        Entry::Finished { counts: Some(counts), .. } => (counts.work.nodes, Some(counts)),
        Entry::Stopped { over_nodes: Some(nodes), .. } => (*nodes, None),
        _ => bail!("it has no count"),
    };
    match run.count(max_nodes)? {
        now if now.as_ref() == stored => Ok(()),
        Some(now) => bail!("it now gives {}", serde_json::to_string(&now)?),
        None => bail!("it now needs more than {max_nodes} nodes"),
    }
}
