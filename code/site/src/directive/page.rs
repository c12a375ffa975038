//! What a directive knows about the place where it stands.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};

use crate::results::Results;
use pruning_search::words::Lang;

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
    /// Shared between editions, so that each search is run once.
    pub results: Arc<Results>,
    claimed: RefCell<HashSet<String>>,
    ids: Cell<usize>,
}

impl<'a> Edition<'a> {
    /// An edition with no labs and no assets.
    pub fn new(root: &'a Path, lang: Lang) -> Self {
        Self {
            root,
            lang,
            hasty: false,
            labs: false,
            assets: false,
            results: Arc::new(Results::new(root)),
            claimed: RefCell::default(),
            ids: Cell::default(),
        }
    }

    /// The page at `path`, such as `part/page.md`.
    pub fn page(&'a self, path: &'a str) -> Page<'a> {
        Page { edition: self, path, seen: RefCell::default() }
    }

    /// True the first time that `key` is claimed in this edition.
    pub fn claim(&self, key: &str) -> bool {
        self.claimed.borrow_mut().insert(key.into())
    }

    /// A new element ID. It is unique in the edition, since the print page holds all of it.
    pub fn id(&self, prefix: &str) -> String {
        self.ids.set(self.ids.get() + 1);
        format!("{prefix}-{}", self.ids.get())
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
    seen: RefCell<HashSet<String>>,
}

impl Page<'_> {
    /// The way from this page to its edition's first page: `""`, `"../"` and so on.
    pub fn to_root(&self) -> String {
        "../".repeat(self.path.matches('/').count())
    }

    /// True the first time that `key` is asked about on this page.
    pub fn once(&self, key: &str) -> bool {
        self.seen.borrow_mut().insert(key.into())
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
