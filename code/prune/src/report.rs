//! The parts of a report that `judge`, `stress` and `mark` share.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use pruning_checks::judge::{Blame, Marked, Setup, Verdict, abridged};
use serde_json::{Value, json};

use super::runner::Limits;
use crate::exit::{Failure, Patient, Status, tell};

/// A longer input is left to its file.
const SHOWN_LINES: usize = 32;
const SHOWN_BYTES: usize = 600;

/// The first error is the one that matters, and it is at the top.
const COMPILER_LINES: usize = 40;

pub const NO_SANDBOX: &str = "This is no sandbox: the programs run with all your rights.";

/// Prints a report, and gives the exit status that goes with its verdict.
pub fn finish(report: &str, verdict: Verdict) -> Result<Status, Failure> {
    writeln!(Patient::stdout(), "{}", report.trim_end())?;
    Ok(if verdict == Verdict::Accepted { Status::Answered } else { Status::Failed })
}

/// As in `TLE: over 2 s`.
pub fn headline(verdict: Verdict, limits: Limits) -> String {
    match (verdict, limits.megabytes) {
        (Verdict::TimeLimit, _) => format!("TLE: over {} s", limits.time.as_secs_f64()),
        (Verdict::MemoryLimit, Some(megabytes)) => format!("MLE: over {megabytes} MB"),
        _ => format!("{}: {}", verdict.code(), verdict.meaning()),
    }
}

/// A compiler's message, with nothing in it that a terminal would obey.
pub fn compiler_message(message: &str) -> String {
    let lines: Vec<String> = message.trim().lines().take(COMPILER_LINES).map(abridged).collect();
    lines.join("\n")
}

pub fn compile_error(message: &str) -> String {
    let verdict = Verdict::CompileError;
    format!("{}: {}\n\n{}", verdict.code(), verdict.meaning(), indented(message))
}

pub fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}").trim_end().to_owned() + "\n").collect()
}

/// The first line as it is, and the rest indented under it.
pub fn headed(text: &str) -> String {
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    format!("{first}\n{}", indented(rest))
}

pub fn input(text: &str) -> String {
    let lines: Vec<String> = text.lines().map(abridged).collect();
    indented(&match lines.len() {
        ..=SHOWN_LINES if text.len() <= SHOWN_BYTES => lines.join("\n"),
        1 => lines.join("\n"),
        count => format!("{}\n… and {} more lines", lines[0], count - 1),
    })
}

/// `what`, and then an output: on the same line if it is one word.
pub fn output(what: &str, text: &str) -> String {
    match abridged(text.trim()).as_str() {
        "" => format!("{what} nothing.\n"),
        number if number.parse::<i64>().is_ok() => format!("{what} {number}.\n"),
        text => format!("{what}:\n{}", indented(text)),
    }
}

pub fn standard_error(marked: &Marked) -> String {
    match abridged(&marked.run.errors).as_str() {
        "" => String::new(),
        errors => format!("Its standard error:\n{}", indented(errors)),
    }
}

pub fn blame(blame: Option<&Blame>) -> String {
    blame.iter().flat_map(|blame| blame.texts()).map(|text| format!("\n{text}\n")).collect()
}

pub fn blame_json(blame: Option<&Blame>) -> Value {
    let blamed = blame.iter().flat_map(|blame| &blame.blamed).map(|one| &one.condition);
    blamed.map(|condition| json!({ "line": condition.line, "text": condition.text })).collect()
}

pub fn setup_json(setup: Option<&Setup>) -> Value {
    let json = |it: &Setup| json!({ "name": it.name(), "line": it.line(), "message": it.text().to_string() });
    setup.map_or(Value::Null, json)
}

/// Keeps a counterexample, in the layout that `-d` reads. A failure to do so costs only a note.
pub fn save(kind: &str, input: &str, answer: &str) -> Option<PathBuf> {
    let note = |error| tell(format_args!("note: cannot save under counterexamples/: {error}"));
    write_case(&Path::new("counterexamples").join(kind), input, answer).map_err(note).ok()
}

/// Writes `N.in` and `N.out` under the first N that is not in use, unless the same input is there
/// already. No file is ever replaced.
fn write_case(folder: &Path, text: &str, answer: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut number = 0;
    loop {
        number += 1;
        let [input, output, other] =
            ["in", "out", "ans"].map(|extension| folder.join(format!("{number}.{extension}")));
        if fs::read(&input).is_ok_and(|saved| saved == text.as_bytes()) {
            return Ok(input);
        }
        if output.exists() || other.exists() {
            continue;
        }
        match File::create_new(&input) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            file => file?.write_all(text.as_bytes())?,
        }
        writeln!(File::create_new(output)?, "{}", answer.trim_end())?;
        return Ok(input);
    }
}
