//! A Python file, run by the watcher.

use std::process::Command;

use pruning_judge::python::{self, Interpreter, Python, WATCHER};
use pruning_judge::source::{Language, Source};
use pruning_judge::{Build, End, Halt, Job, Limits, Program, Run};

use super::kit::{Kit, with_arguments};
use super::{Opened, tools};
use crate::process::{self, Folder, Servers, TOOL};

/// The watcher holds a run to its limits. These are added for what it cannot see, and for itself.
const MORE_SECONDS: f64 = 0.5;
const MORE_MEGABYTES: u64 = 64;

struct Watcher {
    kit: Kit,
    servers: Servers,
    /// Last, so that the servers have left it when it is removed.
    folder: Folder,
}

struct File {
    watcher: Watcher,
    name: String,
    folders: Vec<String>,
    source: Source,
}

pub fn open(kit: Kit) -> Opened {
    let (folder, text) = (kit.folder()?, kit.file.text.clone());
    for (name, text) in WATCHER {
        folder.write(format!(".watcher/{name}"), text)?;
    }
    // It is in UTF-8 now, whatever its first lines say.
    let recoded = |(at, line): (usize, &str)| {
        if at < 2 && line.starts_with('#') { line.replace("coding", "Coding") } else { line.into() }
    };
    let lines = text.split_inclusive('\n').enumerate();
    folder.write("main.py", lines.map(recoded).collect::<String>())?;
    let folders = [folder.path().to_owned()].into_iter().chain(kit.beside());
    let (name, folders) =
        (kit.file.path.display().to_string(), folders.map(|it| it.display().to_string()).collect());
    let watcher = Watcher { kit, servers: Servers::default(), folder };
    Ok(match python::read(&watcher, text.clone())? {
        Ok(source) => Ok(Box::new(File { watcher, name, folders, source })),
        Err(python::Unreadable { line, message }) => {
            let line = line.unwrap_or(1);
            let code = text.lines().nth(line.saturating_sub(1)).unwrap_or_default().trim();
            let cause = code.contains('\u{fffd}').then(|| say!("compile.not-utf-8") + "\n");
            Err(cause.unwrap_or_default() + &say!("compile.python", name, line, message, code))
        }
    })
}

/// Whether Python has a module of this name itself.
pub fn is_standard(module: &str) -> bool {
    let Ok(python) = tools::find(Language::Python, false) else { return false };
    let find = "import importlib.util as it, sys; sys.exit(not it.find_spec(sys.argv[1]))";
    let mut command = Command::new(python.path);
    command.args(["-I", "-c", find, module]);
    process::run(command, &Job::default(), TOOL).is_ok_and(|run| run.finished())
}

impl Watcher {
    fn command(&self) -> Command {
        let mut command = self.folder.command(&self.kit.tool.path);
        command.arg("-B").env("PYTHONIOENCODING", "utf-8");
        command
    }
}

impl Interpreter for Watcher {
    fn ask(&self, request: &str, limits: Limits, job: &Job) -> Result<Result<String, Run>, Halt> {
        const START: &str = "import os, sys; sys.path[0] = os.path.abspath('.watcher'); \
            from _prune.serving import serve; serve()";
        let start = || {
            let mut command = self.command();
            command.args(["-c", START]);
            (command, r#"{"source": ""}"#)
        };
        let megabytes =
            self.kit.limits.megabytes.map(|it| it + MORE_MEGABYTES + (request.len() as u64 >> 17));
        let limits = Limits { seconds: limits.seconds + MORE_SECONDS, megabytes, ..limits };
        self.servers.ask(request, (limits, job), start)
    }
}

impl File {
    fn python(&self) -> Python<'_> {
        let Self { watcher: interpreter, name, folders, source } = self;
        let (limits, text) = (self.limits(), source.text.clone());
        Python { interpreter, name, folders, limits, text, source: None }
    }
}

impl Program for File {
    fn run(&self, job: Job) -> Result<Run, Halt> {
        let run = with_arguments(&self.watcher.folder, &job, |arguments| {
            if cfg!(unix) || job.seed.is_some() {
                return self.python().run_with(job, arguments);
            }
            // Windows cannot fork, and a verdict should come from a process of its own.
            let mut command = self.watcher.command();
            let path = std::env::join_paths(&self.folders).unwrap_or_default();
            command.arg("main.py").args(arguments).env("PYTHONPATH", path);
            let run = process::run(command, &job, self.limits())?;
            let place = run.errors.rsplit_once("main.py\", line ");
            let line = place.and_then(|it| it.1.split(',').next()?.parse().ok());
            Ok(Run { line, ..run })
        })?;
        if run.end == End::Crashed {
            process::check_disk(&run.errors)?;
        }
        Ok(run)
    }

    fn limits(&self) -> Limits {
        self.watcher.kit.limits
    }

    fn source(&self) -> Option<&Source> {
        Some(&self.source)
    }

    fn read(&self, text: String) -> Result<Option<Source>, Halt> {
        Ok(python::read(&self.watcher, text)?.ok())
    }

    fn copy(&self, text: String, _: Build) -> Result<Result<Box<dyn Program + '_>, String>, Halt> {
        Ok(Ok(Box::new(Python { text, ..self.python() })))
    }
}
