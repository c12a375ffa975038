//! Internal to Pruning, Step by Step: all that is said of a reader's own program.
//!
//! Every claim comes from an experiment: make an [`edit`] to a copy, run it, and report what
//! happened. Nothing here starts a program or reads a clock. A front end does that, as a [`Host`]
//! and a [`Program`], and draws the [`Report`] that comes back.

/// A sentence of the calling crate's catalogue, in the reader's language: `say!("range", name, min = 1)`.
#[macro_export]
#[expect(clippy::crate_in_macro_def, reason = "each crate has its own words")]
macro_rules! say {
    ($key:expr $(, $slot:ident $(= $value:expr)?)* $(,)?) => {
        crate::WORDS.text($key)$(.with(stringify!($slot), &pruning_search::named!($slot $(= $value)?)))*.say($crate::lang())
    };
}

mod edit;
mod mend;
mod pool;
pub mod profile;
mod program;
pub mod python;
pub mod report;
pub mod source;
pub mod stress;
pub mod trial;
mod verdict;

use std::sync::OnceLock;

use pruning_search::words::Lang;

pub use pool::map as side_by_side;
use program::States;
pub use program::{Build, Counts, Draws, End, Halt, Host, Job, Limits, Program, Run, Watch};
pub use report::Report;
pub use verdict::Verdict;

pruning_search::catalogue!();

static LANG: OnceLock<Lang> = OnceLock::new();

/// Chooses the language of every sentence. A front end serves one reader, and calls this once.
pub fn speak(lang: Lang) {
    LANG.get_or_init(|| lang);
}

pub fn lang() -> Lang {
    LANG.get().copied().unwrap_or_default()
}
