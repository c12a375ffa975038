//! Running the user's program once, and leaving nothing of it behind.
//!
//! It runs in a process group of its own (on Windows, a job object), which is killed as a whole.

use std::io::{self, Seek, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::capture::Capture;
use super::command;
use crate::exit::{Failure, tell};

const POLL: Duration = Duration::from_micros(500);

/// The exit status that shells use for Ctrl-C.
const INTERRUPTED: i32 = 130;

type Child = Box<dyn ChildWrapper>;

/// The one program that is running. Ctrl-C does not reach its group, so the handler looks here.
static RUNNING: Mutex<Option<Child>> = Mutex::new(None);

pub struct Program {
    command: String,
    pub limit: Duration,
}

pub struct Run {
    pub end: End,
    pub time: Duration,
    pub stdout: String,
    pub stderr: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Exited(ExitStatus),
    OutOfTime,
    /// Stopped for writing far more than an answer.
    Flooded,
}

impl Program {
    /// Also takes over Ctrl-C and requests to terminate, so call it once.
    pub fn new(command: &str, limit: Duration) -> Result<Self, Failure> {
        command::parse(command).map_err(Failure::usage)?;
        let interrupt = || {
            // The lock is held to the end, so that no other program can start.
            let mut running = running();
            stop(&mut running);
            tell("\ninterrupted");
            std::process::exit(INTERRUPTED);
        };
        ctrlc::set_handler(interrupt)
            .map_err(|error| Failure::usage(format!("cannot watch for Ctrl-C: {error}")))?;
        Ok(Self { command: command.to_owned(), limit })
    }

    pub fn run(&self, input: &str) -> Result<Run, Failure> {
        let (stdout, stderr) = self.start(input)?;
        let started = Instant::now();
        let end = loop {
            // Ask about the program alone: its children may be there for ever.
            let exited = running().as_mut().map_or(Ok(None), |child| child.inner_mut().try_wait());
            match exited {
                _ if started.elapsed() > self.limit => break Ok(End::OutOfTime),
                Ok(Some(status)) => break Ok(End::Exited(status)),
                Ok(None) if stdout.is_flooded() => break Ok(End::Flooded),
                Ok(None) => thread::sleep(POLL),
                Err(error) => break Err(Failure::usage(format!("lost the program: {error}"))),
            }
        };
        let time = started.elapsed();
        stop(&mut running());
        let (printed, said) = (stdout.finish(), stderr.finish());
        let end = if stdout.is_flooded() { End::Flooded } else { end? };
        Ok(Run { end, time, stdout: printed, stderr: said })
    }

    fn start(&self, input: &str) -> Result<(Capture, Capture), Failure> {
        let input = as_file(input).map_err(|error| {
            Failure::usage(format!("cannot write the input to a temporary file: {error}"))
        })?;
        let mut command = command::parse(&self.command).map_err(Failure::usage)?;
        command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
        let name = command.get_program().to_string_lossy().into_owned();

        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        let mut running = running();
        let child = running.insert(command.spawn().map_err(|error| {
            Failure::usage(format!(
                "cannot start {name:?}: {error}\n\
                 Give the whole command, such as -c \"python3 mine.py\" or -c ./mine"
            ))
        })?);
        let stdout = child.stdout().take().expect("it was piped");
        let stderr = child.stderr().take().expect("it was piped");
        Ok((Capture::start(stdout), Capture::start(stderr)))
    }
}

/// A file, as on a judge, and not a pipe: a program may map it, or never read it.
fn as_file(input: &str) -> io::Result<std::fs::File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    Ok(file)
}

fn running() -> MutexGuard<'static, Option<Child>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

fn stop(running: &mut Option<Child>) {
    if let Some(mut child) = running.take() {
        // These fail only if there is nothing left to kill. The second reaches a program that has
        // left its own group.
        child.start_kill().ok();
        child.inner_mut().kill().ok();
    }
}
