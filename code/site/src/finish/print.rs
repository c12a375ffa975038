//! Completes `print.html`, the whole book on one page.

use anyhow::Result;
use mdbook_preprocessor::book::{Book, BookItem};
use pruning_figures::escape;

use super::{Chapter, Rendered, WORDS, expect, patch};

/// What mdBook puts between two chapters.
const BREAK: &str = r#"<div style="break-before: page; page-break-before: always;"></div>"#;
const TITLE: &str = r#"<h1 id=""#;

pub fn complete(edition: &Rendered, book: &Book) -> Result<()> {
    if !edition.pages().contains(&"print.html") {
        return Ok(());
    }
    edition.rewrite("print.html", |html| {
        if edition.chapters.len() > 1 {
            expect(&html, BREAK)?;
        }
        let (mut parts, mut ids) = (Vec::new(), Vec::new());
        for (part, chapter) in html.split(BREAK).zip(&edition.chapters) {
            expect(part, TITLE)?;
            ids.extend(part.split(TITLE).nth(1).and_then(|rest| rest.split('"').next()));
            parts.push(with_lab_links(part.into(), chapter));
        }
        let main = format!("<main class=\"whole-book\">{}{BREAK}", contents(edition, book, ids));
        patch(&parts.join(BREAK), "<main>", &main)
    })
}

/// mdBook cuts a link to another chapter down to its fragment, but labs do not run here.
fn with_lab_links(html: String, Chapter { path, document, .. }: &Chapter) -> String {
    let folder = path.trim_end_matches(|letter| letter != '/');
    let links = document.links.iter().filter_map(|url| url.split_once('#'));
    links.filter(|(_, state)| state.contains('=')).fold(html, |html, (page, state)| {
        let page = if page.is_empty() { path.clone() } else { format!("{folder}{page}") };
        let end = format!("#{}\"", state.replace('&', "&amp;"));
        html.replace(&format!("href=\"{end}"), &format!("href=\"{}{end}", escape(&page)))
    })
}

/// Paper has no links to follow, so the stylesheet numbers these entries and the chapters alike.
fn contents(edition: &Rendered, book: &Book, ids: Vec<&str>) -> String {
    let mut ids = ids.into_iter();
    let entry = |item: &BookItem| match item {
        BookItem::PartTitle(title) => Some(format!("<h3>{}</h3>", escape(title))),
        BookItem::Chapter(chapter) if !chapter.is_draft_chapter() => {
            Some(format!(r##"<a href="#{}">{}</a>"##, ids.next()?, escape(&chapter.name)))
        }
        _ => None,
    };
    let entries: String = book.iter().filter_map(entry).collect();
    let (title, heading) = (escape(&edition.title), say!(edition.lang, "contents"));
    format!(
        r#"<nav class="print-contents" aria-label="{heading}"><h1>{title}</h1><h2>{heading}</h2><div>{entries}</div></nav>"#
    )
}
