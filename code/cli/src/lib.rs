//! The programs of *Pruning, Step by Step*: one binary a chapter.
//!
//! The binaries and their flags are the interface. This library is internal to them, and may
//! change in any release.

pub mod chapter;
pub mod exit;
pub mod input;
pub mod passing;
pub mod run;
pub mod table;

// What `-static-libgcc` does for C. Loading the shared copy of the unwinder, as
// `LD_PRELOAD=libgcc_s.so.1` does, adds 6% to the fastest step's whole run.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
#[allow(unsafe_code)]
unsafe extern "C" {}

pub use chapter::chapter;
