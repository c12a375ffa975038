//! Drawing a report on standard output, and saying on standard error what is being done.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use pruning_judge::report::{Note, Part, abridged};
use pruning_judge::{Halt, Host, Report, Verdict};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::exit::{Patient, Status, tell};
use crate::process::{self, lock};
use crate::run::passing;

/// Where a line cannot be written over, the time between two lines.
const LOG_EVERY: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// With the changes, which are spoilers, or without.
    Text {
        fix: bool,
    },
    Json,
    /// Only progress is shown.
    Silent,
}

pub struct Terminal {
    style: Style,
    /// Where under `counterexamples/` a failing input goes.
    pub saves_as: Option<String>,
    started: Instant,
    bar: ProgressBar,
    logged: Mutex<Option<Instant>>,
    /// How many parts have been printed, once the title has.
    printed: Mutex<Option<usize>>,
}

impl Terminal {
    /// Each line of progress starts with the `prefix`.
    pub fn new(style: Style, prefix: String) -> Self {
        let (bar, (logged, printed)) = (passing().with_prefix(prefix), Default::default());
        Self { style, saves_as: None, started: Instant::now(), bar, logged, printed }
    }

    /// Prints what is new in a report, or keeps its `json` for an interruption.
    pub fn update(&self, report: &Report, json: &impl Serialize) -> io::Result<()> {
        match self.style {
            Style::Json => process::on_interruption_print(with_notes(json, report)),
            Style::Silent => {}
            Style::Text { fix } => {
                let printed = lock(&self.printed).replace(report.parts.len());
                let mut text = printed.map_or(format!("{}\n", report.title), |_| String::new());
                let new = printed.unwrap_or(0)..report.parts.len();
                text.extend(new.map(|at| draw(&report.parts[..=at], fix)));
                self.bar.suspend(|| Patient::stdout().write_all(text.as_bytes()))?;
            }
        }
        Ok(())
    }

    /// Prints the rest, and gives the exit status that goes with the verdict.
    pub fn finish(&self, report: &Report, json: &impl Serialize) -> Result<Status, Halt> {
        self.bar.finish_and_clear();
        let written = match self.style {
            Style::Json => writeln!(Patient::stdout(), "{}", with_notes(json, report)),
            _ => self.update(report, json),
        };
        written.map_err(|error| Halt(say!("cannot.print", error)))?;
        let has_passed = report.facts.verdict == Verdict::Accepted;
        Ok(if has_passed { Status::Answered } else { Status::Failed })
    }
}

impl Host for Terminal {
    fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    fn workers(&self) -> usize {
        // Each may take all the memory that it is allowed.
        std::thread::available_parallelism().map_or(1, usize::from).min(8)
    }

    fn progress(&self, doing: String) {
        let mut logged = lock(&self.logged);
        if !self.bar.is_hidden() {
            self.bar.set_message(abridged(&doing));
        } else if logged.is_none_or(|logged| logged.elapsed() >= LOG_EVERY) {
            *logged = Some(Instant::now());
            tell(format_args!("{}{}", self.bar.prefix(), abridged(&doing)));
        }
    }

    fn show(&self, report: &Report) {
        // If this fails, so will the last write, which reports it.
        self.update(report, &report.facts).ok();
    }

    fn save(&self, input: &str, answer: &str) -> Option<String> {
        let folder = Path::new("counterexamples").join(self.saves_as.as_ref()?);
        let note = |error| self.bar.suspend(|| tell(say!("cannot.save", error)));
        save(&folder, input, answer).map_err(note).ok().map(|path| path.display().to_string())
    }
}

/// The JSON, with every finding in words as its `notes`.
fn with_notes(json: &impl Serialize, report: &Report) -> String {
    let mut json = serde_json::json!(json);
    json["notes"] = report.notes().map(|note| &*note.text).collect();
    json.to_string()
}

