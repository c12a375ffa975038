//! Saying on standard error what is being done.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use pruning_checks::judge::Host;
use pruning_search::words::Text;

/// Short enough never to wrap, which would defeat writing over the line.
const WIDTH: usize = 70;

/// Where a line cannot be written over, the time between two lines.
const LOG_EVERY: Duration = Duration::from_secs(1);

pub struct Terminal {
    /// What each line starts with.
    prefix: String,
    started: Instant,
    is_live: bool,
    logged: Cell<Option<Instant>>,
}

impl Terminal {
    pub fn new(prefix: String) -> Self {
        let is_live = io::stderr().is_terminal();
        Self { prefix, started: Instant::now(), is_live, logged: Cell::new(None) }
    }

    pub fn show(&self, doing: &str) {
        if self.is_live {
            overwrite(&format!("{}{doing}", self.prefix));
        } else if self.logged.get().is_none_or(|logged| logged.elapsed() >= LOG_EVERY) {
            self.logged.set(Some(Instant::now()));
            crate::exit::tell(format_args!("{}{doing}", self.prefix));
        }
    }
}

impl Host for Terminal {
    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn progress(&self, doing: Text) {
        self.show(&doing.to_string());
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.is_live {
            overwrite("");
        }
    }
}

fn overwrite(line: &str) {
    // Hangul takes two columns, and no other letter takes more.
    let mut columns = 0;
    let fits = |letter: &char| {
        columns += if letter.is_ascii() { 1 } else { 2 };
        columns <= WIDTH
    };
    let line: String = line.chars().take_while(fits).collect();
    io::stderr().write_all(format!("\r{:WIDTH$}\r{line}\r", "").as_bytes()).ok();
}
