//! Puts mdBook's own controls, which it writes only in English, into the edition's language.

use anyhow::Result;
use pruning_search::words::{Lang, entries};

use super::{Rendered, WORDS, patch, quotes};

pub fn translate(edition: &Rendered) -> Result<()> {
    let lang = edition.lang;
    let translate = |kind: &str, mut text: String| {
        for (key, english) in entries(WORDS.0[Lang::En as usize]) {
            let is_marked = key.strip_prefix("if.").is_some_and(|mark| text.contains(mark));
            if key.starts_with(kind) || is_marked {
                text = patch(&text, english, &WORDS.text(key).say(lang))?;
            }
        }
        anyhow::Ok(text)
    };
    for path in edition.pages() {
        edition.rewrite(path, |html| {
            let html = translate("page.", html)?;
            Ok(if lang == Lang::Ko { quotes::close(&html) } else { html })
        })?;
    }
    edition.rewrite("book.js", |script| translate("script.", script))
}
