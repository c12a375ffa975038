//! One running program, held to its limits.

use std::process::{ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use pruning_judge::{End, Halt, Limits, Run};

use super::capture::Capture;
use super::leftovers;
use super::system::{self, Group};

const SAMPLE_EVERY: Duration = Duration::from_millis(5);

/// A run that nobody wants is given this long to end by itself, which spares a server.
const PATIENCE: Duration = Duration::from_millis(50);

/// What a program and its children have used.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub seconds: f64,
    pub bytes: u64,
}

pub struct Child {
    group: Group,
    pub errors: Capture,
}

impl Child {
    /// It gets a stack of this many megabytes, where the system leaves that to us.
    pub fn start(
        mut command: Command,
        stack: u64,
    ) -> Result<(Self, Option<ChildStdin>, ChildStdout), Halt> {
        let name = command.get_program().to_string_lossy().into_owned();
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        leftovers::root()?;
        let _alive = leftovers::alive();
        let mut group = Group::start(command, stack)
            .map_err(|error| Halt(say!("cannot.start", name, error)))?;
        leftovers::note(group.child.id(), true);
        let (input, output) =
            (group.child.stdin.take(), group.child.stdout.take().expect("it was piped"));
        let errors =
            Capture::start(group.child.stderr.take().expect("it was piped"), Limits::BRIEF);
        Ok((Self { group, errors }, input, output))
    }

    pub fn seconds(&self) -> f64 {
        self.group.sample().seconds
    }

    /// Waits until `ready` makes something of the `news`, or else the program ends or passes a limit.
    /// Time counts from `since`.
    pub fn wait<N, T>(
        &mut self,
        (limits, since): (Limits, f64),
        cancel: Option<&AtomicBool>,
        (news, ready): (&Receiver<N>, impl Fn(Option<N>) -> Option<T>),
    ) -> Result<Result<T, Run>, Halt> {
        let started = Instant::now();
        let (mut used, mut sampled, mut busy) = (Usage::default(), started, started);
        let most = limits.megabytes.map_or(u64::MAX, |megabytes| megabytes << 20);
        loop {
            let latest = news.recv_timeout(SAMPLE_EVERY);
            if let Err(RecvTimeoutError::Disconnected) = latest {
                // It has closed its output, and is most likely about to end.
                std::thread::sleep((started.elapsed() / 16).min(SAMPLE_EVERY));
            }
            if let Some(value) = ready(latest.ok()) {
                return Ok(Ok(value));
            }
            // Ask about the program alone: its children may be there for ever.
            let ended = self.group.try_wait().map_err(|error| Halt(error.to_string()))?;
            drop(leftovers::alive());
            if ended.is_some() || sampled.elapsed() >= SAMPLE_EVERY {
                let now = ended.map_or_else(|| self.group.sample(), |ended| ended.1);
                sampled = Instant::now();
                busy = if now.seconds - since > used.seconds { sampled } else { busy };
                used.seconds = used.seconds.max(now.seconds - since);
                used.bytes = used.bytes.max(now.bytes);
            }
            let is_cancelled = cancel.is_some_and(|it| it.load(Ordering::Relaxed));
            let mut run = Run { seconds: used.seconds, read_input: true, ..Run::default() };
            run.end = match ended {
                _ if used.seconds > limits.seconds => End::OutOfTime,
                // A stack that overflows has just filled the memory, and that is a crash.
                Some((status, _)) if !status.success() => {
                    (run.status, run.how) = (status.code(), Some(words_for(status)));
                    End::Crashed
                }
                Some(_) if used.bytes > most => End::OutOfMemory,
                Some(_) => End::Finished,
                None if used.bytes > most.saturating_add(most / 8) => End::OutOfMemory,
                None if is_cancelled && started.elapsed() > PATIENCE => End::Stalled,
                // The clock on the wall: strict with a program that sleeps, and patient with one
                // that shares a busy machine.
                None if busy.elapsed().as_secs_f64() > 2.0 * limits.seconds + 1.0 => End::Stalled,
                None if started.elapsed().as_secs_f64() > 10.0 * limits.seconds + 10.0 => {
                    End::Stalled
                }
                None => continue,
            };
            return Ok(Err(run));
        }
    }

    /// Kills the program, and all that it started.
    pub fn stop(&mut self) {
        self.group.kill();
        leftovers::note(self.group.child.id(), false);
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.stop();
    }
}

fn words_for(status: ExitStatus) -> String {
    match system::cause(status) {
        Some(cause) => format!("{status}, {}", say!(format!("cause.{cause}"))),
        None => status.to_string(),
    }
}
