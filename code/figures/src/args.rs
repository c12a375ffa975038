//! What a figure is asked to show, as words and options. Each is taken once, and any left over is an error.

use std::fmt::Display;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail, ensure};
use pruning_search::Place;

use crate::Marks;

/// Words, and `key=value` options.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Args {
    /// In the order written. A word has no key.
    items: Vec<(Option<String>, String)>,
}

impl Args {
    pub fn new(items: Vec<(Option<String>, String)>) -> Self {
        Self { items }
    }

    /// The next word. `what` names it in the error.
    pub fn word(&mut self, what: &str) -> Result<String> {
        self.take(|key, _| key.is_none()).with_context(|| format!("{what} is missing"))
    }

    /// Whether the bare word `name` stands anywhere among the words.
    pub fn flag(&mut self, name: &str) -> bool {
        self.take(|key, word| key.is_none() && word == name).is_some()
    }

    /// Whether `key=value` is among the options.
    pub fn setting(&mut self, key: &str, value: &str) -> bool {
        self.take(|name, given| name == Some(key) && given == value).is_some()
    }

    pub fn option(&mut self, key: &str) -> Option<String> {
        self.take(|name, _| name == Some(key))
    }

    pub fn required(&mut self, key: &str) -> Result<String> {
        self.option(key).with_context(|| format!("`{key}=` is missing"))
    }

    pub fn parsed<T: FromStr<Err: Display>>(&mut self, key: &str) -> Result<Option<T>> {
        let parse = |text: String| text.parse().map_err(|why| anyhow!("`{key}={text}`: {why}"));
        self.option(key).map(parse).transpose()
    }

    /// An option's comma-separated items, or none if it is absent.
    pub fn list(&mut self, key: &str) -> Vec<String> {
        let text = self.option(key).unwrap_or_default();
        text.split(',').map(str::trim).filter(|item| !item.is_empty()).map(Into::into).collect()
    }

    /// Takes all that is left, as the groups between the lone word `separator`.
    pub fn split(&mut self, separator: &str) -> Vec<Self> {
        let items = std::mem::take(&mut self.items);
        let groups = items.split(|(key, word)| key.is_none() && word == separator);
        groups.map(|items| Self { items: items.into() }).collect()
    }

    /// Fails if anything has not been taken.
    pub fn finish(&self) -> Result<()> {
        match self.items.first() {
            Some((None, word)) => bail!("unexpected word `{word}`"),
            Some((Some(key), _)) => bail!("unknown or repeated option `{key}=`"),
            None => Ok(()),
        }
    }

    fn take(&mut self, wanted: impl Fn(Option<&str>, &str) -> bool) -> Option<String> {
        let index = self.items.iter().position(|(key, value)| wanted(key.as_deref(), value))?;
        Some(self.items.remove(index).1)
    }
}

type OnBoard<'a> = &'a dyn Fn(Place) -> bool;

/// `next=`, `ring=` and `cross=`, which every board takes.
pub fn common_marks(args: &mut Args, on_board: OnBoard) -> Result<Marks> {
    Ok(Marks {
        next: place(args, "next", on_board)?,
        rings: places(args, "ring", on_board)?,
        crosses: places(args, "cross", on_board)?,
        ..Marks::default()
    })
}

pub fn place(args: &mut Args, key: &str, on_board: OnBoard) -> Result<Option<Place>> {
    let places = places(args, key, on_board)?;
    ensure!(places.len() <= 1, "`{key}=` takes one place");
    Ok(places.first().copied())
}

pub fn places(args: &mut Args, key: &str, on_board: OnBoard) -> Result<Vec<Place>> {
    args.option(key).map_or(Ok(Vec::new()), |text| parse_places(&text, on_board))
}

/// Places written as input is: `1 2/3 1`.
pub fn parse_places(text: &str, on_board: OnBoard) -> Result<Vec<Place>> {
    let parse = |text: &str| {
        let (row, col) = text.trim().split_once([' ', ','])?;
        Some(Place::new(row.parse().ok()?, col.trim().parse().ok()?)).filter(|&at| on_board(at))
    };
    let place = |text| parse(text).with_context(|| format!("`{text}` is not a place on the board"));
    text.split('/').map(place).collect()
}
