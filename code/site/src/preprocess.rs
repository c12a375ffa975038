//! The mdBook preprocessor, which expands the directives of every page.

use std::io::{stdin, stdout};

use anyhow::{Result, bail};
use mdbook_preprocessor::book::{Book, Chapter};

use crate::directive::{Edition, expand};
use crate::registry::DIRECTIVES;
use crate::words;
use pruning_search::words::Lang;

/// Whether `PRUNING_DRAFT` asks for errors in pages to be only warnings.
pub fn is_draft() -> bool {
    std::env::var_os("PRUNING_DRAFT").is_some_and(|value| !value.is_empty() && value != "0")
}

/// Expands every page of `book`, and returns the errors.
pub fn expand_book(edition: &Edition, book: &mut Book) -> Vec<String> {
    let mut errors = Vec::new();
    let words = words::json(&edition.root.join("book/theme/js"), edition.lang.code());
    let words = words.map_err(|error| errors.push(format!("{error:#}"))).unwrap_or("{}".into());
    book.for_each_chapter_mut(|chapter| {
        let Some(path) = path_of(chapter) else { return };
        let (text, page_errors) = expand(&edition.page(&path), DIRECTIVES, &chapter.content);
        chapter.content = format!(
            "{text}\n\n<script type=\"application/json\" class=\"theme-words\">{words}</script>\n"
        );
        errors.extend(page_errors);
    });
    errors
}

/// A chapter's path in its edition's folder, with `/` between the parts.
pub fn path_of(chapter: &Chapter) -> Option<String> {
    let path = chapter.source_path.as_ref()?.to_string_lossy().replace('\\', "/");
    Some(path.trim_start_matches("./").into())
}

/// Fails with all of `errors`. In a draft it prints them and goes on.
pub fn report(errors: &[String], draft: bool) -> Result<()> {
    if !draft && !errors.is_empty() {
        bail!("the book has mistakes (PRUNING_DRAFT=1 builds it anyway):\n{}", errors.join("\n"));
    }
    errors.iter().for_each(|error| eprintln!("warning: {error}"));
    Ok(())
}

/// Answers stock mdBook, which sends a book on standard input and reads it back.
pub fn answer_mdbook() -> Result<()> {
    let (context, mut book) = mdbook_preprocessor::parse_input(stdin().lock())?;
    let language = context.config.book.language.as_deref();
    let edition =
        Edition::new(&context.root, language.and_then(Lang::from_code).unwrap_or_default());
    report(&expand_book(&edition, &mut book), is_draft())?;
    edition.results.warn_of_missing();
    Ok(serde_json::to_writer(stdout().lock(), &book)?)
}
