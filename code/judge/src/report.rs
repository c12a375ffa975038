//! All that is said of one program. The terminal, the sheet and the page only draw it.

use pruning_search::words::grouped;
use serde::Serialize;
use similar::TextDiff;

use crate::Verdict;

/// The first error is the one that matters, and it is at the top.
const COMPILER_LINES: usize = 40;

#[derive(Clone, Default)]
pub struct Report {
    pub title: String,
    pub parts: Vec<Part>,
    pub facts: Facts,
    /// What it counts as in a class's tally, and the chapter for that.
    pub mistake: Option<(String, Chapter)>,
}

/// Every text in it may be the reader's own, so none is markup but an `svg`.
#[derive(Clone, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Part {
    /// A count, such as the cases that passed.
    Detail {
        text: String,
    },
    Note(Note),
    /// An input or an output, under its name.
    Text {
        name: String,
        text: String,
    },
    /// `inline` is the input on one line, if it is short enough for a link.
    Board {
        text: String,
        svg: String,
        inline: Option<String>,
    },
    /// A spoiler: the edit that the last note speaks of, and the whole program with it.
    Change {
        diff: String,
        program: String,
    },
    /// A row is a line's number, the code there, and then figures.
    Table {
        heads: Vec<String>,
        rows: Vec<(usize, String, Vec<String>)>,
    },
    Tree {
        svg: String,
    },
}

/// A finding. Any further lines of it are a drawing.
#[derive(Clone, Serialize)]
pub struct Note {
    pub text: String,
    pub line: Option<usize>,
    pub chapter: Option<Chapter>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Chapter {
    /// Its address in an edition, less `.html`.
    pub page: String,
    pub title: String,
}

/// The JSON of `judge` and `stress`. The reference explains each field.
#[derive(Clone, Default, Serialize)]
pub struct Facts {
    pub problem: Option<String>,
    pub verdict: Verdict,
    pub cases: u64,
    pub passed: u64,
    pub failed: u64,
    pub slowest: Option<Slowest>,
    pub failure: Option<Failure>,
    pub setup: Option<Setup>,
    pub blame: Vec<Blame>,
    pub hints: Vec<Hint>,
    pub hints_complete: bool,
    pub message: Option<String>,
    pub estimate: Option<Estimate>,
    pub cures: Vec<Cure>,
    #[serde(flatten)]
    pub stress: Option<Stress>,
}

#[derive(Clone, Serialize)]
pub struct Slowest {
    pub case: String,
    pub seconds: f64,
}

#[derive(Clone, Default, Serialize)]
pub struct Failure {
    pub case: Option<String>,
    pub seed: Option<u64>,
    pub input: Option<String>,
    pub expected: String,
    /// The same, where it is one whole number.
    pub answer: Option<i64>,
    pub witness: Vec<[usize; 2]>,
    pub output: String,
    pub stderr: String,
    pub message: Option<String>,
    pub minimal: bool,
    pub saved: Option<String>,
}

#[derive(Clone, Serialize)]
pub struct Setup {
    pub name: &'static str,
    pub line: Option<usize>,
    pub message: String,
}

#[derive(Clone, Serialize)]
pub struct Blame {
    pub line: usize,
    pub text: String,
    pub fix: Option<String>,
}

#[derive(Clone, Serialize)]
pub struct Hint {
    pub name: &'static str,
    pub mistake: String,
    pub chapter: String,
}

#[derive(Clone, Copy, Serialize)]
pub struct Estimate {
    #[serde(serialize_with = "whole")]
    pub calls: f64,
    pub seconds: f64,
    pub at_most: bool,
}

/// As a whole number, where one can hold it.
fn whole<S: serde::Serializer>(&number: &f64, to: S) -> Result<S::Ok, S::Error> {
    if number < 1e18 { to.serialize_u64(number as u64) } else { to.serialize_f64(number) }
}

#[derive(Clone, Serialize)]
pub struct Cure {
    pub name: &'static str,
    pub line: usize,
    pub chapter: String,
    pub gain: f64,
    pub runs: usize,
    pub program: String,
}

#[derive(Clone, Default, Serialize)]
pub struct Stress {
    pub runs: u64,
    pub distinct: u64,
    pub cuts: Vec<Cut>,
}

#[derive(Clone, Serialize)]
pub struct Cut {
    pub line: usize,
    pub text: String,
    pub fired: u64,
}

impl Chapter {
    pub fn at(page: &str) -> Self {
        Self { page: page.to_owned(), title: say!(format!("chapter.{page}")) }
    }
}

impl Report {
    pub fn uncompiled(message: &str, line: Option<usize>) -> Self {
        let lines: Vec<_> = message.trim().lines().take(COMPILER_LINES).map(abridged).collect();
        let (verdict, message) = (Verdict::CompileError, Some(lines.join("\n")));
        let failure = Some(Failure { message: message.clone(), ..Failure::default() });
        let facts = Facts { verdict, message, failure, hints_complete: true, ..Facts::default() };
        let mut report = Self { title: verdict.headline(None), facts, ..Self::default() };
        let first = lines.iter().find(|line| line.to_lowercase().contains("error"));
        report.note(first.or(lines.first()).cloned().unwrap_or_default(), line);
        if lines.len() > 1 {
            report.text(say!("text.compiler"), &lines.join("\n"));
        }
        report.count_as("CE", "judge");
        report
    }

