//! The two pages outside the editions: the site's root, and "not found".

use std::path::Path;

use anyhow::{Result, ensure};
use pruning_search::words::entries;
use serde_json::{Value, json};

use super::{Rendered, WORDS};
use crate::template;

/// In the template, and in no page that someone else wrote.
const SIGNATURE: &str = r#"<meta name="generator" content="cargo book">"#;

/// Fails if [`write`] would replace a page of the user's.
pub fn ensure_replaceable(out: &Path) -> Result<()> {
    for path in ["index.html", "404.html"].map(|name| out.join(name)) {
        let is_ours = std::fs::read_to_string(&path).is_ok_and(|page| page.contains(SIGNATURE));
        let name = path.display();
        ensure!(
            is_ours || !path.exists(),
            "{name} is not from an earlier build; choose another --out"
        );
    }
    Ok(())
}

pub fn write(out: &Path, editions: &[Rendered]) -> Result<()> {
    let describe = |Rendered { lang, title, .. }: &Rendered| {
        let words: Value = entries(WORDS.0[*lang as usize]).collect();
        json!({ "code": lang.code(), "title": title, "t": words })
    };
    for (name, lost) in [("index.html", false), ("404.html", true)] {
        let data =
            json!({ "lost": lost, "editions": Value::from_iter(editions.iter().map(describe)) });
        std::fs::write(out.join(name), template::fill(include_str!("entrance.hbs"), "", data)?)?;
    }
    Ok(std::fs::write(out.join(".nojekyll"), "")?)
}
