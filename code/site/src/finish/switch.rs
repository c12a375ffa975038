//! The link on every page to the same page in the other language.

use anyhow::Result;
use pruning_figures::escape;
use serde_json::Value;

use super::{Rendered, WORDS, patch};

const MENU: &str = r#"<div class="right-buttons">"#;

pub fn add(edition: &Rendered, other: &Rendered) -> Result<()> {
    let (code, name, others) = (other.lang.code(), say!(other.lang, "name"), other.pages());
    for path in edition.pages() {
        let up = "../".repeat(path.matches('/').count() + 1);
        let target = escape(if others.contains(&path) { path } else { "index.html" });
        let headings = escape(&matching_headings(edition, other, path).to_string());
        let link = format!(
            r#"{MENU}<a class="language-switch" href="{up}{code}/{target}" lang="{code}" hreflang="{code}" data-headings="{headings}">{name}</a>"#
        );
        edition.rewrite(path, |html| patch(&html, MENU, &link))?;
    }
    Ok(())
}

/// Each heading's ID, and the ID of the heading in the same position in the other edition.
fn matching_headings(edition: &Rendered, other: &Rendered, path: &str) -> Value {
    let [own, other] = [edition, other].map(|it| it.chapter(path).map(|it| &it.document.headings));
    let alike = own.zip(other).filter(|(own, other)| own.len() == other.len());
    let pairs = alike.into_iter().flat_map(|(own, other)| own.iter().zip(other));
    pairs.map(|(own, other)| (own, other.as_str())).collect()
}
