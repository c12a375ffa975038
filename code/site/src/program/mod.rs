//! `{{#your-program}}`: the place for the editor that judges a reader's Python, and its settings.

pub mod downloads;
pub mod examples;
pub mod runtime;

use anyhow::Result;
use pruning_figures::escape;
use pruning_problems::{ProblemName, with_problem};
use pruning_search::Subject;
use serde_json::json;

use crate::directive::{Args, Page};

catalogue!();

pub fn render(page: &Page, _: &mut Args) -> Result<String> {
    let stand_in = |attributes: &str, text: String| {
        format!(r#"<div class="program no-search"{attributes}><p>{}</p></div>"#, escape(&text))
    };
    if !page.labs {
        return Ok(stand_in("", say!(page.lang, "no-labs")));
    }
    let Some(sizes) = runtime::sizes(page.root) else {
        return Ok(stand_in("", say!(page.lang, "no-python")));
    };
    let problem = |&problem: &ProblemName| {
        with_problem!(problem, P => {
            let lab = lab(page, P::NAME, P::STEPS.iter().map(|step| step.name));
            json!({ "name": P::NAME, "title": P::word("problem", "title").say(page.lang), "lab": lab })
        })
    };
    let problems: Vec<_> = ProblemName::ALL.iter().map(problem).collect();
    let config = json!({ "problems": problems, "sizes": sizes }).to_string();
    let attributes = format!(r#" data-live data-program="{}""#, escape(&config));
    Ok(stand_in(&attributes, say!(page.lang, "not-served")))
}

/// The address of the lab on the puzzle's own page, or else of the last step that has one.
fn lab<'a>(page: &Page, problem: &str, steps: impl Iterator<Item = &'a str>) -> Option<String> {
    let puzzle = format!("{problem}/puzzle.md");
    let labs = steps
        .filter_map(|step| Some((crate::lab::home(&page.page(&puzzle), step, None).ok()?, step)));
    let (home, step) = labs.max_by_key(|(home, _)| puzzle.starts_with(home))?;
    Some(format!("{}{home}.html#lab=1&step={step}&view=play", page.to_root()))
}

/// `{{#licences}}`: a sentence that links the licences of what this build took from npm.
pub fn licences(page: &Page, _: &mut Args) -> Result<String> {
    let is_there = page.labs && runtime::sizes(page.root).is_some();
    let address = format!("{}lab/program/LICENSES.txt", page.to_root());
    Ok(if is_there { say!(page.lang, "licences", address) } else { String::new() })
}
