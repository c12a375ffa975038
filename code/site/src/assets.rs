//! The place where a build adds its own files to what mdBook renders.

use std::path::Path;

use anyhow::{Context, Result};

/// A folder of the site.
pub struct Output<'a>(pub &'a Path);

impl Output<'_> {
    /// Writes a file at `path` in the folder.
    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) -> Result<()> {
        let path = self.0.join(path);
        std::fs::create_dir_all(path.parent().unwrap_or(self.0))
            .and_then(|()| std::fs::write(&path, bytes))
            .with_context(|| format!("cannot write {}", path.display()))
    }

    pub fn copy(&self, path: &str, from: &Path) -> Result<()> {
        let bytes = std::fs::read(from).with_context(|| format!("cannot read {}", from.display()));
        self.write(path, bytes?)
    }
}
