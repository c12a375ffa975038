//! Saying on standard error what the judge is busy with.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// Short enough never to wrap, which would defeat writing over the line.
const WIDTH: usize = 70;

/// Where a line cannot be written over, the time between two lines.
const LOG_EVERY: Duration = Duration::from_secs(1);

pub struct Progress {
    on_terminal: bool,
    logged: Option<Instant>,
}

impl Progress {
    pub fn new() -> Self {
        Self { on_terminal: io::stderr().is_terminal(), logged: None }
    }

    pub fn show(&mut self, doing: impl Display) {
        if self.on_terminal {
            let line = format!("\r{:WIDTH$.WIDTH$}\r", doing.to_string());
            io::stderr().write_all(line.as_bytes()).ok();
        } else if self.logged.is_none_or(|logged| logged.elapsed() >= LOG_EVERY) {
            self.logged = Some(Instant::now());
            crate::exit::tell(doing);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.on_terminal {
            self.show("");
        }
    }
}
