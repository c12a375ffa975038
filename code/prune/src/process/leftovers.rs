//! The processes and folders that must not outlive `prune`, even if it is interrupted or killed.
//!
//! Each program runs in a process group of its own, which Ctrl-C does not reach, and all folders lie
//! in one. A [`Janitor`] ends the first and removes the second when `prune` is gone.

use std::path::PathBuf;
use std::sync::{Mutex, OnceLock, RwLock, RwLockReadGuard};

use pruning_judge::Halt;

use super::system::{self, Janitor};
use super::{lock, unwritten};
use crate::exit::tell;

/// The exit status that shells use for Ctrl-C.
const INTERRUPTED: i32 = 130;

static JANITOR: Mutex<Option<Janitor>> = Mutex::new(None);
static LAST_WORDS: Mutex<Option<String>> = Mutex::new(None);

/// An interruption takes this for good, so that no program starts, and no verdict is given on one
/// that it killed.
static ALIVE: RwLock<()> = RwLock::new(());

/// Never returns once an interruption has come.
pub fn alive() -> Option<RwLockReadGuard<'static, ()>> {
    ALIVE.read().ok()
}

/// The folder that holds all the others.
pub fn root() -> Result<PathBuf, Halt> {
    static ROOT: OnceLock<Result<PathBuf, Halt>> = OnceLock::new();
    let start = || {
        system::on_interruption(interrupted).map_err(unwritten)?;
        let _alive = alive();
        let root = tempfile::TempDir::with_prefix("prune-").map_err(unwritten)?.keep();
        *lock(&JANITOR) = Some(Janitor::start(&root).map_err(unwritten)?);
        Ok(root)
    };
    ROOT.get_or_init(start).clone()
}

/// Tells the janitor that a program has started, or has been stopped.
pub fn note(process: u32, is_running: bool) {
    lock(&JANITOR).iter_mut().for_each(|janitor| janitor.note(process, is_running));
}

pub fn on_interruption_print(line: String) {
    *lock(&LAST_WORDS) = Some(line);
}

pub fn clean_up() {
    lock(&JANITOR).take().into_iter().for_each(Janitor::finish);
}

fn interrupted() {
    let _for_good = ALIVE.write();
    clean_up();
    if let Some(line) = lock(&LAST_WORDS).take() {
        std::io::Write::write_all(&mut std::io::stdout(), (line + "\n").as_bytes()).ok();
    }
    tell(format_args!("\n{}", say!("interrupted")));
    std::process::exit(INTERRUPTED);
}
