//! Times one run.
//!
//! A Rust time is the search alone, counting as the chapter binaries do, in a release build.
//! For a short search it is the median of repeats.
//! A Python time is the whole process, as on the judge.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use pruning_checks::suite::Judged;

use crate::cargo;
use crate::listing::python_path;
use crate::results::{Entry, Program, Run};
use crate::subject::problem_of;
use pruning_problems::with_worked;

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

pub struct Clock {
    root: PathBuf,
    stopwatch: PathBuf,
}

impl Clock {
    /// Builds the stopwatch. It is a package of its own so that mdBook need not be optimised.
    pub fn build(root: &Path) -> Result<Self> {
        let stopwatch =
            cargo::build_binary(root, &["--release", "--package", "pruning-stopwatch"])?;
        Ok(Self { root: root.into(), stopwatch })
    }

    pub fn time(&self, run: &Run) -> Result<Entry> {
        let input = self.stopwatch.with_file_name("pruning-stopwatch-input.txt");
        std::fs::write(&input, run.input()?)?;
        let limit = |usual| if run.full { FULL_SECONDS } else { usual };
        let entry = if run.program.is_python() {
            self.python(run, &input, limit(PYTHON_SECONDS))?
        } else {
            self.rust(run, &input, limit(RUST_SECONDS))?
        };
        let finished = matches!(entry, Entry::Finished { .. });
        ensure!(
            finished || !run.full,
            "a page needs it to finish, but it takes over {FULL_SECONDS} s"
        );
        Ok(entry)
    }

    fn rust(&self, run: &Run, input: &Path, limit: f64) -> Result<Entry> {
        let request = serde_json::json!({
            "step": run.step,
            "without": run.setup.without,
            "cap": run.setup.cap,
            "read": run.program == Program::Reader,
            "limit": limit,
        });
        let mut command = Command::new(&self.stopwatch);
        command.arg(request.to_string()).stdin(File::open(input)?);
        Ok(serde_json::from_str(&cargo::run(&mut command, &self.root)?)?)
    }

    fn python(&self, run: &Run, input: &Path, limit: f64) -> Result<Entry> {
        let script =
            python_path(&self.root, &run.step).context("the step has no Python program")?;
        let expected = with_worked!(problem_of(&run.step)?, P => {
            P::reference(&run.setup.board(&run.board, None)?).answer.to_string()
        });
        // What is on `PATH` may be a launcher, such as pyenv's, that takes longer than the program.
        let mut launcher = Command::new(interpreter(run.program));
        launcher.args(["-c", "import sys; print(sys.executable)"]);
        let mut command = Command::new(cargo::run(&mut launcher, &self.root)?);
        command.arg(self.root.join(&script)).stdin(File::open(input)?);
        let Some((seconds, answer)) = time_process(&mut command, limit)? else {
            return Ok(Entry::Stopped { over_seconds: limit, over_nodes: None });
        };
        ensure!(answer.trim() == expected, "it prints {:?}, not {expected}", answer.trim());
        Ok(Entry::Finished { seconds: (seconds * 1e3).round() / 1e3, counts: None })
    }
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
