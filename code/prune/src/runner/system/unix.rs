//! Signals, and what a process has used, on Linux and macOS.

#![allow(unsafe_code)]

use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

use process_wrap::std::ChildWrapper;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use super::child::{ABORT, BAD_ADDRESS, DIVISION, TRAP, Usage};

pub fn on_interruption(handler: fn()) -> io::Result<()> {
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || signals.forever().for_each(|_| handler()));
    Ok(())
}

/// What a program writes in, unless it is told otherwise.
pub fn encoding() -> &'static encoding_rs::Encoding {
    encoding_rs::UTF_8
}

pub fn cause(status: ExitStatus) -> Option<&'static str> {
    match status.signal()? {
        libc::SIGSEGV | libc::SIGBUS => Some(BAD_ADDRESS),
        libc::SIGFPE => Some(DIVISION),
        libc::SIGABRT => Some(ABORT),
        libc::SIGILL | libc::SIGTRAP => Some(TRAP),
        _ => None,
    }
}

pub struct Meter(libc::pid_t);

impl Meter {
    pub fn new(child: &dyn ChildWrapper) -> Self {
        Self(child.id() as libc::pid_t)
    }

    pub fn sample(&self) -> Usage {
        family(self.0)
    }

    pub fn try_wait(&self, _: &mut dyn ChildWrapper) -> io::Result<Option<(ExitStatus, Usage)>> {
        let mut status = 0;
        // SAFETY: `rusage` is plain numbers, and both calls write only to what they are given.
        let (mut its, mut ours): (libc::rusage, libc::rusage) = unsafe { std::mem::zeroed() };
        match unsafe { libc::wait4(self.0, &mut status, libc::WNOHANG, &mut its) } {
            0 => return Ok(None),
            -1 => return Err(io::Error::last_os_error()),
            _ => unsafe { libc::getrusage(libc::RUSAGE_SELF, &mut ours) },
        };
        let time = |of: libc::timeval| Duration::new(of.tv_sec as u64, of.tv_usec as u32 * 1000);
        let bytes = match its.ru_maxrss as u64 {
            bytes if cfg!(target_os = "macos") => bytes,
            // Linux starts a child's peak at its parent's, so only a higher one is the child's own.
            kilobytes if its.ru_maxrss > ours.ru_maxrss => kilobytes << 10,
            _ => 0,
        };
        let usage = Usage { time: time(its.ru_utime) + time(its.ru_stime), bytes };
        Ok(Some((ExitStatus::from_raw(status), usage)))
    }
}

/// A live process and its descendants: their time together, and the memory of the largest.
fn family(process: libc::pid_t) -> Usage {
    let own = own(process).unwrap_or_default();
    let children = std::fs::read_to_string(format!("/proc/{process}/task/{process}/children"));
    let children = children.unwrap_or_default();
    let children = children.split_whitespace().filter_map(|child| child.parse().ok());
    children.map(family).fold(own, |sum, child| Usage {
        time: sum.time + child.time,
        bytes: sum.bytes.max(child.bytes),
    })
}

#[cfg(not(target_os = "macos"))]
fn own(process: libc::pid_t) -> Option<Usage> {
    let stat = std::fs::read(format!("/proc/{process}/stat")).ok()?;
    // The second field is the program's name, in brackets, and may hold anything.
    let after_name = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
    let fields: Vec<&str> = after_name.split_whitespace().collect();
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    // SAFETY: `sysconf` takes a number and gives one.
    let [tick, page] =
        [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE].map(|of| unsafe { libc::sysconf(of) });
    let ticks: u64 = (14..=17).map(field).sum::<Option<u64>>()?;
    Some(Usage { time: Duration::from_secs(ticks) / tick as u32, bytes: field(24)? * page as u64 })
}

#[cfg(target_os = "macos")]
#[allow(deprecated, reason = "libc would have us take a crate for one call")]
fn own(process: libc::pid_t) -> Option<Usage> {
    // SAFETY: both structures are plain numbers, of the kinds that the calls are asked to fill.
    let (mut used, mut unit): (libc::rusage_info_v2, libc::mach_timebase_info) =
        unsafe { std::mem::zeroed() };
    let failed = unsafe {
        libc::proc_pid_rusage(process, libc::RUSAGE_INFO_V2, (&raw mut used).cast()) != 0
            || libc::mach_timebase_info(&mut unit) != 0
    };
    let ticks = Duration::from_nanos(used.ri_user_time + used.ri_system_time);
    (!failed).then(|| Usage { time: ticks * unit.numer / unit.denom, bytes: used.ri_resident_size })
}
