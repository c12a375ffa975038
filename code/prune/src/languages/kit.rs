//! All that it takes to build and run one source file, or an edited copy of it.

use std::path::{Component, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use pruning_judge::source::Language;
use pruning_judge::{End, Halt, Job, Limits, Program, Run};

use super::file::SourceFile;
use super::tools::{self, Tool};
use crate::about;
use crate::process::{self, Folder, Jail, TOOL, unwritten};

/// The program, or else its compiler's message.
pub type Opened = Result<Result<Box<dyn Program + Send>, String>, Halt>;

/// What a program is allowed.
#[derive(Clone)]
pub struct Terms {
    /// The problem's seconds and megabytes, before a language's allowance.
    pub problem: (f64, u64),
    /// The reader's own limits, to which nothing is added.
    pub seconds: Option<f64>,
    pub megabytes: Option<u64>,
    pub output: usize,
    pub pypy: bool,
    /// If it is confined: folders that it may not read, even where they lie among the system's.
    pub private: Option<Vec<PathBuf>>,
}

#[derive(Clone)]
pub struct Kit {
    pub file: SourceFile,
    pub tool: Tool,
    pub limits: Limits,
    private: Option<Vec<PathBuf>>,
    /// The flag of the standard that the file compiled under, which its copies then use.
    pub standard: OnceLock<String>,
    /// Where its build is kept between runs of `prune`, if anywhere.
    pub kept: Option<PathBuf>,
}

impl Terms {
    /// A command's `language` is unknown, and so is how much memory its runtime takes for being
    /// there, so it gets no default limit on that.
    pub fn limits(&self, language: Option<Language>) -> Limits {
        let (seconds, megabytes) =
            language.map_or(self.problem, |it| it.allowance(self.problem, self.pypy));
        let megabytes = self.megabytes.or(language.map(|_| megabytes));
        Limits { seconds: self.seconds.unwrap_or(seconds), megabytes, output: self.output }
    }
}

impl Kit {
    pub fn new(file: SourceFile, terms: &Terms) -> Result<Self, Halt> {
        let wanted = (file.dialect.as_deref() == Some("pypy3"))
            .then(|| tools::find(file.language, true).ok());
        let tool = wanted.flatten().map_or_else(|| tools::find(file.language, terms.pypy), Ok)?;
        let (limits, private) = (terms.limits(Some(file.language)), terms.private.clone());
        Ok(Self { file, tool, limits, private, standard: OnceLock::new(), kept: None })
    }

    /// A new folder, with copies of the files that it needs.
    pub fn folder(&self) -> Result<Folder, Halt> {
        let mut folder = Folder::new()?;
        let is_below = |name: &PathBuf| name.components().all(|it| it != Component::ParentDir);
        for (name, path) in self.file.others.iter().filter(|it| is_below(&it.0)) {
            folder.write(name, std::fs::read(path).map_err(about(path))?)?;
        }
        if let Some(private) = &self.private {
            let shares = self.file.language == Language::Python
                && ["multiprocessing", "ProcessPool"].iter().any(|it| self.file.text.contains(it));
            let jail = Jail::new(folder.path(), &self.tool.homes, private, shares);
            folder.jail = Some(jail.map_err(|error| Halt(say!("cannot.confine", error)))?);
        }
        Ok(folder)
    }

    /// The folder that the file came from, unless it is confined.
    pub fn beside(&self) -> Option<PathBuf> {
        Some(std::path::absolute(&self.file.path).ok()?.with_file_name(""))
            .filter(|_| self.private.is_none())
    }

    /// Runs a compiler on the copy called `name`, and gives its message if it refuses.
    pub fn compile(&self, mut command: Command, name: &str) -> Result<Result<(), String>, Halt> {
        // Its words are read here, so they must be English. A cache of its own would be out of reach.
        command.env("LC_ALL", "C.UTF-8").env("LANGUAGE", "").env("CCACHE_DISABLE", "1");
        let run = process::run(command, &Job::default(), TOOL)?;
        let message = match run.end {
            End::Finished => return Ok(Ok(())),
            End::Crashed => run.errors + &run.output,
            _ => say!("compile.endless"),
        };
        process::check_disk(&message)?;
        Ok(Err(message.replace(&format!("{name}:"), &format!("{}:", self.file.path.display()))))
    }
}

/// Runs a job with its arguments: a generator's seed, or a checker's files.
pub fn with_arguments(
    folder: &Folder,
    job: &Job,
    run: impl FnOnce(&[String]) -> Result<Run, Halt>,
) -> Result<Run, Halt> {
    if job.files.is_empty() {
        return run(&Vec::from_iter(job.seed.map(|seed| seed.to_string())));
    }
    let within = tempfile::tempdir_in(folder.path()).map_err(unwritten)?;
    let write =
        |(number, text): (usize, &&str)| folder.write(within.path().join(number.to_string()), text);
    let paths =
        job.files.iter().chain([&""]).enumerate().map(write).collect::<Result<Vec<_>, _>>()?;
    let mut run = run(&paths.iter().map(|it| it.display().to_string()).collect::<Vec<_>>())?;
    let said = std::fs::read(&paths[job.files.len()]).unwrap_or_default();
    if !said.is_empty() && run.line.is_none() {
        run.errors = String::from_utf8_lossy(&said).into_owned();
    }
    Ok(run)
}
