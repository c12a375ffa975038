//! What can be wrong with a condition.

use std::fmt;
use std::ops::Range;

/// Every code and its English text, where `{0}` and `{1}` stand for a mistake's values.
pub const MISTAKES: &[(&str, &str)] = &[
    ("empty", "type a condition that is true where the search should give up"),
    ("too-long", "a condition may have at most {0} characters"),
    ("too-deep", "this is nested too deeply"),
    ("character", "`{0}` has no meaning in a condition"),
    ("spelling", "write `{1}` instead of `{0}`"),
    ("unknown-name", "there is no value named `{0}`; the names are {1}"),
    ("function", "there are no functions; to multiply, write `{0} * (…)`"),
    ("number", "`{0}` is not a whole number of at most 18 digits; write 2 * left, not 2left"),
    ("unexpected", "`{0}` cannot stand here"),
    ("unfinished", "the condition stops too soon"),
    ("unclosed", "this bracket is never closed"),
    ("not-a-condition", "this is a number, not a yes or no; compare it with something"),
    ("needs-yes-no", "`&&`, `||` and `!` need a yes or no, not a number, as in !(left > 1)"),
    ("needs-number", "a yes or no is used as a number; for a < b < c, write a < b && b < c"),
    ("division-by-zero", "this divides by zero at some node; guard it, as in left > 0 && …"),
    ("overflow", "this grows too large at some node"),
];

/// A mistake and its place. `Display` gives the English text; the lab translates by `code`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub code: &'static str,
    pub values: Vec<String>,
    /// The first character at fault, counted from 0.
    pub start: usize,
    /// One past the last. It equals `start` where something is missing.
    pub end: usize,
}

impl Mistake {
    pub(super) fn new(code: &'static str, place: Range<usize>, values: &[&str]) -> Self {
        let values = values.iter().map(|&value| value.to_owned()).collect();
        Self { code, values, start: place.start, end: place.end }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let known = MISTAKES.iter().find(|(code, _)| *code == self.code);
        let mut text = known.map_or(self.code, |(_, text)| text).to_owned();
        for (index, value) in self.values.iter().enumerate() {
            text = text.replace(&format!("{{{index}}}"), value);
        }
        out.write_str(&text)
    }
}

impl std::error::Error for Mistake {}
