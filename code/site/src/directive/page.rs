//! What a directive knows about the place where it stands.

use std::cell::Cell;
use std::collections::HashSet;
use std::path::Path;
use std::sync::Mutex;

use anyhow::{Context, Result};
use pruning_search::words::Lang;

use crate::results::Results;

/// What the pages of one edition share while they are expanded.
pub struct Edition<'a> {
    /// The project's folder.
    pub root: &'a Path,
    pub lang: Lang,
    /// A later build will follow, so the slow directives are left out.
    pub hasty: bool,
    /// The labs' WebAssembly is part of this build.
    pub labs: bool,
    /// The build adds files of its own. Stock mdBook adds none.
    pub assets: bool,
    pub results: &'a Results,
    /// The IDs that exercises have taken.
    pub exercise_ids: Mutex<HashSet<String>>,
}

impl<'a> Edition<'a> {
    /// An edition with no labs and no assets.
    pub fn new(root: &'a Path, lang: Lang, results: &'a Results) -> Self {
        let exercise_ids = Mutex::default();
        Self { root, lang, hasty: false, labs: false, assets: false, results, exercise_ids }
    }

    /// The page at `path`, such as `part/page.md`.
    pub fn page(&'a self, path: &'a str) -> Page<'a> {
        Page { edition: self, path, exercises: Cell::new(0) }
    }

    /// The text of a file, by its path from the project's folder.
    pub fn read(&self, path: &str) -> Result<String> {
        std::fs::read_to_string(self.root.join(path)).with_context(|| format!("cannot read {path}"))
    }
}

/// One page of an [`Edition`].
pub struct Page<'a> {
    edition: &'a Edition<'a>,
    /// Its path in the edition's folder, with `/` between the parts.
    pub path: &'a str,
    /// How many it has had so far.
    pub exercises: Cell<usize>,
}

impl Page<'_> {
    /// The way from this page to its edition's first page: `""`, `"../"` and so on.
    pub fn to_root(&self) -> String {
        "../".repeat(self.path.matches('/').count())
    }

    /// Its path from the project's folder.
    pub fn source(&self) -> String {
        format!("book/{}/{}", self.lang.code(), self.path)
    }
}

impl<'a> std::ops::Deref for Page<'a> {
    type Target = Edition<'a>;

    fn deref(&self) -> &Self::Target {
        self.edition
    }
}
