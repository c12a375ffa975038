//! Leaves the answers out of a class's own copy.

use anyhow::Result;
use serde_json::Value;

use super::{Rendered, WORDS};

/// The kinds of exercise that the browser checks by running the reader's work, not against a key.
const WITHOUT_KEY: [&str; 2] = ["worst", "beat"];

pub fn remove(edition: &Rendered) -> Result<()> {
    let note = format!("<p><em>{}</em></p>", say!(edition.lang, "no-answers"));
    for path in edition.pages() {
        edition.rewrite(path, |html| {
            let page = dom_query::Document::from(html);
            page.select("div.answer-key").replace_with_html(&*note);
            page.select(".exercise-answer, .model-answer, .answer-key").remove();
            for exercise in page.select("[data-exercise]").nodes() {
                let data: Value = serde_json::from_str(&exercise.attr_or("data-exercise", ""))?;
                if !WITHOUT_KEY.iter().any(|kind| data["kind"] == *kind) {
                    exercise.remove_attrs(&["data-exercise", "data-live"]);
                }
            }
            Ok(page.html().into())
        })?;
    }
    Ok(())
}
