//! `{{#lab-link STEP …}}`: a link that opens a step's lab in a given state.
//!
//! `code/lab/web/lab/state.js` reads the format.

use anyhow::{Context, Result};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use pruning_figures::escape;

use super::{WORDS, check_view};
use crate::directive::{Args, Page};
use crate::results::Run;
use crate::subject::Setup;

pub fn link(page: &Page, args: &mut Args) -> Result<String> {
    let full = args.flag("full");
    let name = args.word("the step")?;
    let (setup, spec) = (Setup::take(args)?, args.option("board"));
    let run = Run::new(&name, spec.as_deref().unwrap_or("example"), &setup)?;
    let (view, condition) = (args.option("view"), args.option("cut"));
    view.as_deref().map(check_view).transpose()?;
    let text = args.option("text").unwrap_or(say!(page.lang, "open"));

    let needs = if condition.is_some() { Some("cut") } else { view.as_deref() };
    let path = home(page, &name, needs)?;
    let fields = [
        ("step", Some(name)),
        ("board", spec.map(|_| run.board.replace(' ', "_"))),
        ("without", Some(setup.without.join(",")).filter(|rules| !rules.is_empty())),
        ("cap", setup.cap.map(|cap| cap.to_string())),
        ("cut", condition.map(|text| utf8_percent_encode(&text, NON_ALPHANUMERIC).to_string())),
        ("view", view),
        ("full", full.then(|| "1".into())),
    ];
    let fields = fields.into_iter().filter_map(|(key, value)| Some(format!("&{key}={}", value?)));
    let address = format!("{}{path}.html#lab=1{}", page.to_root(), fields.collect::<String>());
    Ok(format!(r#"<a href="{}">{}</a>"#, escape(&address), escape(&text)))
}

/// The page, without its extension, to open for `step`: this one if it has that lab, else the
/// step's chapter, else any. The own-cut panel is only where a lab shows it.
pub fn home(page: &Page, step: &str, view: Option<&str>) -> Result<String> {
    let folder = page.root.join("book").join(page.lang.code());
    let mut pages = vec![page.path.to_owned(), format!("{}.md", step.replacen('-', "/", 1))];
    let contents = std::fs::read_to_string(folder.join("SUMMARY.md"))?;
    pages.extend(contents.split("](").filter_map(|link| Some(link.split_once(')')?.0.into())));
    let is_the_lab = |line: &str| {
        let mut words = line.trim().trim_end_matches("}}").split_whitespace();
        let shows_cut = |word: &str| word.starts_with("show=") && word.contains("cut");
        (words.next(), words.next()) == (Some("{{#lab"), Some(step))
            && (view != Some("cut") || words.any(shows_cut))
    };
    let has_the_lab = |path: &String| {
        std::fs::read_to_string(folder.join(path)).is_ok_and(|text| text.lines().any(is_the_lab))
    };
    let path = pages.into_iter().find(has_the_lab);
    let path = path.with_context(|| format!("no page has such a lab of {step}"))?;
    Ok(path.trim_end_matches(".md").into())
}
