//! One running program, held to its limits, and leaving nothing behind.

use std::process::{ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use pruning_checks::judge::{End, Halt};

use super::capture::{BRIEF, Capture};
use super::leftovers::{self, Group, lock};
use super::limits::MEGABYTE;
use super::{Limits, halt, system};

const SAMPLE_EVERY: Duration = Duration::from_millis(5);

/// What a program and its children have used.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub time: Duration,
    pub bytes: u64,
}

pub struct Child {
    group: Arc<Group>,
    meter: system::Meter,
    has_ended: bool,
    pub errors: Capture,
}

/// Why [`Child::wait`] returned.
pub enum Waited<T> {
    Ready(T),
    Ended(End),
}

impl Child {
    pub fn start(mut command: Command) -> Result<(Self, Option<ChildStdin>, ChildStdout), Halt> {
        let name = command.get_program().to_string_lossy().into_owned();
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let group = leftovers::spawn(command).map_err(halt(&format!("cannot start \"{name}\"")))?;
        let mut child = lock(&group);
        let (input, output) = (child.stdin().take(), child.stdout().take().expect("it was piped"));
        let errors = Capture::start(child.stderr().take().expect("it was piped"), BRIEF);
        let meter = system::Meter::new(&**child);
        drop(child);
        Ok((Self { group, meter, has_ended: false, errors }, input, output))
    }

    pub fn time(&self) -> Duration {
        self.meter.sample().time
    }

    /// Waits until the program ends or passes a limit, or until `ready` gives something. That is
    /// called often, and should take the time that it is given. Time counts from `since`.
    pub fn wait<T>(
        &mut self,
        (limits, since): (Limits, Duration),
        cancel: &AtomicBool,
        mut ready: impl FnMut(Duration) -> Option<T>,
    ) -> Result<(Waited<T>, Duration), Halt> {
        let started = Instant::now();
        let (mut used, mut sampled, mut busy) = (Usage::default(), started, started);
        loop {
            // Short runs are noticed at once, and long ones cost little to watch.
            let pause = (started.elapsed() / 32).clamp(Duration::from_micros(100), SAMPLE_EVERY);
            if let Some(value) = ready(pause) {
                return Ok((Waited::Ready(value), used.time));
            }
            // Ask about the program alone: its children may be there for ever.
            let ended = self.meter.try_wait(&mut **lock(&self.group));
            leftovers::hold_if_interrupted();
            let ended = ended.map_err(halt("lost the program"))?;
            self.has_ended = ended.is_some();
            if ended.is_some() || sampled.elapsed() >= SAMPLE_EVERY {
                let now = ended.map_or_else(|| self.meter.sample(), |ended| ended.1);
                let time = now.time.saturating_sub(since);
                sampled = Instant::now();
                busy = if time > used.time { sampled } else { busy };
                used = Usage { time: time.max(used.time), bytes: now.bytes.max(used.bytes) };
            }
            let end = match ended {
                _ if limits.megabytes.is_some_and(|most| used.bytes > most * MEGABYTE) => {
                    End::OutOfMemory
                }
                _ if used.time > limits.time => End::OutOfTime,
                Some((status, _)) => ending(status),
                None if cancel.load(Ordering::Relaxed) => End::Stalled,
                // The clock on the wall: strict with a program that sleeps, and patient with one
                // that shares a busy machine.
                None if busy.elapsed() > 2 * limits.time + Duration::from_secs(1) => End::Stalled,
                None if started.elapsed() > 10 * limits.time + Duration::from_secs(10) => {
                    End::Stalled
                }
                None => continue,
            };
            return Ok((Waited::Ended(end), used.time));
        }
    }

    /// Kills the program, and all that it started.
    pub fn stop(&mut self) {
        let mut group = lock(&self.group);
        group.start_kill().ok();
        if !std::mem::replace(&mut self.has_ended, true) {
            group.inner_mut().kill().ok();
        }
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if !self.has_ended {
            self.stop();
        }
    }
}

fn ending(status: ExitStatus) -> End {
    match system::cause(status) {
        _ if status.success() => End::Finished,
        Some(cause) => End::Crashed(Some(format!("{status}, {cause}"))),
        None => End::Crashed(Some(status.to_string())),
    }
}

pub const BAD_ADDRESS: &str = "an access to memory that is not its own: look for an index out of range, endless recursion, \
    or a function that returns no value";
pub const DIVISION: &str = "a division by zero";
pub const ABORT: &str = "an abort: a failed assertion, an uncaught exception or a damaged heap";
pub const TRAP: &str = "a trap: look for a function that returns no value";
