//! What is wrong with an input, in a form that can be translated.

use std::fmt;

use super::MAX_INPUT_BYTES;

/// Why an input was refused. `Display` names the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    line: Option<usize>,
    cause: Cause,
}

impl InputError {
    /// The line at fault, from 1. `None` when the input as a whole is too large.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    #[doc(hidden)]
    pub fn cause(&self) -> &Cause {
        &self.cause
    }

    #[doc(hidden)]
    pub fn too_large() -> Self {
        let cause = Cause::new("large-input", &[&(MAX_INPUT_BYTES >> 20)]);
        Self { line: None, cause }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "line {line}: {}", self.cause),
            None => self.cause.fmt(out),
        }
    }
}

impl std::error::Error for InputError {}

/// A message's code, and the values for its `{0}`, `{1}`, … slots.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    /// One of the codes in [`ENGLISH`](Self::ENGLISH).
    pub code: &'static str,
    /// May hold the reader's own text, so it is never markup.
    pub values: Vec<String>,
}

impl Cause {
    /// Every code, with its English text. A translation has the same codes and slots.
    #[rustfmt::skip]
    pub const ENGLISH: &[(&str, &str)] = &[
        ("empty", "the input holds no case"),
        ("large-input", "the input is larger than {0} MB"),
        ("many-cases", "the input holds more than {0} cases"),
        ("long-line", "the line holds more than {0} numbers"),
        ("count", "this lone number gives the count of cases as {0}, but the input holds {1}"),
        ("title-alone", "\"{0}\" is not a number, and no case follows it as one would a title"),
        ("word-in-case", "expected numbers but found \"{0}\", after {1} of this case's {2} lines"),
        ("word", "\"{0}\" is not a number"),
        ("sign", "\"{0}\" has a sign; write whole numbers from 0 up, without one"),
        ("decimal", "\"{0}\" has a decimal point; write whole numbers"),
        ("thousands", "\"{0}\" has a thousands separator; write it without the comma"),
        ("huge-number", "{0} is too large"),
        ("empty-cell", "cell {0} is empty"),
        ("mixed-separators", "the cell \"{0}\" holds more than one number; use one kind of separator on a line"),
        ("range", "{0} is {1}, but must be from {2} to {3}"),
        ("ladder-header", "a ladder starts with three numbers, N M H, but this line has {0}"),
        ("rung-length", "a rung is two numbers, its row and its gap, but this line has {0}"),
        ("rung-row", "the rung is out of range: its row is {0}, but rows go from 1 to {1}"),
        ("rung-gap", "the rung is out of range: its gap is {0}, but gaps go from 1 to {1}"),
        ("repeated-rung", "the rung {0} {1} is repeated"),
        ("touching-rung", "the rung {0} {1} touches the rung {0} {2}"),
        ("too-few-rungs", "too few rungs: the header on line {0} has M = {1}, but the case ends after {2}"),
        ("too-many-rungs", "too many rungs: the header has M = {0}"),
        ("grid-header", "a grid starts with two numbers, N M, but this line has {0}"),
        ("no-piece-fits", "no piece fits a {0}×{1} grid"),
        ("short-row", "the row is short: it has {0} of its {1} numbers"),
        ("long-row", "the row is long: it has {0} numbers, but M is {1}"),
        ("large-value", "the value {0} in column {1} is above the limit of {2}"),
        ("too-few-rows", "too few rows: the header on line {0} has N = {1}, but the case ends after {2}"),
        ("too-many-rows", "too many rows: the header has N = {0}"),
    ];

    #[cold]
    pub(crate) fn new(code: &'static str, values: &[&dyn ToString]) -> Self {
        let values = values.iter().map(|value| value.to_string()).collect();
        Self { code, values }
    }

    pub(crate) fn check_range(
        name: &str,
        value: usize,
        min: usize,
        max: usize,
    ) -> Result<(), Self> {
        if (min..=max).contains(&value) {
            Ok(())
        } else {
            Err(Self::new("range", &[&name, &value, &min, &max]))
        }
    }

    pub(crate) fn at(self, line: usize) -> InputError {
        InputError { line: Some(line), cause: self }
    }

    /// Fills the slots of `template` in one pass, so a value that looks like a slot stays as it is.
    pub fn fill(&self, template: &str) -> String {
        let mut parts = template.split(['{', '}']);
        let mut text = String::new();
        while let Some(literal) = parts.next() {
            text += literal;
            let value = parts.next().and_then(|slot| self.values.get(slot.parse::<usize>().ok()?));
            text += value.map_or("", String::as_str);
        }
        text
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entry = Self::ENGLISH.iter().find(|(code, _)| *code == self.code);
        out.write_str(&self.fill(entry.map_or(self.code, |(_, template)| template)))
    }
}

impl std::error::Error for Cause {}
