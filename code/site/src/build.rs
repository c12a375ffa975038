//! Builds the static site.

use std::panic::resume_unwind;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use mdbook_driver::MDBook;
use mdbook_preprocessor::book::Book;
use mdbook_preprocessor::config::Config;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};

use crate::assets::Output;
use crate::directive::Edition;
use crate::finish::{Chapter, Document, Rendered};
use crate::finish::{answers, controls, description, entrance, links, print, search, switch};
use crate::preprocess::{expand_book, path_of, report};
use crate::program::{examples, runtime};
use crate::results::Results;
use crate::{traps, wasm};
use pruning_search::words::Lang;

/// One build of the site.
pub struct Build {
    /// The project's folder.
    pub root: PathBuf,
    /// Each edition goes into a folder of its own in here.
    pub out: PathBuf,
    pub langs: Vec<Lang>,
    /// Whether [`compile_labs`] has run. If not, static figures stand in the labs' place.
    pub labs: bool,
    /// Leaves out the slow directives, and so the check of the links.
    pub hasty: bool,
    /// Mistakes in pages are only warnings.
    pub draft: bool,
    /// False for a class's own copy, which has no answers and no keys.
    pub answers: bool,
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
    let file = root.join(&config.book.src).with_extension("toml");
    let own = if file.is_file() { Config::from_disk(file)? } else { Config::default() };
    config.book.title = own.book.title.or(config.book.title);
    config.book.description = own.book.description.or(config.book.description);
    MDBook::load_with_config(root, config)
}

/// Makes all that runs in the browser, once for all editions.
pub fn compile_labs(root: &Path) -> Result<()> {
    wasm::compile(root, "build --package pruning-lab --bins")?;
    runtime::prepare(root)
}

impl Build {
    pub fn run(&self) -> Result<()> {
        if !self.is_in_target(&std::path::absolute(&self.out)?) {
            entrance::ensure_replaceable(&self.out)?;
        }
        let results = &Arc::new(Results::new(&self.root));
        let rendered: Vec<_> = std::thread::scope(|scope| {
            let start = |&lang| scope.spawn(move || self.render(lang, results));
            let threads: Vec<_> = self.langs.iter().map(start).collect();
            let joined = threads.into_iter().map(|thread| thread.join());
            joined.map(|result| result.unwrap_or_else(|panic| resume_unwind(panic))).collect()
        });
        let (mut editions, mut errors) = (Vec::new(), Vec::new());
        for result in rendered {
            let (edition, page_errors) = result?;
            editions.push(edition);
            errors.extend(page_errors);
        }
        for edition in &editions {
            if let Some(other) = editions.iter().find(|other| other.lang != edition.lang) {
                switch::add(edition, other)?;
            }
            if !self.hasty {
                errors.extend(links::check(&self.root, edition, &editions));
            }
        }
        if self.labs {
            runtime::install_python(&self.root, &Output(&self.out))?;
        }
        entrance::write(&self.out, &editions)?;
        results.warn_of_missing();
        report(&errors, self.draft)
    }

    /// Writes one edition, and returns it with the mistakes in its directives.
    fn render(&self, lang: Lang, results: &Arc<Results>) -> Result<(Rendered, Vec<String>)> {
        let dir = std::path::absolute(self.out.join(lang.code()))?;
        self.ensure_replaceable(&dir)?;
        let mut book = load(&self.root, lang)?;
        let mut edition = Edition::new(&self.root, lang);
        (edition.hasty, edition.labs, edition.assets) = (self.hasty, self.labs, true);
        edition.results = results.clone();
        let errors = expand_book(&edition, &mut book.book);

        book.config.build.build_dir = dir.clone();
        // mdBook's "not found" page works only at a host's root, so `entrance` writes another.
        book.config.set("output.html.input-404", "")?;
        search::configure(&mut book.config)?;
        book.with_preprocessor(AlreadyExpanded).build()?;

        if self.labs {
            wasm::install(&self.root, lang, &Output(&dir))?;
            runtime::install_editor(&self.root, &Output(&dir))?;
        }

        let chapter = |source: String| {
            let path = format!("{}.html", source.strip_suffix(".md").unwrap_or(&source));
            Chapter { source: edition.page(&source).source(), path, document: Document::default() }
        };
        let chapters = book.book.chapters().filter_map(path_of).map(chapter).collect();
        let title = book.config.book.title.unwrap_or_default();
        let mut rendered = Rendered { lang, title, dir, chapters };
        if !self.answers {
            answers::remove(&rendered)?;
        }
        for Chapter { path, document, .. } in &mut rendered.chapters {
            *document = Document::parse(&std::fs::read_to_string(rendered.dir.join(path))?);
        }
        let mut links = rendered.chapters.iter().flat_map(|chapter| &chapter.document.links);
        if links.any(|link| link.ends_with("-suite.zip")) {
            traps::archive::install(&Output(&rendered.dir))?;
        }
        examples::install(&self.root, &rendered)?;
        description::add(&rendered)?;
        print::complete(&rendered, &book.book)?;
        controls::translate(&rendered)?;
        search::write_index(&rendered)?;
        Ok((rendered, errors))
    }

    /// mdBook empties the folder that it writes to, so that must hold nothing of the user's.
    fn ensure_replaceable(&self, dir: &Path) -> Result<()> {
        let is_empty = dir.read_dir().map_or(true, |mut entries| entries.next().is_none());
        let is_ours = dir.join("toc.html").is_file() && dir.join("book.js").is_file();
        ensure!(
            is_empty || is_ours || self.is_in_target(dir),
            "{} holds files that are not an earlier build; choose another --out",
            dir.display()
        );
        Ok(())
    }

    fn is_in_target(&self, dir: &Path) -> bool {
        dir.starts_with(self.root.join("target"))
            && dir.components().all(|part| part != Component::ParentDir)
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
