//! The worker, as the judge's host and as its Python.

use std::sync::atomic::{AtomicU64, Ordering};

use pruning_judge::python::Interpreter;
use pruning_judge::{End, Halt, Host, Job, Limits, Report, Run, Verdict};
use serde_json::{Value, json};

/// Python in a browser takes about twice as long, so every limit is doubled and every time halved.
const SLOWDOWN: f64 = 2.0;

pub struct Page<'a> {
    send: &'a (dyn Fn(Value) -> Value + Sync),
    /// In microseconds. Only Python's time counts, so a job that is run again from its notes takes
    /// the same turns.
    elapsed: AtomicU64,
}

impl<'a> Page<'a> {
    pub fn new(send: &'a (dyn Fn(Value) -> Value + Sync)) -> Self {
        Self { send, elapsed: AtomicU64::new(0) }
    }

    /// Sends a report for one `place` on the page, with the lines to mark in the editor.
    pub fn draw(&self, place: &str, report: &Report) {
        let Report { title, parts, facts, .. } = report;
        let marks: Vec<_> = match facts.verdict == Verdict::CompileError || facts.setup.is_some() {
            true => report.notes().filter_map(|it| it.line).collect(),
            false => facts.blame.iter().map(|it| it.line).collect(),
        };
        let code = (place == "verdict").then(|| facts.verdict.name());
        let shown = json!({ "code": code, "title": title, "parts": parts, "marks": marks });
        (self.send)(json!({ place: shown }));
    }
}

impl Host for Page<'_> {
    fn now(&self) -> f64 {
        self.elapsed.load(Ordering::Relaxed) as f64 / 1e6
    }

    fn workers(&self) -> usize {
        1
    }

    fn progress(&self, doing: String) {
        (self.send)(json!({ "progress": doing }));
    }

    fn show(&self, report: &Report) {
        self.draw("verdict", report);
    }
}

impl Interpreter for Page<'_> {
    fn ask(&self, request: &str, limits: Limits, _: &Job) -> Result<Result<String, Run>, Halt> {
        let entry = (self.send)(json!({ "request": request, "limit": SLOWDOWN * limits.seconds }));
        let seconds = entry["seconds"].as_f64().unwrap_or_default();
        self.elapsed.fetch_add((seconds * 1e6) as u64, Ordering::Relaxed);
        let (end, errors) = match entry["died"] == true {
            true => (End::Crashed, say!("died")),
            false => (End::OutOfTime, String::new()),
        };
        let lost = Run { end, seconds, errors, read_input: true, ..Run::default() };
        Ok(entry["reply"].as_str().map(str::to_owned).ok_or(lost))
    }

    fn slowdown(&self) -> f64 {
        SLOWDOWN
    }
}
