//! Running a program once, in a process of its own.

use std::io::{Seek, Write};
use std::process::Command;

use encoding_rs::{Encoding, UTF_8};
use pruning_judge::{End, Halt, Job, Limits, Run};

use super::capture::Capture;
use super::child::Child;
use super::{check_disk, leftovers, unwritten};

/// The last words of C++, Java, Python and Rust when memory is refused.
const OUT_OF_MEMORY: [&str; 4] =
    ["std::bad_alloc", "OutOfMemoryError", "\nMemoryError", "memory allocation of"];

/// For a program that has been set up to write UTF-8.
pub fn run(command: Command, job: &Job, limits: Limits) -> Result<Run, Halt> {
    run_in(UTF_8, command, job, limits)
}

pub fn run_in(
    encoding: &'static Encoding,
    mut command: Command,
    job: &Job,
    limits: Limits,
) -> Result<Run, Halt> {
    // A file, as on a judge, and not a pipe: a program may map it, or never read it. The two handles
    // share one position, which shows afterwards whether it was read.
    let folder = command.get_current_dir().map_or_else(leftovers::root, |it| Ok(it.to_owned()))?;
    let mut input = tempfile::tempfile_in(folder).map_err(unwritten)?;
    input.write_all(job.input.as_bytes()).and_then(|()| input.rewind()).map_err(unwritten)?;
    command.stdin(input.try_clone().map_err(unwritten)?);

    // An edit that recurses without end should not have to fill a judge's whole stack.
    let is_brief = job.watch.is_some_and(|watch| watch.is_brief());
    let (mut child, _, output) = Child::start(command, if is_brief { 16 } else { stack(limits) })?;
    let output = Capture::start(output, limits.output);
    let flood = |_| output.is_flooded().then(Run::default);
    let waited = child.wait((limits.of(job), 0.0), job.cancel, (&output.closed, flood))?;
    child.stop();
    let (Ok(mut run) | Err(mut run)) = waited;
    (run.output, run.errors) = (output.finish(encoding), child.errors.finish(encoding));
    run.read_input = input.stream_position().map_or(true, |position| position > 0);
    if output.is_flooded() {
        run.end = End::Flooded;
    } else if run.end == End::Crashed && OUT_OF_MEMORY.iter().any(|it| run.errors.contains(it)) {
        run.end = End::OutOfMemory;
    } else if run.end == End::Crashed {
        check_disk(&run.errors)?;
    }
    Ok(run.with_counts())
}

/// As large as the memory limit, as on the original judge.
pub fn stack(limits: Limits) -> u64 {
    limits.megabytes.unwrap_or(Limits::USUAL.1).clamp(8, 1024)
}
