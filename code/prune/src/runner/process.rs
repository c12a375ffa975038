//! Running a program once, in a process of its own.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::thread;

use encoding_rs::{Encoding, UTF_8};
use pruning_checks::judge::{End, Halt, Run};

use super::capture::Capture;
use super::child::{Child, Waited};
use super::{Limits, halt};

/// The last words of C++, Java, Python and Rust when memory is refused.
const OUT_OF_MEMORY: [&str; 4] =
    ["std::bad_alloc", "OutOfMemoryError", "\nMemoryError", "memory allocation of"];

/// For a program that has been set up to write UTF-8.
pub fn run(
    command: Command,
    input: &str,
    limits: Limits,
    cancel: &AtomicBool,
) -> Result<Run, Halt> {
    run_in(UTF_8, command, input, limits, cancel)
}

pub fn run_in(
    encoding: &'static Encoding,
    mut command: Command,
    input: &str,
    limits: Limits,
    cancel: &AtomicBool,
) -> Result<Run, Halt> {
    let (given, mut kept) = as_file(input).map_err(halt("cannot write a temporary file"))?;
    command.stdin(given);
    let (mut child, _, output) = Child::start(command)?;
    let output = Capture::start(output, limits.output);
    let (waited, time) = child.wait((limits, Default::default()), cancel, |pause| {
        thread::sleep(pause);
        output.is_flooded().then_some(())
    })?;
    child.stop();
    let (printed, errors) = (output.finish(encoding), child.errors.finish(encoding));
    let end = match waited {
        Waited::Ended(End::Crashed(_)) if OUT_OF_MEMORY.iter().any(|it| errors.contains(it)) => {
            End::OutOfMemory
        }
        Waited::Ended(end) if !output.is_flooded() => end,
        _ => End::Flooded,
    };
    let read_input = kept.stream_position().map_or(true, |position| position > 0);
    Ok(Run { end, time, output: printed, errors, read_input })
}

/// Runs a compiler, or asks a tool about itself.
pub fn tool(command: Command) -> Result<Run, Halt> {
    run(command, "", Limits::TOOL, &AtomicBool::new(false))
}

/// A file, as on a judge, and not a pipe: a program may map it, or never read it. The two handles
/// share one position, which shows afterwards whether it was read.
fn as_file(input: &str) -> io::Result<(File, File)> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok((file.try_clone()?, file))
}
