//! What a front end supplies: a clock, and programs that it can run.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use crate::Report;
use crate::source::Source;

/// The work cannot go on, through no fault of the reader's program.
#[derive(Clone, Debug)]
pub struct Halt(pub String);

pub trait Host: Sync {
    /// The seconds since any fixed moment.
    fn now(&self) -> f64;

    /// How many programs may run side by side.
    fn workers(&self) -> usize;

    /// Says what is being done. It is called often.
    fn progress(&self, doing: String);

    /// Shows what is known so far. A later report starts with the same parts.
    fn show(&self, report: &Report);

    /// Keeps a counterexample, and says where.
    fn save(&self, _input: &str, _answer: &str) -> Option<String> {
        None
    }
}

impl dyn Host + '_ {
    /// Tells when `seconds` have been spent.
    pub(crate) fn timer(&self, seconds: f64) -> impl Fn() -> bool + Sync {
        let until = self.now() + seconds;
        move || self.now() > until
    }
}

pub trait Program: Sync {
    /// Runs it from a clean state.
    fn run(&self, job: Job) -> Result<Run, Halt>;

    fn limits(&self) -> Limits;

    /// Its text and syntax, unless it is only a command.
    fn source(&self) -> Option<&Source> {
        None
    }

    /// The number and text of a line that opens a file to read it.
    fn opens(&self) -> Option<(usize, String)> {
        self.source()?.opens()
    }

    /// The syntax of another text in its language.
    fn read(&self, _text: String) -> Result<Option<Source>, Halt> {
        Ok(None)
    }

    /// Another text in its place, ready to run, or else the compiler's message.
    fn copy(&self, _text: String, _: Build) -> Result<Result<Box<dyn Program + '_>, String>, Halt> {
        Ok(Err(String::new()))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Build {
    /// As a judge would.
    Plain,
    /// As soon as possible.
    Quick,
    /// With the compiler's sanitizers.
    Checked,
}

#[derive(Clone, Copy)]
pub struct Limits {
    /// Of the processor's time.
    pub seconds: f64,
    pub megabytes: Option<u64>,
    /// Bytes of standard output.
    pub output: usize,
}

impl Limits {
    /// Those of a problem that names none, before a language's allowance.
    pub const USUAL: (f64, u64) = (2.0, 512);

    /// Room for one number with a good deal of debugging round it, and for any judge's answer.
    pub const BRIEF: usize = 64 << 10;
    pub const LONG: usize = 256 << 20;

    pub fn of(self, job: &Job) -> Self {
        Self { seconds: job.seconds.unwrap_or(self.seconds), ..self }
    }
}

/// One run to make.
#[derive(Clone, Copy, Default)]
pub struct Job<'a> {
    pub input: &'a str,
    /// Whether only the output matters, so that the cheapest way to start the program will do.
    pub small: bool,
    /// Whether what an earlier run of the same job gave will not do.
    pub anew: bool,
    /// A time limit in place of the program's own.
    pub seconds: Option<f64>,
    /// For a generator: its first argument, which also seeds Python's `random`.
    pub seed: Option<u64>,
    pub draws: Draws<'a>,
    /// For a checker: the texts whose files are its arguments. One more file follows them, and
    /// what is written there joins the run's `errors`.
    pub files: &'a [&'a str],
    /// For a copy with probes or switches in it.
    pub watch: Option<&'a Watch>,
    /// Once this is set, nobody wants the run.
    pub cancel: Option<&'a AtomicBool>,
}

impl<'a> Job<'a> {
    pub fn small(input: &'a str) -> Self {
        Self { input, small: true, ..Self::default() }
    }
}

/// What becomes of a Python generator's draws from `random`.
#[derive(Clone, Copy, Default, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Draws<'a> {
    #[default]
    Fresh,
    Record,
    /// One that is too high counts as the highest, and zeros follow the last.
    Replay(&'a [u64]),
}

