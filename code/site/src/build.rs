//! Builds the static site.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use mdbook_driver::MDBook;
use mdbook_preprocessor::book::Book;
use mdbook_preprocessor::config::Config;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};

use crate::assets::{self, Output};
use crate::directive::Edition;
use crate::lang::Lang;
use crate::preprocess::{expand_book, report};

/// One build of the site.
pub struct Build {
    /// The project's folder.
    pub root: PathBuf,
    /// Each edition goes into a folder of its own in here.
    pub out: PathBuf,
    pub langs: Vec<Lang>,
    /// The labs' WebAssembly file. Without it, static figures stand in their place.
    pub wasm: Option<PathBuf>,
    /// Mistakes in pages are only warnings.
    pub draft: bool,
}

/// The nearest folder with a `book.toml`, from the working directory upwards.
pub fn find_root() -> Result<PathBuf> {
    let here = std::env::current_dir()?;
    let root = here.ancestors().find(|folder| folder.join("book.toml").is_file());
    Ok(root.context("no book.toml here or above; run this in the project's folder")?.into())
}

/// Loads an edition's pages, with `book.toml` adapted to its language.
pub fn load(root: &Path, lang: Lang) -> Result<MDBook> {
    let mut config = Config::from_disk(root.join("book.toml"))?;
    let code = lang.code();
    config.book.language = Some(code.into());
    config.book.src = Path::new("book").join(code);
    let own = |key| config.get::<String>(&format!("preprocessor.pruning.{code}.{key}"));
    let (title, description) = (own("title")?, own("description")?);
    config.book.title = title.or(config.book.title);
    config.book.description = description.or(config.book.description);
    MDBook::load_with_config(root, config)
}

impl Build {
    pub fn run(&self) -> Result<()> {
        self.langs.iter().try_for_each(|&lang| self.edition(lang))
    }

    fn edition(&self, lang: Lang) -> Result<()> {
        let dir = std::path::absolute(self.out.join(lang.code()))?;
        let mut book = load(&self.root, lang)?;
        let mut edition = Edition::new(&self.root, lang);
        (edition.draft, edition.labs, edition.assets) = (self.draft, self.wasm.is_some(), true);
        report(&expand_book(&edition, &mut book.book), self.draft)?;

        book.config.build.build_dir = dir.clone();
        book.with_preprocessor(AlreadyExpanded).build()?;

        let output = Output { root: &self.root, dir: &dir, lang };
        if let Some(wasm) = &self.wasm {
            assets::install_labs(&output, wasm)?;
        }
        assets::HOOKS.iter().try_for_each(|hook| hook(&output))
    }
}

/// Takes the place of the command that `book.toml` gives to stock mdBook.
struct AlreadyExpanded;

impl Preprocessor for AlreadyExpanded {
    fn name(&self) -> &str {
        "pruning"
    }

    fn run(&self, _: &PreprocessorContext, book: Book) -> Result<Book> {
        Ok(book)
    }
}
