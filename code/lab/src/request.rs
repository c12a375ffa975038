//! A message from the browser. Its fields may come from a link, so none is trusted.

use pruning_problems::Worked;
use pruning_search::input::{check_range, seeded};
use pruning_search::words::Lang;
use pruning_search::{Options, Place, Problem, Step, read_inline};
use serde_json::Value;

use crate::WORDS;

/// As much of a reader's text as a message quotes.
const QUOTED_CHARS: usize = 40;

pub struct Request<'a> {
    fields: Value,
    /// The text after the line of JSON.
    pub file: &'a str,
}

impl<'a> Request<'a> {
    pub fn parse(message: &'a [u8]) -> Result<Self, String> {
        let mut parts = message.splitn(2, |&byte| byte == b'\n');
        let fields = serde_json::from_slice(parts.next().unwrap_or_default());
        let fields = fields.map_err(|_| "the request is not JSON")?;
        let file = str::from_utf8(parts.next().unwrap_or_default());
        Ok(Self { fields, file: file.map_err(|_| "the file is not UTF-8")? })
    }

    /// Null if the field is missing.
    pub fn get(&self, field: &str) -> &Value {
        &self.fields[field]
    }

    pub fn text(&self, field: &str) -> Result<&str, String> {
        self.get(field).as_str().ok_or_else(|| format!("the request has no {field}"))
    }

    pub fn number(&self, field: &str) -> Option<u64> {
        self.get(field).as_u64()
    }

    /// A field that holds a list; empty if it is missing.
    pub fn list(&self, field: &str) -> &[Value] {
        self.get(field).as_array().map_or(&[], Vec::as_slice)
    }

    pub fn lang(&self) -> Lang {
        self.get("lang").as_str().and_then(Lang::from_code).unwrap_or_default()
    }

    /// The board in `board`, under the cap in `cap`.
    pub fn board<P: Worked>(&self) -> Result<P::Board, String> {
        let text = self.text("board")?;
        let board = match text.starts_with(|first: char| first.is_ascii_lowercase()) {
            true => seeded(text).ok_or_else(|| self.unknown(text))?,
            false => read_inline(text).map_err(|error| error.say(self.lang()))?,
        };
        let Some((cap, wanted)) = P::Board::CAP.zip(self.number("cap").map(size)) else {
            return Ok(board);
        };
        check_range("cap", wanted, 0, cap.most).map_err(|cause| cause.say(self.lang()))?;
        Ok((cap.with)(board, wanted))
    }

    /// The step or wrong idea in `step`.
    pub fn step<P: Worked>(&self) -> Result<&'static Step<P::Board>, String> {
        let name = self.text("step")?;
        P::any_step(name).ok_or_else(|| self.unknown(name))
    }

    /// The rules in `without`, which must be the step's own, and the limit in `maxNodes`.
    pub fn options<P: Worked>(&self) -> Result<Options, String> {
        let mut options = Options::default();
        options.max_nodes = self.number("maxNodes");
        for name in self.list("without") {
            let name = name.as_str().unwrap_or_default();
            options.without.push(self.step::<P>()?.rule(name).ok_or_else(|| self.unknown(name))?);
        }
        Ok(options)
    }

    /// The message for a name that means nothing here.
    pub fn unknown(&self, name: &str) -> String {
        let name: String = name.chars().take(QUOTED_CHARS).collect();
        say!(self.lang(), "unknown", name)
    }
}

/// A `[row, column]` pair.
pub fn place(pair: &Value) -> Option<Place> {
    Some(Place::new(size(pair[0].as_u64()?), size(pair[1].as_u64()?)))
}

/// A `usize` has 32 bits in a browser, and a number too large for it must not wrap into range.
pub fn size(number: u64) -> usize {
    usize::try_from(number).unwrap_or(usize::MAX)
}
