//! Cuts an anchor's lines out of a source file.

use anyhow::{Result, ensure};

/// The macros that only report to the probe.
const REPORTS: [&str; 3] = ["visit!(", "consider!(", "checked!("];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Its number in the file, from 1.
    pub number: usize,
    pub text: String,
    /// It is part of a statement that only reports to the probe.
    pub probe: bool,
}

/// The lines between each `ANCHOR: name` and its `ANCHOR_END: name`, or with no anchor all of them.
/// They lose their common indentation, and the lines that mark anchors are left out.
pub fn cut(source: &str, anchor: Option<&str>) -> Result<Vec<Line>> {
    let (mut lines, mut inside) = (Vec::new(), anchor.is_none());
    for (index, text) in source.lines().enumerate() {
        match (marker(text, "ANCHOR:"), marker(text, "ANCHOR_END:")) {
            (None, None) if inside => {
                lines.push(Line { number: index + 1, text: text.into(), probe: false });
            }
            (start @ Some(_), _) if start == anchor => inside = true,
            (_, end @ Some(_)) if end == anchor => inside = false,
            _ => {}
        }
    }
    if let Some(name) = anchor {
        ensure!(has_anchor(source, name), "there is no anchor `{name}`");
        ensure!(!inside, "anchor `{name}` has no ANCHOR_END after it");
    }
    while lines.last().is_some_and(|line| line.text.trim().is_empty()) {
        lines.pop();
    }
    dedent(&mut lines);
    mark_reports(&mut lines);
    Ok(lines)
}

pub fn has_anchor(source: &str, name: &str) -> bool {
    source.lines().any(|line| marker(line, "ANCHOR:") == Some(name))
}

fn marker<'a>(line: &'a str, kind: &str) -> Option<&'a str> {
    let line = line.trim();
    let comment = line.strip_prefix("//").or(line.strip_prefix('#'))?;
    comment.trim().strip_prefix(kind).map(str::trim)
}

/// The spaces that begin every line but the blank ones.
pub fn common_indent<'a>(lines: impl Iterator<Item = &'a str>) -> usize {
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    lines.filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0)
}

fn dedent(lines: &mut [Line]) {
    let indent = common_indent(lines.iter().map(|line| line.text.as_str()));
    for line in lines {
        line.text = line.text.get(indent..).unwrap_or_default().into();
    }
}

/// A report may run over several lines. It ends where its brackets close.
fn mark_reports(lines: &mut [Line]) {
    let mut open = 0;
    for line in lines {
        line.probe = open > 0 || REPORTS.iter().any(|name| line.text.trim().starts_with(name));
        if line.probe {
            open += line.text.matches('(').count();
            open = open.saturating_sub(line.text.matches(')').count());
        }
    }
}
