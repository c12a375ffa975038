//! Hands a folder's words to the browser, in one edition's language only.

use std::path::Path;

use anyhow::{Context, Result};
use mdbook_core::utils::fs;
use pruning_search::words::{Lang, entries};
use serde_json::{Value, json};

use crate::template;

fn catalogue(folder: &Path, lang: Lang) -> Result<String> {
    fs::read_to_string(folder.join(lang.code()).with_extension("txt"))
}

/// The folder's catalogue as a JSON object, which may also stand inside a page.
pub fn json(folder: &Path, lang: Lang) -> Result<String> {
    let file = catalogue(folder, lang)?;
    let texts: Value = entries(&file).map(|(key, text)| (key, text.replace("\\n", "\n"))).collect();
    Ok(texts.to_string().replace('<', "\\u003c"))
}

/// The `words.js` of a folder of `code/lab/web`: its catalogue, and its templates filled from that.
pub fn module(folder: &Path, lang: Lang) -> Result<String> {
    let (words, mut templates) = (catalogue(folder, lang)?, json!({}));
    for path in folder.read_dir()?.flatten().map(|entry| entry.path()) {
        if let Some(name) = path.file_name().and_then(|it| it.to_str()?.strip_suffix(".hbs")) {
            // A template's line breaks and indentation are only for its reader.
            let text: String = fs::read_to_string(&path)?.lines().map(str::trim_start).collect();
            let filled = template::fill(&text, &words, json!({}));
            templates[name] = filled.with_context(|| format!("in {}", path.display()))?.into();
        }
    }
    let data = json!({ "words": json(folder, lang)?, "templates": templates.to_string() });
    template::fill(include_str!("words.hbs"), "", data)
}