/// The last of these parts, after a blank line unless it goes on from the one before.
fn draw(parts: &[Part], fix: bool) -> String {
    let (part, earlier) = parts.split_last().expect("there is one to draw");
    let text = match part {
        Part::Detail { text } => format!("{text}\n"),
        Part::Note(Note { text, chapter, .. }) => {
            let (first, drawing) = text.split_once('\n').unwrap_or((text, ""));
            let chapter = chapter.as_ref().map(|it| say!("see", title = it.title) + "\n");
            format!("{first}\n{}{}", indented(drawing), chapter.unwrap_or_default())
        }
        Part::Text { name, text } if text.trim().is_empty() => {
            format!("{name}: {}\n", say!("nothing"))
        }
        Part::Text { name, text } if text.len() < 40 && !text.contains('\n') => {
            format!("{name}: {text}\n")
        }
        Part::Text { name, text } => format!("{name}:\n{}", indented(text)),
        Part::Board { text, .. } => indented(text),
        Part::Change { diff, .. } if fix => {
            indented(&diff.lines().map(|it| abridged(it) + "\n").collect::<String>())
        }
        Part::Change { .. } => say!("spoiler") + "\n",
        Part::Table { heads, rows } => table(heads, rows),
        Part::Tree { .. } => return String::new(),
    };
    let goes_on = match (earlier.last(), part) {
        (None | Some(Part::Detail { .. } | Part::Table { .. }), Part::Detail { .. }) => true,
        (Some(Part::Text { text, .. }), Part::Text { .. }) => !text.contains('\n'),
        (Some(Part::Note(last)), Part::Note(note)) => {
            last.chapter.is_none() && note.chapter.is_none()
        }
        (_, part) => matches!(part, Part::Change { .. }),
    };
    if goes_on { text } else { format!("\n{text}") }
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}").trim_end().to_owned() + "\n").collect()
}

/// The line and the counts come first, so that code of any width leaves them in their columns. A
/// function's last figure is a list, and follows its name.
fn table(heads: &[String], rows: &[(usize, String, Vec<String>)]) -> String {
    let cells = rows
        .iter()
        .map(|(line, code, figures)| [&[line.to_string(), code.clone()], &figures[..]].concat());
    let all: Vec<Vec<String>> = [heads.to_vec()].into_iter().chain(cells).collect();
    let is_list =
        |row: &Vec<String>| row.last().is_some_and(|it| it.is_empty() || it.contains('→'));
    let end = heads.len() - usize::from(all.iter().any(is_list));
    let mut text = String::new();
    for row in &all {
        for column in [0].into_iter().chain(2..end) {
            let width = all.iter().map(|row| row[column].width()).max().unwrap_or(0);
            text += &format!("{}{}  ", " ".repeat(width - row[column].width()), row[column]);
        }
        text += &match row.get(end).filter(|list| !list.is_empty()) {
            Some(list) => format!("{} ({list})\n", row[1]),
            None => format!("{}\n", row[1]),
        };
    }
    text
}

/// Writes `N.in` and `N.out` under the first N that is not in use, unless the same input is there
/// already. No file is ever replaced, and none is left half written.
fn save(folder: &Path, input: &str, answer: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let aside = |text: &str| {
        let mut file =
            tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        file.write_all(text.as_bytes()).map(|()| file)
    };
    let (mut new_input, new_answer) = (aside(input)?, aside(&format!("{}\n", answer.trim_end()))?);
    for number in 1.. {
        let [path, output, other] =
            ["in", "out", "ans"].map(|it| folder.join(format!("{number}.{it}")));
        if fs::read(&path).is_ok_and(|saved| saved == input.as_bytes()) {
            return Ok(path);
        } else if output.exists() || other.exists() {
            continue;
        }
        match new_input.persist_noclobber(&path) {
            Err(taken) if taken.error.kind() == ErrorKind::AlreadyExists => new_input = taken.file,
            Err(other) => return Err(other.into()),
            Ok(_) => return Ok(new_answer.persist_noclobber(output).map(|_| path)?),
        }
    }
    unreachable!("there is no last number")
}
