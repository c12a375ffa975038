//! Times one run.
//!
//! A Rust time is the search alone, counting as the chapter binaries do, in a release build.
//! For a short search it is the median of repeats.
//! A Python time is the whole process, as on the judge.

use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use pruning_checks::suite::Judged;
use pruning_problems::with_worked;

use crate::listing::python_path;
use crate::results::{Entry, Program, Run};
use crate::subject::problem_of;
use crate::tools;

const RUST_SECONDS: f64 = 3.0;
const PYTHON_SECONDS: f64 = 10.0;
/// Even a `full` run has to end.
const FULL_SECONDS: f64 = 600.0;

pub fn interpreter(program: Program) -> &'static str {
    match program {
        Program::PyPy => "pypy3",
        _ if cfg!(windows) => "py",
        _ => "python3",
    }
}

pub fn time(root: &Path, run: &Run) -> Result<Entry> {
    let input = root.join("target/stopwatch-input.txt");
    mdbook_core::utils::fs::write(&input, run.input()?)?;
    let is_python = run.program.is_python();
    let usual = if is_python { PYTHON_SECONDS } else { RUST_SECONDS };
    let limit = if run.full { FULL_SECONDS } else { usual };
    let entry = if is_python { python } else { rust }(root, run, File::open(input)?, limit)?;
    let is_enough = !run.full || matches!(entry, Entry::Finished { .. });
    ensure!(is_enough, "a page needs it to finish, but it takes over {FULL_SECONDS} s");
    Ok(entry)
}

/// The stopwatch is a package of its own so that mdBook need not be optimised.
fn rust(root: &Path, run: &Run, input: File, limit: f64) -> Result<Entry> {
    let Run { step, setup, program, .. } = run;
    let request = (step, &setup.without, setup.cap, *program == Program::Reader, limit);
    let mut command = tools::cargo("run --quiet --release --package pruning-stopwatch --");
    command.arg(serde_json::to_string(&request)?).stdin(input);
    Ok(serde_json::from_str(&tools::run(&mut command, root)?)?)
}

fn python(root: &Path, run: &Run, input: File, limit: f64) -> Result<Entry> {
    let script = python_path(root, &run.step).context("the step has no Python program")?;
    let expected = with_worked!(problem_of(&run.step)?, P => {
        P::reference(&run.setup.board(&run.board, None)?).answer.to_string()
    });
    // What is on `PATH` may be a launcher, such as pyenv's, that takes longer than the program.
    let mut launcher = Command::new(interpreter(run.program));
    launcher.args(["-c", "import sys; print(sys.executable)"]);
    let mut command = Command::new(tools::run(&mut launcher, root)?);
    let Some((seconds, answer)) = time_process(command.arg(root.join(script)).stdin(input), limit)?
    else {
        return Ok(Entry::Stopped { over_seconds: limit, over_nodes: None });
    };
    ensure!(answer.trim() == expected, "it prints {:?}, not {expected}", answer.trim());
    Ok(Entry::Finished { seconds: (seconds * 1e3).round() / 1e3, counts: None })
}

/// The seconds that a command took and what it printed, or `None` if it had to be stopped.
fn time_process(command: &mut Command, limit: f64) -> Result<Option<(f64, String)>> {
    let start = Instant::now();
    let started = command.stdout(Stdio::piped()).spawn();
    let mut child = started.with_context(|| format!("cannot start {:?}", command.get_program()))?;
    while child.try_wait()?.is_none() {
        if start.elapsed().as_secs_f64() > limit {
            child.kill()?;
            child.wait()?;
            return Ok(None);
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    let seconds = start.elapsed().as_secs_f64();
    Ok(Some((seconds, String::from_utf8_lossy(&child.wait_with_output()?.stdout).into())))
}
