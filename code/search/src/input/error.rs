//! What is wrong with an input.

use std::fmt;

use super::{MAX_INPUT_BYTES, WORDS};
use crate::words::{Lang, Text};

/// Why an input was refused. `Display` names the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    /// The line at fault, from 1. `None` when it is the input as a whole.
    pub line: Option<usize>,
    pub cause: Text,
}

impl InputError {
    pub(super) fn at(line: usize, cause: Text) -> Self {
        Self { line: Some(line), cause }
    }

    pub(super) fn whole(cause: Text) -> Self {
        Self { line: None, cause }
    }

    pub fn too_large() -> Self {
        Self::whole(text!("large-input", megabytes = MAX_INPUT_BYTES >> 20))
    }

    pub fn say(&self, lang: Lang) -> String {
        let cause = self.cause.say(lang);
        self.line.map(|line| say!(lang, "at-line", line, cause)).unwrap_or(cause)
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.say(Lang::En))
    }
}

impl std::error::Error for InputError {}

/// Fails unless the number called `name` is from `min` to `max`.
pub fn check_range(name: &str, value: usize, min: usize, max: usize) -> Result<(), Text> {
    if (min..=max).contains(&value) { Ok(()) } else { Err(text!("range", name, value, min, max)) }
}
