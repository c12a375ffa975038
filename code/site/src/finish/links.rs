//! Checks that every link has a target, and that no page asks another host for anything.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use percent_encoding::percent_decode_str;
use pruning_search::words::Lang;

use super::{Chapter, Rendered};

/// One line for each bad link. `root` is the project's folder.
pub fn check(root: &Path, edition: &Rendered, editions: &[Rendered]) -> Vec<String> {
    let mut errors = Vec::new();
    for chapter in &edition.chapters {
        let links = chapter.document.links.iter().filter(|url| !is_external(url));
        for url in links.chain(&chapter.document.resources) {
            if let Err(cause) = follow(edition, editions, chapter, url) {
                let source = format!("book/{}/{}", edition.lang.code(), chapter.source);
                errors.push(format!("{}: `{}` {cause}", place(root, source, url), decode(url)));
            }
        }
    }
    errors.dedup();
    errors
}

fn is_external(url: &str) -> bool {
    url.starts_with("//")
        || url.split(['/', '?', '#']).next().is_some_and(|head| head.contains(':'))
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into()
}

fn follow(edition: &Rendered, editions: &[Rendered], from: &Chapter, url: &str) -> Result<()> {
    if url.starts_with("data:") {
        return Ok(());
    }
    ensure!(!is_external(url), "would be fetched from another host");
    ensure!(!url.starts_with('/'), "is absolute, so it breaks when the site is in a folder");
    let (address, fragment) = url.split_once('#').unwrap_or((url, ""));
    let address = decode(address.split('?').next().unwrap_or_default());

    let mut parts: Vec<&str> =
        [edition.lang.code()].into_iter().chain(from.path.split('/')).collect();
    if !address.is_empty() {
        parts.pop();
    }
    for part in address.split('/') {
        match part {
            "" | "." => {}
            ".." => ensure!(parts.pop().is_some(), "leads out of the site"),
            name => parts.push(name),
        }
    }
    let lang = parts.first().and_then(|code| Lang::from_code(code));
    let Some(target) = editions.iter().find(|edition| Some(edition.lang) == lang) else {
        // An edition that this build leaves out cannot be checked.
        ensure!(lang.is_some() || parts == ["index.html"], "leads to no file");
        return Ok(());
    };
    let path = parts[1..].join("/");
    ensure!(target.dir.join(&path).is_file(), "leads to no file");

    // A fragment such as `lab=1&step=…` is a lab's state, not an ID.
    let chapter = target.chapter(&path).filter(|_| !fragment.is_empty() && !fragment.contains('='));
    if let Some(chapter) = chapter.filter(|it| !it.document.ids.contains(&decode(fragment))) {
        bail!("names no heading there; the page has: {}", chapter.document.headings.join(" "));
    }
    Ok(())
}

/// The Markdown file, with the line if the link is written out in it.
fn place(root: &Path, source: String, url: &str) -> String {
    let markdown = std::fs::read_to_string(root.join(&source)).unwrap_or_default();
    let spellings = [decode(url), decode(url).replacen(".html", ".md", 1)];
    let has_link = |line: &str| spellings.iter().any(|url| line.contains(url));
    let line = markdown.lines().position(has_link).map(|index| format!(":{}", index + 1));
    source + &line.unwrap_or_default()
}
