//! A Python program, as the watcher in `watcher/` reads and runs it.

use serde::Deserialize;
use serde_json::json;

use crate::source::{Entry, Language, Source};
use crate::{Build, End, Halt, Job, Limits, Program, Run};

macro_rules! files {
    ($($name:literal)*) => {
        [$((concat!("_prune/", $name, ".py"), include_str!(concat!("../watcher/", $name, ".py")))),*]
    };
}

/// The watcher's files. `_prune.serving` answers the requests.
pub const WATCHER: [(&str, &str); 10] = files!(
    "__init__" "draws" "forked" "in_place" "outline" "probes" "running" "serving" "stand_ins" "states"
);

/// A Python that is running the watcher.
pub trait Interpreter: Sync {
    /// Sends one line and gives the reply, or else how Python ended. The next request then gets a
    /// fresh one.
    fn ask(&self, request: &str, limits: Limits, job: &Job) -> Result<Result<String, Run>, Halt>;

    /// How many times as long it takes as a judge's Python does.
    fn slowdown(&self) -> f64 {
        1.0
    }
}

pub struct Python<'a> {
    pub interpreter: &'a dyn Interpreter,
    /// What a traceback calls it.
    pub name: &'a str,
    /// Where it looks for modules first.
    pub folders: &'a [String],
    pub limits: Limits,
    pub text: String,
    /// A copy is only ever run, so it is not read.
    pub source: Option<&'a Source>,
}

#[derive(Deserialize)]
pub struct Unreadable {
    pub line: Option<usize>,
    pub message: String,
}

pub fn read(python: &dyn Interpreter, text: String) -> Result<Result<Source, Unreadable>, Halt> {
    let limits = Limits { seconds: 60.0, megabytes: None, output: Limits::LONG };
    let reply = python.ask(&json!({ "source": text }).to_string(), limits, &Job::default())?;
    let reply = reply.map_err(|run| Halt(say!("python.dead", errors = run.errors)))?;
    let entries: Result<Vec<Entry>, Unreadable> = parse(&reply)?;
    Ok(entries.map(|entries| Source::new(Language::Python, text, entries)))
}

fn parse<'a, T: Deserialize<'a>>(reply: &'a str) -> Result<T, Halt> {
    serde_json::from_str(reply).map_err(|errors| Halt(say!("python.dead", errors)))
}

impl Python<'_> {
    pub fn run_with(&self, job: Job, arguments: &[String]) -> Result<Run, Halt> {
        let limits = self.limits.of(&job);
        let experiment = job.small && job.watch.map_or(job.seed.is_some(), |it| !it.is_timed());
        let request = json!({
            "source": self.text, "name": self.name, "folders": self.folders,
            "input": job.input, "arguments": arguments, "seed": job.seed, "draws": job.draws,
            "watch": job.watch, "seconds": limits.seconds, "most_output": limits.output,
            "experiment": experiment,
        });
        let reply = self.interpreter.ask(&request.to_string(), limits, &job)?;
        let mut run = reply.map_or_else(Ok, |reply| parse::<Run>(&reply))?.with_counts();
        run.seconds /= self.interpreter.slowdown();
        if run.finished() && limits.megabytes.is_some_and(|most| run.bytes > most << 20) {
            run.end = End::OutOfMemory;
        } else if run.finished() && run.seconds > limits.seconds {
            run.end = End::OutOfTime;
        } else if run.end == End::OutOfTime && !run.counts.stopped {
            run.seconds = run.seconds.max(limits.seconds);
        }
        Ok(run)
    }
}

impl Program for Python<'_> {
    fn run(&self, job: Job) -> Result<Run, Halt> {
        self.run_with(job, &Vec::from_iter(job.seed.map(|seed| seed.to_string())))
    }

    fn limits(&self) -> Limits {
        self.limits
    }

    fn source(&self) -> Option<&Source> {
        self.source
    }

    fn read(&self, text: String) -> Result<Option<Source>, Halt> {
        Ok(read(self.interpreter, text)?.ok())
    }

    fn copy(&self, text: String, _: Build) -> Result<Result<Box<dyn Program + '_>, String>, Halt> {
        Ok(Ok(Box::new(Self { text, source: None, ..*self })))
    }
}
