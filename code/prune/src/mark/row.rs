//! What is said of one file.

use pruning_checks::judge::{Failed, Setup, Verdict, abridged};
use pruning_problems::Practice;
use serde::Serialize;

use crate::judge::{Advice, Judgement};

/// A larger input would overflow a spreadsheet's cell, and nobody would trace it.
const MOST_INPUT_BYTES: usize = 2000;

const JUDGE_CHAPTER: &str = "Judge your own solution";

#[derive(Serialize)]
pub struct Row {
    pub file: String,
    pub verdict: &'static str,
    pub passed: u64,
    pub cases: u64,
    /// Of the slowest case.
    pub seconds: f64,
    pub hint: String,
    /// On one line, with `/` for a line break.
    pub counterexample: String,
    #[serde(skip)]
    pub mistake: Option<Mistake>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Mistake {
    pub what: String,
    pub chapter: String,
}

impl Row {
    /// For a file that could not be tried, as when its compiler is missing.
    pub fn not_run(file: &str, cases: usize, why: String) -> Self {
        Self {
            file: file.to_owned(),
            verdict: "not run",
            passed: 0,
            cases: cases as u64,
            seconds: 0.0,
            hint: why,
            counterexample: String::new(),
            mistake: None,
        }
    }

    pub fn judged<P: Practice>(file: &str, judgement: &Judgement<P>) -> Self {
        let mut row = Self::not_run(file, judgement.total as usize, String::new());
        row.verdict = judgement.verdict().code();
        let mut hints = Vec::new();
        match &judgement.trial {
            Ok(trial) => {
                row.passed = trial.passed;
                row.seconds = trial.slowest.1.as_millis() as f64 / 1e3;
                hints.extend(trial.failed.iter().flat_map(story));
                hints.extend(trial.incomplete.iter().map(ToString::to_string));
            }
            Err(message) => {
                let error = message.lines().find(|line| line.to_lowercase().contains("error"));
                hints.push(error.unwrap_or(message).trim().to_owned());
            }
        }
        let hinted = |it: &Advice| format!("{} (see \"{}\")", first_line(&it.mistake), it.chapter);
        row.mistake = mistake(judgement);
        hints.extend(judgement.hints.iter().map(hinted));
        row.hint = hints.join(" | ");
        if let Some(Failed { case, setup: None, .. }) = judgement.failed() {
            row.counterexample = match case.input.len() {
                ..=MOST_INPUT_BYTES => case.input.lines().collect::<Vec<_>>().join("/"),
                _ => format!("the case {}", case.name),
            };
        }
        row
    }
}

fn story<P: Practice>(failed: &Failed<P>) -> Vec<String> {
    let Failed { setup, blame, marked, .. } = failed;
    let blamed = blame.iter().flat_map(|blame| blame.texts());
    let texts = setup.iter().map(Setup::text).chain(failed.message()).chain(blamed);
    let mut story: Vec<String> = texts.map(|text| text.to_string()).collect();
    if marked.verdict == Verdict::RuntimeError {
        // Python names the error last, and the others first.
        let errors = &marked.run.errors;
        let named = if errors.contains("Traceback") { errors.lines().last() } else { None };
        story.extend(named.or(errors.lines().find(|line| !line.trim().is_empty())).map(abridged));
    }
    story
}

fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or_default()
}

/// What the file counts as in the class's tally: its first hint, or else the kind of its failure.
fn mistake<P: Practice>(judgement: &Judgement<P>) -> Option<Mistake> {
    if let Some(Advice { name, mistake, chapter, fit }) = judgement.hints.first() {
        let what = match fit {
            Some(_) => first_line(mistake).to_owned(),
            // A finding's words hold one program's own counts.
            None => format!("too slow ({})", name.replace('-', " ")),
        };
        return Some(Mistake { what, chapter: chapter.clone() });
    }
    let failed = judgement.failed();
    let is_blamed = failed.and_then(|it| it.blame.as_ref()).is_some_and(|it| !it.blamed.is_empty());
    let (what, chapter) = match (judgement.verdict(), failed.and_then(|it| it.setup.as_ref())) {
        (Verdict::Accepted, _) => return None,
        _ if is_blamed => ("a cut that removes the answer", "Cuts that look right"),
        (_, Some(Setup::OpensFile(_))) => {
            ("a file opened in place of standard input", JUDGE_CHAPTER)
        }
        (_, Some(Setup::NeverReads)) => ("a failure before the input is read", JUDGE_CHAPTER),
        (_, Some(Setup::SameOutput { .. })) => ("the same output on every case", JUDGE_CHAPTER),
        (_, Some(Setup::Varies(..))) => ("an output that varies between runs", JUDGE_CHAPTER),
        (Verdict::CompileError, _) => ("a file that does not compile", JUDGE_CHAPTER),
        (Verdict::TimeLimit, _) => ("too slow", "The method"),
        (Verdict::MemoryLimit, _) => ("too much memory", "The method"),
        (Verdict::RuntimeError, _) => ("a crash", "The traps"),
        (Verdict::WrongAnswer, _) => ("a wrong answer that fits no known mistake", "The traps"),
    };
    Some(Mistake { what: what.to_owned(), chapter: chapter.to_owned() })
}
