//! Code cut from the source: `listing`, `program`, `diff`, `code` and `include`.
//!
//! The markup reads well as it is. The theme's `listing.js` adds the tabs, buttons and colours.

pub mod comments;
mod diff;
mod program;
pub mod source;

use std::path::Path;

use anyhow::{Context, Result};
use pruning_figures::escape;
use pruning_problems::with_worked;

use crate::directive::{Args, Page};
use crate::subject::{problem_of, step};
pub use diff::diff;
pub use program::program;
use source::{Line, has_anchor};

catalogue!();

/// Some lines of one file.
struct Excerpt {
    path: String,
    lines: Vec<Line>,
}

/// `{{#listing STEP anchor=NAME}}`: a step's code, in Rust and, where there is some, in Python.
pub fn listing(page: &Page, args: &mut Args) -> Result<String> {
    let name = args.word("the step")?;
    let anchor = args.option("anchor").unwrap_or("step".into());
    let panels = excerpts(page, &name, &anchor)?.into_iter().map(|excerpt| excerpt.panel());
    Ok(format!(r#"<div class="listing" data-step="{name}">{}</div>"#, panels.collect::<String>()))
}

/// `{{#code PATH anchor=NAME}}`: any file, or an anchor in it.
pub fn code(page: &Page, args: &mut Args) -> Result<String> {
    let excerpt = Excerpt::read(page, &args.word("the path")?, args.option("anchor").as_deref())?;
    Ok(format!(r#"<div class="listing">{}</div>"#, excerpt.panel()))
}

/// `{{#include PATH:ANCHOR}}`: a file's text, by its path from the page, as in stock mdBook.
pub fn include(page: &Page, args: &mut Args) -> Result<String> {
    let target = args.word("the path")?;
    let (path, anchor) = target.split_once(':').map_or((&*target, None), |(p, a)| (p, Some(a)));
    let path = Path::new(&page.source()).with_file_name(path);
    let excerpt = Excerpt::read(page, &path.to_string_lossy(), anchor)?;
    Ok(excerpt.lines.into_iter().map(|line| line.text).collect::<Vec<_>>().join("\n"))
}

/// Only the `<pre>` of a file or of an anchor in it. Each line carries its number in that file.
pub fn bare(page: &Page, file: &str, anchor: Option<&str>) -> Result<String> {
    let excerpt = Excerpt::read(page, &file.replace('\\', "/"), anchor)?;
    Ok(pre(&excerpt.path, &excerpt.numbered_lines()))
}

fn rust_path(name: &str) -> Result<String> {
    Ok(with_worked!(problem_of(name)?, P => step::<P>(name)?.file).replace('\\', "/"))
}

/// The path of a step's Python program, if it has one.
pub fn python_path(root: &Path, step: &str) -> Option<String> {
    let path = format!("code/python/{}.py", step.replace("wrong-", "wrong/").replace('-', "_"));
    root.join(&path).is_file().then_some(path)
}

/// An anchor in Rust, and then in Python if the step has a program.
fn excerpts(page: &Page, name: &str, anchor: &str) -> Result<Vec<Excerpt>> {
    let file = rust_path(name)?;
    let mut excerpts = vec![Excerpt::read(page, &holder(page, file, anchor)?, Some(anchor))?];
    if let Some(path) = python_path(page.root, name) {
        excerpts.push(Excerpt::read(page, &path, Some(anchor))?);
    }
    Ok(excerpts)
}

/// The file that has `anchor`: the step's own, or else the only one beside it that does.
fn holder(page: &Page, file: String, anchor: &str) -> Result<String> {
    if has_anchor(&page.read(&file)?, anchor) {
        return Ok(file);
    }
    let folder = file.rsplit_once('/').map_or("", |(folder, _)| folder);
    let mut holders: Vec<String> = std::fs::read_dir(page.root.join(folder))?
        .filter_map(|entry| Some(format!("{folder}/{}", entry.ok()?.file_name().to_str()?)))
        .filter(|path| page.read(path).is_ok_and(|source| has_anchor(&source, anchor)))
        .collect();
    Ok(if holders.len() == 1 { holders.remove(0) } else { file })
}

impl Excerpt {
    fn read(page: &Page, path: &str, anchor: Option<&str>) -> Result<Self> {
        let source = comments::translate(page.root, page.lang, path, &page.read(path)?);
        let lines = source::cut(&source, anchor).with_context(|| format!("in {path}"))?;
        Ok(Self { path: path.into(), lines })
    }

    fn numbered_lines(&self) -> String {
        let span = |Line { number, text, probe }: &Line| {
            let (class, text) = (if *probe { "line probe" } else { "line" }, escape(text));
            format!(r#"<span class="{class}" data-line="{number}">{text}&#10;</span>"#)
        };
        self.lines.iter().map(span).collect()
    }

    fn panel(&self) -> String {
        panel(&self.path, &escape(&self.path), "", &self.numbered_lines())
    }
}

/// highlight.js's name for a file's language, and the reader's.
fn language(path: &str) -> (&'static str, &'static str) {
    match path.rsplit('.').next() {
        Some("rs") => ("rust", "Rust"),
        Some("py") => ("python", "Python"),
        Some("cpp") => ("cpp", "C++"),
        Some("java") => ("java", "Java"),
        Some("js") => ("javascript", "JavaScript"),
        _ => ("text", ""),
    }
}

fn panel(path: &str, title: &str, note: &str, lines: &str) -> String {
    let (language, label) = language(path);
    format!(
        r#"<div class="listing-panel no-search" data-language="{language}"><div class="listing-bar"><span class="listing-language">{label}</span> <span class="listing-title">{title}</span></div>{note}{}</div>"#,
        pre(path, lines)
    )
}

fn pre(path: &str, lines: &str) -> String {
    let (language, path) = (language(path).0, escape(path));
    format!(
        r#"<pre class="source no-search" tabindex="0" translate="no" data-language="{language}" data-file="{path}">{lines}</pre>"#
    )
}
