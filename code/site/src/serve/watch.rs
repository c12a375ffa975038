//! Notices edits, by looking twice a second. That also works where a system sends no events.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use walkdir::{DirEntry, WalkDir};

const WATCHED: [&str; 4] = ["book", "book.toml", "code", "Cargo.toml"];
const IGNORED: [&str; 3] = ["node_modules", "target", "__pycache__"];

/// Each file, by its path from `root`, with the time of its last change.
pub fn sources(root: &Path) -> BTreeSet<(PathBuf, SystemTime)> {
    let is_source = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        !(name.starts_with('.') || name.ends_with('~') || IGNORED.contains(&&*name))
    };
    let walk = |name| WalkDir::new(root.join(name)).into_iter().filter_entry(is_source).flatten();
    let dated = |file: DirEntry| {
        let changed = file.metadata().ok().filter(|it| !it.is_dir())?.modified().ok()?;
        Some((file.path().strip_prefix(root).ok()?.into(), changed))
    };
    WATCHED.into_iter().flat_map(walk).filter_map(dated).collect()
}

/// Waits until files differ from those `seen`, and lists them.
pub fn wait(root: &Path, seen: &mut BTreeSet<(PathBuf, SystemTime)>) -> Vec<PathBuf> {
    loop {
        std::thread::sleep(Duration::from_millis(500));
        let before = std::mem::replace(seen, sources(root));
        if before != *seen {
            return before.symmetric_difference(seen).map(|(path, _)| path.clone()).collect();
        }
    }
}
