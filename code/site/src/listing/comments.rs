//! An edition's listings have comments in its own language, from `book/LANG-comments.txt`.
//!
//! That file has a line `English => translation` for each line of a comment, so the code keeps
//! its line numbers. A comment that it lacks stays as it is.

use std::collections::HashMap;
use std::ops::Range;
use std::path::Path;
use std::sync::LazyLock;

use pruning_search::words::Lang;
use regex::Regex;

static SLASHES: LazyLock<Regex> = LazyLock::new(|| pattern(r"//[/!]?|/\*\*"));
static PYTHON: LazyLock<Regex> = LazyLock::new(|| pattern(r#"#|""""#));

fn pattern(opening: &str) -> Regex {
    Regex::new(&format!(r#"(?:^|\s)(?:{opening})\s*(.*?)(?:"""| \*/)?$"#)).expect("it is valid")
}

/// The edition's translations. English has none.
pub fn catalogue(root: &Path, lang: Lang) -> HashMap<String, String> {
    let path = root.join(format!("book/{}-comments.txt", lang.code()));
    let file = std::fs::read_to_string(path).unwrap_or_default();
    let pairs = file.lines().filter_map(|line| line.split_once(" => "));
    pairs.map(|(english, own)| (english.into(), own.into())).collect()
}

/// Each line of the file at `path`, and where the text of its comment lies, which may be nowhere.
pub fn find<'a>(path: &str, source: &'a str) -> impl Iterator<Item = (&'a str, Range<usize>)> {
    let python = path.ends_with(".py");
    let mut in_docstring = false;
    source.lines().map(move |line| {
        let comment = if in_docstring {
            let text = line.trim_end_matches(r#"""""#);
            text.len() - text.trim_start().len()..text.len()
        } else {
            let found = if python { &PYTHON } else { &SLASHES }.captures(line);
            found.and_then(|found| found.get(1)).map_or(0..0, |text| text.range())
        };
        in_docstring ^= python && line.matches(r#"""""#).count() == 1;
        (line, comment)
    })
}

pub fn translate(root: &Path, lang: Lang, path: &str, source: &str) -> String {
    let catalogue = catalogue(root, lang);
    let translated = find(path, source).map(|(line, comment)| {
        let mut line = format!("{line}\n");
        if let Some(own) = catalogue.get(&line[comment.clone()]) {
            line.replace_range(comment, own);
        }
        line
    });
    translated.collect()
}
