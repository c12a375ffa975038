//! What happens to the pages after mdBook has rendered them.

mod answers;
mod controls;
mod description;
mod document;
pub mod entrance;
pub mod links;
mod print;
mod quotes;
pub mod search;
pub mod switch;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use mdbook_core::utils::fs;
use pruning_search::words::Lang;

use crate::preprocess::path_of;
use document::Document;

catalogue!();

/// Fails unless mdBook's templates still write `part`.
fn expect(text: &str, part: &str) -> Result<()> {
    ensure!(text.contains(part), "mdBook no longer writes `{part}`, which the build relies on");
    Ok(())
}

fn patch(text: &str, old: &str, new: &str) -> Result<String> {
    expect(text, old).map(|()| text.replace(old, new))
}

/// An edition on disk.
pub struct Rendered {
    pub lang: Lang,
    pub title: String,
    pub dir: PathBuf,
    /// In the book's order.
    pub chapters: Vec<Chapter>,
}

pub struct Chapter {
    /// Its Markdown file, from the edition's folder.
    pub source: String,
    /// Its HTML file, from there too.
    pub path: String,
    pub document: Document,
}

impl Rendered {
    /// Makes every change that needs no other edition, to a book that has just been built.
    pub fn finish(book: &mdbook_driver::MDBook, lang: Lang, with_answers: bool) -> Result<Self> {
        let chapter = |source: String| {
            let path = format!("{}.html", source.strip_suffix(".md").unwrap_or(&source));
            Chapter { source, path, document: Document::default() }
        };
        let chapters = book.book.chapters().filter_map(path_of).map(chapter).collect();
        let title = book.config.book.title.clone().unwrap_or_default();
        let mut edition = Self { lang, title, dir: book.config.build.build_dir.clone(), chapters };
        if !with_answers {
            answers::remove(&edition)?;
        }
        for Chapter { path, document, .. } in &mut edition.chapters {
            *document = Document::parse(&fs::read_to_string(edition.dir.join(path))?);
        }
        description::add(&edition)?;
        print::complete(&edition, &book.book)?;
        controls::translate(&edition)?;
        search::write_index(&edition).map(|()| edition)
    }

    pub fn chapter(&self, path: &str) -> Option<&Chapter> {
        self.chapters.iter().find(|chapter| chapter.path == path)
    }

    /// The paths of all pages that have the menu bar. mdBook copies the first chapter to `index.html`.
    fn pages(&self) -> Vec<&str> {
        let is_extra = |path: &&str| self.chapter(path).is_none() && self.dir.join(path).is_file();
        let extra = ["index.html", "print.html"].into_iter().filter(is_extra);
        self.chapters.iter().map(|chapter| &*chapter.path).chain(extra).collect()
    }

    fn rewrite(&self, path: &str, change: impl FnOnce(String) -> Result<String>) -> Result<()> {
        let path = self.dir.join(path);
        let changed = change(fs::read_to_string(&path)?);
        fs::write(&path, changed.with_context(|| format!("cannot rewrite {}", path.display()))?)
    }
}
