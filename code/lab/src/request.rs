//! A message from the browser. Its fields may come from a link, so none is trusted.

use pruning_figures::Lang;
use pruning_search::{Cause, InputError, Options, Place, Step};
use serde_json::Value;

use crate::{Puzzle, boards, korean};

/// As much of a reader's text as a message quotes.
const QUOTED_CHARS: usize = 40;

pub struct Request<'a> {
    fields: Value,
    /// The bytes after the line of JSON.
    pub file: &'a [u8],
}

impl<'a> Request<'a> {
    pub fn parse(message: &'a [u8]) -> Result<Self, String> {
        let mut parts = message.splitn(2, |&byte| byte == b'\n');
        let fields = serde_json::from_slice(parts.next().unwrap_or_default());
        let fields = fields.map_err(|_| "the request is not JSON")?;
        Ok(Self { fields, file: parts.next().unwrap_or_default() })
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

    /// A field that holds `[row, column]` pairs.
    pub fn places(&self, field: &str) -> Vec<Place> {
        self.list(field).iter().filter_map(place).collect()
    }

    pub fn korean(&self) -> bool {
        self.get("lang") == "ko"
    }

    pub fn lang(&self) -> Lang {
        if self.korean() { Lang::Ko } else { Lang::En }
    }

    /// The board in `board`, under the cap in `cap`.
    pub fn board<P: Puzzle>(&self) -> Result<P, String> {
        let board = boards::parse::<P>(self.text("board")?, self)?;
        match self.number("cap") {
            Some(cap) => board.capped(size(cap)).map_err(|cause| self.explain(&cause)),
            None => Ok(board),
        }
    }

    /// The step or wrong idea in `step`.
    pub fn step<P: Puzzle>(&self) -> Result<&'static Step<P>, String> {
        let name = self.text("step")?;
        P::any_step(name).ok_or_else(|| self.unknown(name))
    }

    /// The rules in `without`, which must be the step's own, and the limit in `maxNodes`.
    pub fn options<P: Puzzle>(&self) -> Result<Options, String> {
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
        if self.korean() {
            format!("알 수 없는 이름입니다: \"{name}\"")
        } else {
            format!("\"{name}\" is not a name that this lab knows")
        }
    }

    pub fn explain(&self, cause: &Cause) -> String {
        match korean::look_up(korean::CAUSES, cause.code) {
            Some(template) if self.korean() => cause.fill(template),
            _ => cause.to_string(),
        }
    }

    /// In English, exactly what the binaries print.
    pub fn explain_input(&self, error: &InputError) -> String {
        match error.line() {
            _ if !self.korean() => error.to_string(),
            Some(line) => format!("{line}번째 줄: {}", self.explain(error.cause())),
            None => self.explain(error.cause()),
        }
    }
}

/// A `[row, column]` pair.
pub fn place(pair: &Value) -> Option<Place> {
    Some(Place::new(size(pair[0].as_u64()?), size(pair[1].as_u64()?)))
}

pub fn pairs(places: impl IntoIterator<Item = Place>) -> Value {
    places.into_iter().map(|place| Value::from(vec![place.row, place.col])).collect()
}

/// A `usize` has 32 bits in a browser, and a number too large for it must not wrap into range.
pub fn size(number: u64) -> usize {
    usize::try_from(number).unwrap_or(usize::MAX)
}
