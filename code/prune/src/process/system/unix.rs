//! Signals, process groups, and what a process has used, on Linux and macOS.

#![allow(unsafe_code)]

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Mutex;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use super::child::Usage;

pub fn on_interruption(handler: fn()) -> io::Result<()> {
    let is_ignored = |signal| {
        // SAFETY: `sigaction` is plain numbers, and with no new action the call only fills it in.
        let mut old: libc::sigaction = unsafe { std::mem::zeroed() };
        unsafe { libc::sigaction(signal, std::ptr::null(), &mut old) };
        old.sa_sigaction == libc::SIG_IGN
    };
    // `nohup` asks for the first to be ignored.
    let heeded = [SIGHUP, SIGINT, SIGQUIT, SIGTERM]
        .into_iter()
        .filter(|&it| it != SIGHUP || !is_ignored(it));
    let mut signals = signal_hook::iterator::Signals::new(heeded)?;
    std::thread::spawn(move || signals.forever().for_each(|_| handler()));
    Ok(())
}

/// What a program writes in, unless it is told otherwise.
pub fn encoding() -> &'static encoding_rs::Encoding {
    encoding_rs::UTF_8
}

pub fn cause(status: ExitStatus) -> Option<&'static str> {
    match status.signal()? {
        libc::SIGSEGV | libc::SIGBUS => Some("address"),
        libc::SIGFPE => Some("division"),
        libc::SIGABRT => Some("abort"),
        libc::SIGILL | libc::SIGTRAP => Some("trap"),
        _ => None,
    }
}

/// A shell that is told which groups are running, and acts on the last list when its input ends.
pub struct Janitor {
    shell: Child,
    groups: BTreeSet<u32>,
}

impl Janitor {
    pub fn start(root: &Path) -> io::Result<Self> {
        const SCRIPT: &str = r#"while read -r line; do groups=$line; done
            for group in $groups; do kill -s KILL -- "-$group" "$group"; done
            command -p rm -rf -- "$0""#;
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", SCRIPT]).arg(root).current_dir("/").process_group(0);
        let shell =
            shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        Ok(Self { shell, groups: BTreeSet::new() })
    }

    pub fn note(&mut self, group: u32, is_running: bool) {
        if if is_running { self.groups.insert(group) } else { self.groups.remove(&group) } {
            let line: String = self.groups.iter().map(|group| format!("{group} ")).collect();
            self.shell.stdin.as_ref().map(|mut pipe| pipe.write_all((line + "\n").as_bytes()));
        }
    }

    pub fn finish(mut self) {
        self.shell.wait().ok();
    }
}

/// A program, and all that it starts.
pub struct Group {
    pub child: Child,
    has_ended: bool,
    is_killed: bool,
}

impl Group {
    pub fn start(mut command: Command, stack: u64) -> io::Result<Self> {
        static STARTING: Mutex<()> = Mutex::new(());
        // SAFETY: the calls take no lock, and write only to what they are given.
        let limit = move || unsafe {
            let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
            libc::setrlimit(libc::RLIMIT_CORE, &limit);
            libc::getrlimit(libc::RLIMIT_STACK, &mut limit);
            limit.rlim_cur = limit.rlim_max.min(stack << 20);
            libc::setrlimit(libc::RLIMIT_STACK, &limit);
            Ok(())
        };
        // A fork copies our page tables, which takes longer than a small case. So on Linux a child
        // inherits its limits from us. macOS lets only a main thread change its stack's.
        let _alone = super::lock(&STARTING);
        if cfg!(target_os = "linux") {
            limit()?;
        } else {
            // SAFETY: as above.
            unsafe { command.pre_exec(limit) };
        }
        Ok(Self { child: command.process_group(0).spawn()?, has_ended: false, is_killed: false })
    }

    fn id(&self) -> libc::pid_t {
        self.child.id() as libc::pid_t
    }

    pub fn kill(&mut self) {
        if !std::mem::replace(&mut self.is_killed, true) {
            // SAFETY: it takes two numbers.
            unsafe { libc::killpg(self.id(), libc::SIGKILL) };
            // This reaches a program that has left its own group.
            if !self.has_ended && self.child.kill().is_ok() {
                self.child.wait().ok();
            }
        }
    }

    pub fn sample(&self) -> Usage {
        family(self.id())
    }

    pub fn try_wait(&mut self) -> io::Result<Option<(ExitStatus, Usage)>> {
        let mut status = 0;
        // SAFETY: `rusage` is plain numbers, and both calls write only to what they are given.
        let (mut its, mut ours): (libc::rusage, libc::rusage) = unsafe { std::mem::zeroed() };
        match unsafe { libc::wait4(self.id(), &mut status, libc::WNOHANG, &mut its) } {
            0 => return Ok(None),
            -1 => return Err(io::Error::last_os_error()),
            _ => unsafe { libc::getrusage(libc::RUSAGE_SELF, &mut ours) },
        };
        self.has_ended = true;
        let seconds = |of: libc::timeval| of.tv_sec as f64 + of.tv_usec as f64 / 1e6;
        let bytes = match its.ru_maxrss as u64 {
            bytes if cfg!(target_os = "macos") => bytes,
            // Linux starts a child's peak at its parent's, so only a higher one is the child's own.
            kilobytes if its.ru_maxrss > ours.ru_maxrss => kilobytes << 10,
            _ => 0,
        };
        let usage = Usage { seconds: seconds(its.ru_utime) + seconds(its.ru_stime), bytes };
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
        seconds: sum.seconds + child.seconds,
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
    Some(Usage { seconds: ticks as f64 / tick as f64, bytes: field(24)? * page as u64 })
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
    let ticks = (used.ri_user_time + used.ri_system_time) as f64 / 1e9;
    (!failed).then(|| Usage {
        seconds: ticks * f64::from(unit.numer) / f64::from(unit.denom),
        bytes: used.ri_resident_size,
    })
}
