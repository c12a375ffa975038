//! The processes and folders that must not outlive `prune`, even if it is interrupted.
//!
//! Each program runs in a process group of its own (on Windows, a job object), which is killed as a
//! whole. Ctrl-C does not reach that group, so the handler looks here.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError, RwLock, Weak};
use std::{fs, io};

use process_wrap::std::{ChildWrapper, CommandWrap};
use pruning_checks::judge::Halt;
use tempfile::TempDir;

use super::{halt, system};
use crate::exit::tell;

/// The exit status that shells use for Ctrl-C.
const INTERRUPTED: i32 = 130;

pub type Group = Mutex<Box<dyn ChildWrapper>>;

static GROUPS: Mutex<Vec<Weak<Group>>> = Mutex::new(Vec::new());
static FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// The handler takes this for good, so that no program starts, and no verdict is given on one that
/// it killed.
static ALIVE: RwLock<()> = RwLock::new(());

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Never returns once an interruption has come.
pub fn hold_if_interrupted() {
    drop(ALIVE.read());
}

pub fn spawn(command: Command) -> io::Result<Arc<Group>> {
    watch();
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);

    let _alive = ALIVE.read();
    let group = Arc::new(Mutex::new(command.spawn()?));
    let mut groups = lock(&GROUPS);
    groups.retain(|group| group.strong_count() > 0);
    groups.push(Arc::downgrade(&group));
    Ok(group)
}

/// A temporary folder.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Result<Self, Halt> {
        watch();
        let _alive = ALIVE.read();
        let folder =
            TempDir::with_prefix("prune-").map_err(halt("cannot make a temporary folder"))?;
        lock(&FOLDERS).push(folder.path().to_owned());
        Ok(Self(folder))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf, Halt> {
        let path = self.path().join(name);
        let written = fs::create_dir_all(path.parent().expect("it is in the folder"));
        written
            .and_then(|()| fs::write(&path, text))
            .map_err(halt("cannot write a temporary file"))?;
        Ok(path)
    }

    /// A command that runs here, so that the files that it writes go with the folder.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path());
        command
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        lock(&FOLDERS).retain(|path| path != self.0.path());
    }
}

fn watch() {
    static WATCHING: Once = Once::new();
    WATCHING.call_once(|| {
        if let Err(error) = system::on_interruption(clean_up) {
            tell(format_args!("note: cannot watch for Ctrl-C: {error}"));
        }
    });
}

fn clean_up() {
    let _for_good = ALIVE.write();
    for group in lock(&GROUPS).iter().filter_map(Weak::upgrade) {
        let mut group = lock(&group);
        // These fail only if there is nothing left to kill. The second reaches a program that has
        // left its own group.
        group.start_kill().ok();
        group.inner_mut().kill().ok();
    }
    for folder in lock(&FOLDERS).iter() {
        fs::remove_dir_all(folder).ok();
    }
    tell("\ninterrupted");
    std::process::exit(INTERRUPTED);
}
