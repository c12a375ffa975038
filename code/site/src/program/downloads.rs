//! `{{#downloads}}`: links to the source and the prebuilt `prune`, if the build knows where they are.

use anyhow::Result;
use pruning_figures::escape;

use super::WORDS;
use crate::directive::{Args, Page};

/// The repository's address is `PRUNING_REPOSITORY`, or else the one that GitHub gives a workflow.
pub fn render(page: &Page, _: &mut Args) -> Result<String> {
    let setting = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let server = setting("GITHUB_SERVER_URL").unwrap_or("https://github.com".into());
    let on_github = setting("GITHUB_REPOSITORY").map(|name| format!("{server}/{name}"));
    let Some(address) = setting("PRUNING_REPOSITORY").or(on_github) else {
        return Ok(String::new());
    };
    Ok(say!(page.lang, "downloads", address = escape(address.trim_end_matches('/'))))
}
