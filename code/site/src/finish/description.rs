//! Gives each page the description that a search engine or a chat program shows for it.

use anyhow::Result;
use pruning_figures::escape;
use regex::Regex;

use super::{Chapter, Rendered, WORDS, expect, quotes};

const TAG: &str = r#"<meta name="description" content=""#;
/// Search engines cut a longer description short.
const MOST_CHARS: usize = 160;

/// A page is described by its first sentences. In a folder, the judge's number for the problem
/// goes before them, from the folder's first page. The front page keeps the book's description.
pub fn add(edition: &Rendered) -> Result<()> {
    let number = Regex::new(&format!("{} [0-9]+", say!(edition.lang, "judge")))?;
    let folder = |chapter: &Chapter| Some(chapter.path.rsplit_once('/')?.0.to_owned());
    for chapter in edition.chapters.iter().filter(|chapter| chapter.path != "index.html") {
        let mut text = opening(&quotes::close(&chapter.document.opening));
        let first = edition.chapters.iter().find(|other| folder(other) == folder(chapter));
        let sections = first.filter(|_| folder(chapter).is_some()).map(|c| &c.document.sections);
        let named = sections.and_then(|sections| number.find(&sections.first()?.text));
        if let Some(named) = named.filter(|named| !text.contains(named.as_str())) {
            text = format!("{}: {text}", named.as_str());
        }
        if !text.is_empty() {
            edition.rewrite(&chapter.path, |html| {
                expect(&html, TAG)?;
                let (head, rest) = html.split_once(TAG).unwrap_or_default();
                let tail = rest.split_once('"').unwrap_or_default().1;
                Ok(format!("{head}{TAG}{}\"{tail}", escape(&text)))
            })?;
        }
    }
    Ok(())
}

/// The first sentence, and as many more as fit.
fn opening(paragraph: &str) -> String {
    let mut text = String::new();
    for sentence in paragraph.split_inclusive(". ") {
        if !text.is_empty() && text.chars().chain(sentence.chars()).count() > MOST_CHARS {
            break;
        }
        text += sentence;
    }
    text.trim_end().into()
}