    pub fn notes(&self) -> impl Iterator<Item = &Note> {
        self.parts.iter().filter_map(|it| if let Part::Note(note) = it { Some(note) } else { None })
    }

    pub fn detail(&mut self, text: String) {
        self.parts.push(Part::Detail { text });
    }

    pub fn note(&mut self, text: String, line: Option<usize>) {
        self.parts.push(Part::Note(Note { text, line, chapter: None }));
    }

    /// A note on what went wrong, which the JSON has as its `message` too.
    pub(crate) fn remark(&mut self, text: String) {
        self.remark_on(text, None);
    }

    pub(crate) fn remark_on(&mut self, text: String, line: Option<usize>) {
        let message = self.facts.message.take().map_or(text.clone(), |old| old + "\n" + &text);
        self.facts.failure.iter_mut().for_each(|failure| failure.message = Some(message.clone()));
        self.facts.message = Some(message);
        self.note(text, line);
    }

    pub fn lesson(&mut self, text: String, line: Option<usize>, chapter: &Chapter) {
        self.parts.push(Part::Note(Note { text, line, chapter: Some(chapter.clone()) }));
    }

    pub fn text(&mut self, name: String, text: &str) {
        self.parts.push(Part::Text { name, text: excerpt(text, 24) });
    }

    pub(crate) fn change(&mut self, original: &str, program: String) {
        let [old, new] = [original, &program].map(|it| it.trim_end().to_owned() + "\n");
        let diff = TextDiff::from_lines(&old, &new).unified_diff().context_radius(1).to_string();
        self.parts.push(Part::Change { diff, program });
    }

    pub(crate) fn count_as(&mut self, kind: &str, page: &str) {
        self.mistake = Some((say!(format!("tally.{kind}")), Chapter::at(page)));
    }
}

/// The first and last few lines, each cut short, with nothing in them that a terminal would obey.
pub fn abridged(text: &str) -> String {
    excerpt(text, 4)
}

fn excerpt(text: &str, first: usize) -> String {
    const LAST: usize = 8;
    const WIDTH: usize = 200;
    let mut lines: Vec<&str> = text.trim_end().lines().collect();
    if lines.len() > first + 1 + LAST {
        lines.splice(first..lines.len() - LAST, ["…"]);
    }
    let harmless = |line: &&str| {
        let mut shown = String::new();
        for (index, character) in line.chars().take(WIDTH + 1).enumerate() {
            match character {
                _ if index == WIDTH => shown.push('…'),
                _ if character.is_control() && character != '\t' => {
                    shown.extend(character.escape_default());
                }
                _ => shown.push(character),
            }
        }
        shown
    };
    lines.iter().map(harmless).collect::<Vec<_>>().join("\n")
}

/// To two figures, as in `2.6` and `27,000`.
pub(crate) fn rounded(number: f64) -> String {
    let unit = 10_f64.powi(number.max(1.0).log10() as i32 - 1);
    match (number / unit).round() * unit {
        small @ ..10.0 => format!("{small:.1}"),
        large => grouped(format!("{large:.0}")),
    }
}

/// In the largest unit of which there are two.
pub(crate) fn duration(seconds: f64) -> String {
    let units = [("years", 31_557_600.0), ("days", 86_400.0), ("hours", 3600.0), ("minutes", 60.0)];
    let unit = units.into_iter().find(|unit| seconds >= 2.0 * unit.1);
    let (unit, size) = unit.unwrap_or(if seconds < 1.0 { ("ms", 1e-3) } else { ("s", 1.0) });
    say!(format!("unit.{unit}"), count = rounded(seconds / size))
}
