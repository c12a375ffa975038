//! The user's cache folder: a folder for each program, by a hash of all that it depends on.
//!
//! It is only ever a saving, so a failure to read or write it is no error.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, io};

/// Past this, the programs that have gone unused for longest are removed.
const MOST_BYTES: u64 = 512 << 20;

const USED: &str = "used";

static HAS_GROWN: AtomicBool = AtomicBool::new(false);

fn root() -> Option<PathBuf> {
    Some(dirs::cache_dir()?.join("prune"))
}

pub fn name(key: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

pub fn place(key: impl Hash) -> Option<PathBuf> {
    let place = root()?.join(name(key));
    fs::create_dir_all(&place).and_then(|()| fs::write(place.join(USED), "1")).ok().map(|()| place)
}

/// Whole or not at all, since another `prune` may be reading.
pub fn keep(path: &Path, bytes: &[u8]) {
    HAS_GROWN.store(true, Ordering::Relaxed);
    let write = || {
        let mut file = tempfile::NamedTempFile::new_in(path.with_file_name(""))?;
        io::Write::write_all(&mut file, bytes)?;
        io::Result::Ok(file.persist(path)?)
    };
    write().ok();
}

pub fn keep_folder(from: &Path, to: &Path) {
    HAS_GROWN.store(true, Ordering::Relaxed);
    let aside = tempfile::tempdir_in(to.with_file_name(""));
    aside
        .and_then(|aside| copy(from, aside.path()).and_then(|()| fs::rename(aside.path(), to)))
        .ok();
}

pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    for entry in walkdir::WalkDir::new(from) {
        let entry = entry?;
        let copy = to.join(entry.path().strip_prefix(from).map_err(io::Error::other)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(copy)?;
        } else {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}

pub fn trim() {
    root().filter(|_| HAS_GROWN.load(Ordering::Relaxed)).inspect(|root| trim_to(root, MOST_BYTES));
}

fn trim_to(root: &Path, mut room: u64) {
    let mut places: Vec<_> =
        root.read_dir().into_iter().flatten().flatten().map(|it| it.path()).collect();
    places.sort_by_cached_key(|it| {
        std::cmp::Reverse(it.join(USED).metadata().and_then(|it| it.modified()).ok())
    });
    for place in places {
        let files =
            walkdir::WalkDir::new(&place).into_iter().flatten().filter_map(|it| it.metadata().ok());
        match room.checked_sub(files.map(|it| it.len().next_multiple_of(4096)).sum()) {
            Some(left) => room = left,
            None => drop(fs::remove_dir_all(place)),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, SystemTime};

    use super::*;

    #[test]
    fn what_has_gone_unused_for_longest_makes_room() {
        let root = tempfile::tempdir().unwrap();
        for (name, age) in [("old", 30), ("new", 10), ("middle", 20)] {
            fs::create_dir(root.path().join(name)).unwrap();
            let file = fs::File::create(root.path().join(name).join(USED)).unwrap();
            file.set_len(1 << 20).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(age)).unwrap();
        }
        trim_to(root.path(), 5 << 19);
        assert_eq!(
            ["old", "middle", "new"].map(|it| root.path().join(it).exists()),
            [false, true, true]
        );
    }
}
