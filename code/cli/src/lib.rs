//! The programs of *Pruning, Step by Step*: one binary a chapter.
//!
//! The binaries and their flags are the interface. This library is internal to them, and may
//! change in any release.

pub mod chapter;
pub mod exit;
pub mod input;
pub mod run;

/// The whole of a chapter's binary. The file's name says which step it runs.
#[macro_export]
macro_rules! chapter {
    () => {
        fn main() -> std::process::ExitCode {
            $crate::chapter::main(env!("CARGO_BIN_NAME"))
        }
    };
}
