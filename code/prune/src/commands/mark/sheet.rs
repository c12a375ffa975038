//! The CSV file, as Excel wants it.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use pruning_judge::report::Note;
use pruning_judge::{Halt, Report};
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use crate::about;

/// A larger input would overflow a spreadsheet's cell, and nobody would trace it.
const MOST_INPUT_BYTES: usize = 2000;

/// Without the byte order mark, Excel reads the file in the system's code page.
const HEADER: &str = "\u{feff}file,verdict,passed,cases,seconds,hint,counterexample\r\n";

#[derive(Clone, Default, Serialize)]
pub struct Row {
    pub file: String,
    pub verdict: &'static str,
    passed: u64,
    cases: u64,
    /// Of the slowest case.
    seconds: f64,
    pub hint: String,
    /// On one line, with `/` for a line break.
    counterexample: String,
}

impl Row {
    pub fn unrun(file: &str, cases: usize, hint: String) -> Self {
        Self { file: file.into(), verdict: "not run", cases: cases as u64, hint, ..Self::default() }
    }

    pub fn new(file: &str, cases: usize, report: &Report) -> Self {
        let facts = &report.facts;
        let notes = report.notes().filter_map(|Note { text, chapter, .. }| {
            let chapter = chapter.as_ref().map(|it| format!(" {}", say!("see", title = it.title)));
            Some(text.lines().next()?.to_owned() + &chapter.unwrap_or_default())
        });
        let failure = facts.failure.as_ref().filter(|_| facts.setup.is_none());
        let counterexample = match failure.and_then(|it| it.input.as_ref().zip(it.case.as_ref())) {
            Some((input, name)) if input.len() > MOST_INPUT_BYTES => {
                say!("mark.case", name)
            }
            Some((input, _)) => input.lines().collect::<Vec<_>>().join("/"),
            None => String::new(),
        };
        let seconds = facts.slowest.as_ref().map_or(0.0, |it| (it.seconds * 1e3).round() / 1e3);
        let row = Self::unrun(file, cases, notes.collect::<Vec<_>>().join(" | "));
        Self { verdict: facts.verdict.name(), passed: facts.passed, seconds, counterexample, ..row }
    }
}

pub struct Sheet {
    path: PathBuf,
    writer: csv::Writer<File>,
}

impl Sheet {
    pub fn create(path: &Path, replace: bool) -> Result<Self, Halt> {
        let file = if replace { File::create(path) } else { File::create_new(path) };
        let mut file = file.map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => about(path)(say!("mark.exists")),
            _ => about(path)(error),
        })?;
        file.write_all(HEADER.as_bytes()).map_err(about(path))?;
        let mut form = csv::WriterBuilder::new();
        // Quotes keep a semicolon in its cell where that is the spreadsheet's separator.
        form.has_headers(false)
            .terminator(csv::Terminator::CRLF)
            .quote_style(csv::QuoteStyle::NonNumeric);
        Ok(Self { path: path.to_owned(), writer: form.from_writer(file) })
    }

    /// Each row is written at once, so that an interruption leaves every finished one whole.
    pub fn add(&mut self, row: &Row) -> Result<(), Halt> {
        let [file, hint, counterexample] =
            [&row.file, &row.hint, &row.counterexample].map(|it| cell(it));
        let row = Row { file, hint, counterexample, ..*row };
        self.writer.serialize(row).map_err(about(&self.path))?;
        self.writer.flush().map_err(about(&self.path))
    }
}

/// Behind an apostrophe if a spreadsheet would take it for a formula.
fn cell(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    let is_formula = text.trim_start().nfkc().next().is_some_and(|first| "=+-@".contains(first));
    if is_formula { format!("'{text}") } else { text }
}
