//! Confining a stranger's program, and its compiler.
//!
//! Landlock lets it write in its own folder alone, and read besides only the system's programs and
//! its language's. What Landlock does not cover is refused by a filter of system calls: sockets of
//! every kind, a file's mode and owner, and leaving the process group by which it is stopped.

#![allow(unsafe_code)]

use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

/// The first that can keep a file from being emptied: Linux 6.2.
const NEEDED: ABI = ABI::V3;

const SYSTEM: &str = "/usr /bin /sbin /lib /lib32 /lib64 /nix/store /proc /sys/devices/system \
    /sys/fs/cgroup /sys/kernel/mm /dev/zero /dev/random /dev/urandom";
const SETTINGS: [&str; 7] =
    ["ld.so", "localtime", "java", "python", "pypy", "clang", "crypto-policies"];

/// All else in the environment may be a secret.
const PASSED_ON: [&str; 4] = ["PATH", "LANG", "LD_LIBRARY_PATH", "LIBRARY_PATH"];

pub struct Jail {
    rules: RulesetCreated,
    /// For a program, and for a compiler, which must make its output executable.
    filters: [BpfProgram; 2],
}

fn ruleset() -> Result<RulesetCreated, RulesetError> {
    let required = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let rules = required.handle_access(AccessFs::from_all(NEEDED))?;
    rules.set_compatibility(CompatLevel::BestEffort).scope(Scope::Signal)?.create()
}

pub fn can_confine() -> bool {
    ruleset().is_ok() && filter(false).is_ok()
}

impl Jail {
    /// It may also read the `tools`, but nothing that is `private`, even within those or the system.
    /// Python's process pools keep their locks in shared memory, and `shares` allows that.
    pub fn new(
        own: &Path,
        tools: &[PathBuf],
        private: &[PathBuf],
        shares: bool,
    ) -> Result<Self, String> {
        let (here, temporary) = (std::env::current_dir().ok(), Some(std::env::temp_dir()));
        let ours = [dirs::home_dir(), here, temporary, dirs::cache_dir()];
        let private = private.iter().cloned().chain(ours.into_iter().flatten());
        let private: Vec<_> = private.filter_map(|path| path.canonicalize().ok()).collect();
        let is_setting = |path: &PathBuf| {
            SETTINGS.iter().any(|it| path.to_string_lossy()["/etc/".len()..].starts_with(it))
        };
        let settings = inside(Path::new("/etc")).into_iter().filter(is_setting);
        let mut waiting: Vec<_> =
            SYSTEM.split(' ').map(PathBuf::from).chain(settings).chain(tools.to_vec()).collect();
        let mut readable = Vec::new();
        while let Some(path) = waiting.pop() {
            let Ok(path) = path.canonicalize() else { continue };
            match private.iter().find(|it| it.starts_with(&path)) {
                None => readable.push(path),
                Some(_) if private.contains(&path) => {}
                Some(_) => waiting.extend(inside(&path).into_iter().filter(|it| !it.is_symlink())),
            }
        }
        let shared = shares.then_some(Path::new("/dev/shm"));
        let writable = [own, Path::new("/dev/null")].into_iter().chain(shared);
        let reads = path_beneath_rules(readable, AccessFs::from_read(NEEDED));
        let writes = path_beneath_rules(writable, AccessFs::from_all(NEEDED));
        let rules = ruleset().and_then(|rules| rules.add_rules(reads)?.add_rules(writes));
        let rules = rules.map_err(|error| error.to_string())?;
        Ok(Self { rules, filters: [filter(false)?, filter(true)?] })
    }

    pub fn confine(&self, command: &mut Command, builds: bool) {
        command
            .env_clear()
            .envs(PASSED_ON.iter().filter_map(|it| Some((it, std::env::var_os(it)?))));
        let (mut rules, filter) =
            (self.rules.try_clone().ok(), self.filters[usize::from(builds)].clone());
        let refused = || io::Error::from(io::ErrorKind::PermissionDenied);
        let enter = move || {
            rules.take().ok_or_else(refused)?.restrict_self().map_err(|_| refused())?;
            seccompiler::apply_filter(&filter).map_err(|_| refused())
        };
        // SAFETY: it makes system calls with what was prepared before the fork, and takes no lock.
        unsafe { command.pre_exec(enter) };
    }
}

fn inside(folder: &Path) -> Vec<PathBuf> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

fn filter(builds: bool) -> Result<BpfProgram, String> {
    use libc::*;
    const FCHMODAT2: c_long = 452;
    let mut refused =
        vec![SYS_socket, SYS_io_uring_setup, SYS_setsid, SYS_setpgid, SYS_fchownat, SYS_fchown];
    let mut modes =
        vec![SYS_fchmodat, SYS_fchmod, FCHMODAT2, SYS_utimensat, SYS_setxattr, SYS_lsetxattr];
    #[cfg(target_arch = "x86_64")]
    {
        refused.extend([SYS_chown, SYS_lchown]);
        modes.extend([SYS_chmod, SYS_utime, SYS_utimes]);
    }
    refused.extend(modes.drain(..).filter(|_| !builds));
    let rules = refused.into_iter().map(|call| (call, Vec::new())).collect();
    let build = || {
        let (refuse, processor) =
            (SeccompAction::Errno(EPERM as u32), std::env::consts::ARCH.try_into()?);
        BpfProgram::try_from(SeccompFilter::new(rules, SeccompAction::Allow, refuse, processor)?)
    };
    build().map_err(|error| error.to_string())
}
