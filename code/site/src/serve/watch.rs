//! Notices edits. A few hundred files are cheap to poll, and polling works on every file system.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

const WATCHED: [&str; 4] = ["book", "book.toml", "code", "Cargo.toml"];
const IGNORED: [&str; 3] = ["node_modules", "target", "__pycache__"];
const PAUSE: Duration = Duration::from_millis(300);

type Snapshot = BTreeMap<PathBuf, SystemTime>;

pub struct Watcher {
    root: PathBuf,
    seen: Snapshot,
}

impl Watcher {
    pub fn new(root: &Path) -> Self {
        Self { root: root.into(), seen: snapshot(root) }
    }

    /// Waits until files have been changed, added or removed, and lists them.
    pub fn wait(&mut self) -> Vec<PathBuf> {
        loop {
            std::thread::sleep(PAUSE);
            let now = snapshot(&self.root);
            let paths = now.keys().chain(self.seen.keys().filter(|path| !now.contains_key(*path)));
            let changed: Vec<_> =
                paths.filter(|path| now.get(*path) != self.seen.get(*path)).cloned().collect();
            self.seen = now;
            if !changed.is_empty() {
                return changed;
            }
        }
    }
}

fn snapshot(root: &Path) -> Snapshot {
    let mut files = Snapshot::new();
    let mut pending: Vec<PathBuf> = WATCHED.iter().map(|name| root.join(name)).collect();
    while let Some(path) = pending.pop() {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with('.') || name.ends_with('~') || IGNORED.contains(&&*name) {
            continue;
        }
        let Ok(metadata) = path.symlink_metadata() else { continue };
        if metadata.is_dir() {
            pending
                .extend(path.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()));
        } else if let Ok(time) = metadata.modified() {
            files.insert(path, time);
        }
    }
    files
}
