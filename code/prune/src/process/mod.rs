//! Running programs in processes: held to their limits, confined if need be, and leaving nothing.

mod capture;
mod child;
#[cfg_attr(target_os = "linux", path = "jail/linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "jail/elsewhere.rs")]
mod jail;
mod leftovers;
mod once;
mod server;
#[cfg_attr(unix, path = "system/unix.rs")]
#[cfg_attr(windows, path = "system/windows.rs")]
mod system;

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

use pruning_judge::{Halt, Limits};
use tempfile::TempDir;

pub use jail::{Jail, can_confine};
pub use leftovers::{alive, clean_up, on_interruption_print};
pub use once::{run, run_in};
pub use server::Servers;
pub use system::encoding;

/// For a compiler, or for asking a tool about itself.
pub const TOOL: Limits = Limits { seconds: 120.0, megabytes: Some(4096), output: 1 << 20 };

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn unwritten(error: impl std::fmt::Display) -> Halt {
    Halt(say!("cannot.write", error))
}

/// A full disk makes a compiler or a program fail, and is the fault of neither.
pub fn check_disk(errors: &str) -> Result<(), Halt> {
    let signs = ["No space left on device", "Disk quota exceeded", "not enough space on the disk"];
    signs.iter().find(|sign| errors.contains(*sign)).map_or(Ok(()), |sign| Err(unwritten(sign)))
}

/// A temporary folder that a program is built and run in.
pub struct Folder {
    dir: TempDir,
    /// If there is one, whatever runs here is confined to the folder.
    pub jail: Option<Jail>,
}

impl Folder {
    pub fn new() -> Result<Self, Halt> {
        let root = leftovers::root()?;
        let _alive = alive();
        Ok(Self { dir: TempDir::new_in(root).map_err(unwritten)?, jail: None })
    }

    pub fn path(&self) -> &Path {
        self.dir.path()
    }

    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<PathBuf, Halt> {
        let _alive = alive();
        let path = self.path().join(name);
        let made = fs::create_dir_all(path.parent().expect("it is in the folder"));
        made.and_then(|()| fs::write(&path, bytes)).map_err(unwritten)?;
        Ok(path)
    }

    /// A compiler that runs here, so that the files that it writes go with the folder.
    pub fn tool(&self, program: impl AsRef<OsStr>) -> Command {
        self.command_as(program.as_ref(), true)
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        self.command_as(program.as_ref(), false)
    }

    fn command_as(&self, program: &OsStr, builds: bool) -> Command {
        let mut command = Command::new(program);
        self.jail.iter().for_each(|jail| jail.confine(&mut command, builds));
        command.current_dir(self.path()).env("TMPDIR", self.path());
        command
    }
}
