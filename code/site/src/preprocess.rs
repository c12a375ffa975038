//! The mdBook preprocessor, which expands the directives of every page.

use std::collections::HashMap;
use std::io::{stdin, stdout};

use anyhow::{Result, bail};
use mdbook_preprocessor::book::{Book, Chapter};
use pruning_search::words::Lang;

use crate::directive::{Edition, expand};
use crate::registry::DIRECTIVES;
use crate::results::Results;
use crate::{parallel, words};

/// Whether `PRUNING_DRAFT` asks for errors in pages to be only warnings.
pub fn is_draft() -> bool {
    std::env::var_os("PRUNING_DRAFT").is_some_and(|value| !value.is_empty() && value != "0")
}

/// Expands every page of `book`, and returns the errors.
pub fn expand_book(edition: &Edition, book: &mut Book) -> Result<Vec<String>> {
    let words = words::json(&edition.root.join("book/theme/js"), edition.lang)?;
    let script = format!(r#"<script type="application/json" class="theme-words">{words}</script>"#);
    let mut errors = Vec::new();
    let pages = Vec::from_iter(book.chapters().filter_map(|it| Some((path_of(it)?, &it.content))));
    let mut expanded = HashMap::<_, _>::from_iter(parallel::map(&pages, |(path, markdown)| {
        (path.clone(), expand(&edition.page(path), DIRECTIVES, markdown))
    }));
    book.for_each_chapter_mut(|chapter| {
        if let Some((text, own)) = path_of(chapter).and_then(|path| expanded.remove(&path)) {
            chapter.content = format!("{text}\n\n{script}\n");
            errors.extend(own);
        }
    });
    Ok(errors)
}

/// A chapter's path in its edition's folder, with `/` between the parts.
pub fn path_of(chapter: &Chapter) -> Option<String> {
    let path = chapter.source_path.as_ref()?.to_string_lossy().replace('\\', "/");
    Some(path.trim_start_matches("./").into())
}

/// Fails with all of `errors`. In a draft it prints them and goes on.
pub fn report(errors: &[String]) -> Result<()> {
    if !is_draft() && !errors.is_empty() {
        bail!("the book has mistakes (PRUNING_DRAFT=1 builds it anyway):\n{}", errors.join("\n"));
    }
    errors.iter().for_each(|error| eprintln!("warning: {error}"));
    Ok(())
}

/// Answers stock mdBook, which sends a book on standard input and reads it back.
pub fn answer_mdbook() -> Result<()> {
    let (context, mut book) = mdbook_preprocessor::parse_input(stdin().lock())?;
    let lang = context.config.book.language.as_deref().and_then(Lang::from_code);
    let results = Results::load(&context.root)?;
    let edition = Edition::new(&context.root, lang.unwrap_or_default(), &results);
    report(&expand_book(&edition, &mut book)?)?;
    results.warn_of_missing();
    Ok(serde_json::to_writer(stdout().lock(), &book)?)
}
