//! What changed from one step to the next.

use anyhow::{Result, ensure};
use pruning_figures::escape;
use similar::{Algorithm, Change, ChangeTag, capture_diff_slices, group_diff_ops};

use super::source::common_indent;
use super::{Excerpt, excerpts, panel};
use crate::directive::{Args, Page};
use crate::subject::step_before;

/// Unchanged lines shown on each side of a change.
const CONTEXT: usize = 3;

/// `{{#diff STEP from=STEP anchor=NAME}}`. Lines that only report to the probe are left out.
pub fn diff(page: &Page, args: &mut Args) -> Result<String> {
    let name = args.word("the step")?;
    let anchor = args.option("anchor").unwrap_or("step".into());
    let from = args.option("from").map_or_else(|| step_before(&name).map(String::from), Ok)?;
    let (old, new) = (excerpts(page, &from, &anchor)?, excerpts(page, &name, &anchor)?);
    let mut panels = String::new();
    for (old, new) in old.iter().zip(&new) {
        let title = format!("{} → {}", file_name(old), file_name(new));
        let lines = changes(&code_of(old), &code_of(new));
        ensure!(!lines.is_empty(), "{title}: nothing changes");
        panels += &panel(&new.path, &escape(&title), "", &lines);
    }
    Ok(format!(r#"<div class="listing diff">{panels}</div>"#))
}

fn file_name(excerpt: &Excerpt) -> &str {
    excerpt.path.rsplit('/').next().unwrap_or_default()
}

fn code_of(excerpt: &Excerpt) -> Vec<&str> {
    excerpt.lines.iter().filter(|line| !line.probe).map(|line| line.text.as_str()).collect()
}

fn changes(old: &[&str], new: &[&str]) -> String {
    let groups = group_diff_ops(capture_diff_slices(Algorithm::Patience, old, new), CONTEXT);
    let hunks: Vec<Vec<Change<&str>>> = groups
        .iter()
        .map(|group| group.iter().flat_map(|operation| operation.iter_changes(old, new)).collect())
        .collect();
    let indent = common_indent(hunks.iter().flatten().map(Change::value));
    let line = |change: &Change<&str>| {
        let element = match change.tag() {
            ChangeTag::Equal => "span",
            ChangeTag::Delete => "del",
            ChangeTag::Insert => "ins",
        };
        let text = escape(change.value().get(indent..).unwrap_or_default());
        format!(r#"<{element} class="line">{text}&#10;</{element}>"#)
    };
    let hunks: Vec<String> = hunks.iter().map(|hunk| hunk.iter().map(line).collect()).collect();
    hunks.join(r#"<span class="gap">⋯&#10;</span>"#)
}
