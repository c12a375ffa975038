//! A Python file, run by itself or inside the watcher.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use pruning_checks::judge::{End, Halt, Reading, Run, Watched, Watcher};
use pruning_watcher::{Op, Program, WATCHER, request};

use super::leftovers::Folder;
use super::server::Servers;
use super::source::read;
use super::{Language, Limits, PYTHON, Refusal, halt, process};

/// What the watcher itself may take, beyond a program's memory.
const WATCHER_MEGABYTES: u64 = 128;

pub struct Python {
    servers: Servers,
    interpreter: PathBuf,
    path: String,
    limits: Limits,
    pub reading: Reading,
    /// Last, so that the servers have left it when it is removed.
    folder: Folder,
}

impl Python {
    pub fn open(path: &Path, limits: Limits, pypy: bool) -> Result<Self, Refusal> {
        let source = read(path)?;
        let folder = Folder::new()?;
        folder.write("watcher/watcher.py", WATCHER)?;
        let whole = std::path::absolute(path).map_err(halt("cannot find the current folder"))?;
        let mut python = Self {
            servers: Servers::default(),
            interpreter: interpreter(pypy)?,
            path: whole.display().to_string(),
            limits: Limits::TOOL,
            reading: Reading::default(),
            folder,
        };
        let mut reading = python.watched().read()?;
        // Pasted into a judge, a file that Python cannot decode would be plain text.
        if reading.is_err() {
            python.path = python.folder.write("main.py", &source)?.display().to_string();
            reading = python.watched().read()?;
        }
        python.reading = reading.map_err(|error| {
            let Some(line) = error.line else { return Refusal::Compile(error.message) };
            let code = source.lines().nth(line.saturating_sub(1)).unwrap_or_default().trim();
            Refusal::Compile(format!(
                "{}, line {line}: {}\n    {code}",
                path.display(),
                error.message
            ))
        })?;
        python.limits = limits;
        Ok(python)
    }

    pub fn watched(&self) -> Watched<'_> {
        Watched { watcher: self, program: Program::Path(&self.path) }
    }

    /// Runs the file as a judge would.
    pub(super) fn run(&self, input: &str, cancel: &AtomicBool) -> Result<Run, Halt> {
        process::run(self.command(&self.path), input, self.limits, cancel)
    }

    fn command(&self, script: &str) -> Command {
        let mut command = self.folder.command(&self.interpreter);
        command.args(["-B", script]).env("PYTHONIOENCODING", "utf-8");
        command
    }
}

impl Watcher for Python {
    fn ask(&self, line: &str, within: Option<Duration>) -> Result<Result<String, Run>, Halt> {
        let megabytes = self.limits.megabytes.map(|megabytes| megabytes + WATCHER_MEGABYTES);
        let start = || (self.command("watcher/watcher.py"), request(Program::Source(""), Op::Read));
        self.servers.ask(line, Limits { megabytes, ..self.limits.within(within) }, start)
    }
}

/// Python itself, since a launcher or a version manager's script takes longer than most cases do.
fn interpreter(pypy: bool) -> Result<PathBuf, Halt> {
    let names: &[&str] = if pypy { &["pypy3", "pypy"] } else { &[PYTHON, "python", "python3"] };
    let ask = |name| {
        let mut command = Command::new(name);
        command
            .args(["-c", "import sys; assert sys.version_info >= (3, 9); print(sys.executable)"]);
        command.env("PYTHONIOENCODING", "utf-8");
        let run = process::tool(command).ok().filter(|run| run.end == End::Finished)?;
        Some(PathBuf::from(run.output.trim()))
    };
    let missing = || Language::Python.missing(&format!("{} (3.9 or later)", names[0]));
    names.iter().find_map(ask).ok_or_else(missing)
}
