//! Running a reader's program with processes, for `judge`, `stress`, `mark` and `profile`.

mod capture;
mod child;
mod command;
mod compiled;
mod java;
mod language;
mod leftovers;
mod limits;
mod native;
mod outline;
mod pool;
mod process;
mod progress;
mod python;
mod server;
mod source;
mod syntax;
#[cfg_attr(unix, path = "system/unix.rs")]
#[cfg_attr(windows, path = "system/windows.rs")]
mod system;

use pruning_checks::judge::Halt;

pub use command::{CommandLine, PYTHON};
pub use language::Language;
pub use limits::{Limits, Options};
use outline::{JavaNames, Outline, Switch};
pub use progress::Terminal;
pub use python::Python;
pub use source::{Refusal, Source};

/// For `map_err`: `halt("cannot write the input")`.
fn halt<E: std::fmt::Display>(what: &str) -> impl Fn(E) -> Halt {
    move |error| Halt(format!("{what}: {error}"))
}
