//! The text that the theme's `search.js` scans.
//!
//! mdBook's own search matches whole English words, so it finds no Korean, where particles join
//! the word before them. It would also index every number in every figure.

use std::collections::BTreeMap;

use anyhow::Result;
use mdbook_core::config::Config;
use pruning_search::words::entries;
use serde_json::json;

use super::{Chapter, Rendered, WORDS, document::Section, quotes};

const SCRIPTS: [&str; 2] = ["book/theme/js/search-match.js", "book/theme/js/search.js"];

/// Keeps mdBook's search box, and puts our script behind it.
pub fn configure(config: &mut Config) -> Result<()> {
    let mut scripts = config.get::<Vec<String>>("output.html.additional-js")?.unwrap_or_default();
    scripts.extend(SCRIPTS.map(String::from));
    config.set("output.html.additional-js", scripts)?;
    // The empty path matches every chapter, so mdBook spends no time on an index of its own.
    let search = json!({ "copy-js": false, "chapter": { "": { "enable": false } } });
    config.set("output.html.search", search)
}

/// A script rather than JSON, because a page opened from a file may not fetch.
pub fn write_index(edition: &Rendered) -> Result<()> {
    let mut index = Vec::new();
    for Chapter { path, document, .. } in &edition.chapters {
        for Section { id, heading, text } in &document.sections {
            let (chapter, text) = (&document.sections[0].heading, quotes::close(text));
            index.push(json!({ "path": path, "id": id, "chapter": chapter, "heading": heading, "text": text }));
        }
    }
    let rows = edition.chapter("glossary.html").map_or(&[][..], |page| &page.document.rows);
    let glossary = rows.iter().map(|(cells, link)| json!({ "same": terms(cells), "link": link }));
    // A reader may type either language into either edition.
    let mut lists: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (key, words) in WORDS.0.iter().flat_map(|file| entries(file)) {
        lists.entry(key).or_default().extend(words.split(", "));
    }
    let synonyms = lists.iter().filter(|(key, _)| key.starts_with("same."));
    let names: Vec<_> = glossary.chain(synonyms.map(|(_, same)| json!({ "same": same }))).collect();
    let (endings, fillers) = (&lists["endings"], &lists["fillers"]);
    let index =
        json!({ "sections": index, "names": names, "endings": endings, "fillers": fillers });
    let script = format!("window.searchIndex = {index};\n");
    Ok(std::fs::write(edition.dir.join("search-index.js"), script)?)
}

/// The names that a row of the glossary gives one thing, as in `depth-first search (DFS)`.
fn terms(cells: &[String]) -> Vec<&str> {
    let terms = cells.iter().flat_map(|cell| cell.split([',', '/', '(', ')'])).map(str::trim);
    let terms = terms.map(|term| term.strip_prefix("a ").unwrap_or(term));
    terms.filter(|term| !term.is_empty()).collect()
}