/// How a copy's probes and switches are set.
#[derive(Clone, Default, Serialize)]
pub struct Watch {
    pub counters: usize,
    /// It is stopped after this many calls and turns of loops, or seconds.
    pub steps: u64,
    pub seconds: f64,
    /// Each switch that is on, and its position, from 1.
    pub on: Vec<(usize, usize)>,
    /// The chance that a recursive call is made, by its depth; beyond these, 1. Once `crowd` calls
    /// are due at a depth, its chance falls. With no crowd, every call is made.
    pub chances: Vec<f64>,
    pub crowd: f64,
    pub seed: u32,
    /// Whether Python takes the states of the first calls.
    pub states: bool,
}

impl Watch {
    /// The seconds of one that only its steps stop.
    pub(crate) const UNTIMED: f64 = 1e6;

    pub(crate) fn is_timed(&self) -> bool {
        self.seconds < Self::UNTIMED
    }

    /// Whether it has so few steps that a small stack will do.
    pub fn is_brief(&self) -> bool {
        self.steps < 1 << 25
    }

    /// As a compiled copy reads it.
    pub fn numbers(&self) -> String {
        let Self { counters, steps, seconds, on, chances, crowd, seed, .. } = self;
        let mut text = format!("{counters} {steps} {seconds} {crowd} {seed} {}", on.len());
        text.extend(on.iter().map(|(switch, position)| format!(" {switch} {position}")));
        text + &chances.iter().map(|chance| format!(" {chance}")).collect::<String>()
    }
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Run {
    pub end: End,
    /// After a crash: the exit status, the system's words for it, and the line if it is known.
    pub status: Option<i32>,
    pub how: Option<String>,
    pub line: Option<usize>,
    pub seconds: f64,
    pub bytes: u64,
    pub output: String,
    pub errors: String,
    /// False if it seems to have left its standard input untouched.
    pub read_input: bool,
    pub draws: Vec<u64>,
    #[serde(skip_serializing)]
    pub counts: Counts,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum End {
    #[default]
    Finished,
    Crashed,
    /// Or out of the steps that a [`Watch`] allows.
    OutOfTime,
    /// Stopped by the clock on the wall, with time to spare on the processor's.
    Stalled,
    OutOfMemory,
    /// Stopped for writing far more than an answer.
    Flooded,
}

/// What a copy's probes found.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Counts {
    pub stopped: bool,
    pub steps: u64,
    pub hits: Vec<u64>,
    /// Recursive calls by depth. Each counts for as many as were skipped in its favour.
    pub levels: Vec<f64>,
    /// By a function's counter, its calls at each depth of its own recursion.
    pub depths: BTreeMap<usize, Vec<u64>>,
    pub states: BTreeMap<usize, States>,
    pub tree: Vec<Branch>,
}

/// One of the first recursive calls: its parent, its arguments, the calls in its subtree, and the
/// counters of tests that it hit.
pub type Branch = (Option<usize>, String, u64, BTreeMap<usize, u64>);

/// Of a function's first calls. `watcher/states.py` says what a state is.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct States {
    pub sampled: u64,
    pub distinct: u64,
    /// Its arguments, and the outer variables in which the states differed.
    pub parts: Vec<StatePart>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct StatePart {
    pub name: String,
    /// Python that makes a key of it.
    pub key: String,
    /// Whether every call left it as it found it.
    pub restored: bool,
}

impl Counts {
    pub fn hits(&self, counter: usize) -> u64 {
        self.hits.get(counter).copied().unwrap_or(0)
    }
}

impl Run {
    pub fn finished(&self) -> bool {
        self.end == End::Finished
    }

    /// Takes in the counts that a compiled copy writes last on its standard error.
    pub fn with_counts(mut self) -> Self {
        if let Some((errors, counts)) = self.errors.rsplit_once("\nprune counts ") {
            let counts = counts.lines().next().unwrap_or_default();
            self.counts = serde_json::from_str(counts).unwrap_or_default();
            self.errors.truncate(errors.len());
        }
        if self.counts.stopped {
            self.end = End::OutOfTime;
        }
        self
    }
}
