//! Tables of runs: `table` and `rules`.

use anyhow::{Result, ensure};
use pruning_figures::escape;
use serde_json::json;

use super::rows::{board_name, lacks_python, short_name, switches, take_groups};
use super::{WORDS, show};
use crate::directive::{Args, Page};
use crate::results::{Known, Metric, Program, Run};
use crate::subject::{Setup, rules_of};
use crate::{figure, template};

/// A heading, and the runs under it, each with its label.
type Body = (String, Vec<(String, Run)>);

/// `{{#table steps=… boards=… columns=…}}`
pub fn table(page: &Page, args: &mut Args) -> Result<String> {
    let groups = take_groups(args)?;
    if groups.len() > 1 && groups[0].len() == 1 {
        let rows = groups.concat().into_iter().map(|run| (board_label(page, &run), run));
        let body = (step_label(page, &groups[0][0]), rows.collect());
        return render(page, args, say!(page.lang, "input"), vec![body]);
    }
    let row = |run: &Run| (step_label(page, run), run.clone());
    let body = |runs: &Vec<Run>| (on_board(page, &runs[0]), runs.iter().map(row).collect());
    render(page, args, say!(page.lang, "step"), groups.iter().map(body).collect())
}

/// `{{#rules STEP BOARD}}`: every rule on, then each switched off in turn.
pub fn rules(page: &Page, args: &mut Args) -> Result<String> {
    let (setup, name) = (Setup::take(args)?, args.word("the step")?);
    let run = Run::new(&name, &args.word("the board")?, &setup)?;
    let (rules, mut rows) = (rules_of(&run.step)?, vec![(say!(page.lang, "none"), run.clone())]);
    ensure!(!rules.is_empty(), "{name} has no rules");
    for rule in rules.iter().filter(|&rule| !run.setup.without.iter().any(|off| off == rule)) {
        let without = Run::new(&format!("{name}~{rule}"), &run.board, &setup)?;
        rows.push((format!("<code>{rule}</code>"), without));
    }
    let heading = format!("{} · {}", step_label(page, &run), on_board(page, &run));
    render(page, args, say!(page.lang, "switched-off"), vec![(heading, rows)])
}

fn board_label(page: &Page, run: &Run) -> String {
    format!("<code>{}</code>", escape(&board_name(page, run)))
}

fn on_board(page: &Page, run: &Run) -> String {
    format!("{} {}", say!(page.lang, "input"), board_label(page, run))
}

/// The step's name, linked to its chapter, and the rules that are off.
fn step_label(page: &Page, run: &Run) -> String {
    let (name, chapter) = (short_name(run), run.step.replacen('-', "/", 1));
    let path = format!("{chapter}.md");
    let exists = page.root.join("book").join(page.lang.code()).join(&path).is_file();
    let label = if exists && path != page.path {
        format!(r#"<a href="{}{chapter}.html">{name}</a>"#, page.to_root())
    } else {
        name.into()
    };
    match switches(page, run) {
        switches if switches.is_empty() => label,
        switches => format!("{label} <small>{switches}</small>"),
    }
}

fn render(page: &Page, args: &mut Args, first: String, bodies: Vec<Body>) -> Result<String> {
    // The column without a metric says whether the Rust search keeps to the judge's limit.
    let names = args.option("columns").unwrap_or("nodes,checks,time".into());
    let column = |name| (name != "verdict").then(|| Metric::parse(name, Program::Rust)).transpose();
    let columns: Vec<_> = names.split(',').map(column).collect::<Result<_>>()?;
    let has_python = columns.iter().flatten().filter_map(Metric::timed).any(Program::is_python);
    let title = |column: &Option<Metric>| match column {
        Some(Metric::Time(Program::Rust)) if has_python => "Rust".into(),
        Some(metric) => metric.word(&WORDS, "title").say(page.lang),
        None => say!(page.lang, "verdict"),
    };
    let headings = Vec::from_iter([first].into_iter().chain(columns.iter().map(title)));

    let mut has_stopped_count = false;
    let mut row = |(label, run): &(String, Run)| {
        let cells: Vec<_> = columns.iter().map(|it| cell(page, it, run)).collect::<Result<_>>()?;
        has_stopped_count |= cells.contains(&None);
        Ok(json!({ "label": label, "cells": cells }))
    };
    let body = |(heading, runs): &Body| {
        let rows: Vec<_> = runs.iter().map(&mut row).collect::<Result<_>>()?;
        Ok(json!({ "heading": heading, "rows": rows }))
    };
    let bodies: Vec<_> = bodies.iter().map(body).collect::<Result<_>>()?;
    let mut notes = Vec::from_iter(args.option("caption").as_deref().map(figure::prose));
    notes.extend(has_stopped_count.then(|| say!(page.lang, "stopped")));
    notes.extend(has_python.then(|| say!(page.lang, "python")));
    let table = json!({ "headings": headings, "bodies": bodies, "notes": notes.join(" ") });
    template::fill(include_str!("table.hbs"), WORDS.0[page.lang as usize], table)
}

fn cell(page: &Page, column: &Option<Metric>, run: &Run) -> Result<Option<String>> {
    let Some(metric) = column else {
        let words =
            ["in-time", "too-slow"].map(|key| format!(" {}", WORDS.text(key).say(page.lang)));
        return Ok(mark(page, Program::Rust, run, words)?.or(Some("?".into())));
    };
    let Some(python) = metric.timed().filter(|program| program.is_python()) else {
        return show(page, metric, run);
    };
    if lacks_python(page, Some(python), run) || run.under(python).is_err() {
        return Ok(Some(format!("<small>{}</small>", say!(page.lang, "none"))));
    }
    let parts = [show(page, metric, run)?, mark(page, python, run, Default::default())?];
    Ok(Some(Vec::from_iter(parts.into_iter().flatten()).join(" ")))
}

/// A tick or a cross, and the words for it, if the run's time is known.
fn mark(page: &Page, of: Program, run: &Run, [pass, fail]: [String; 2]) -> Result<Option<String>> {
    Ok(match page.results.of(&Metric::Time(of), run)? {
        Known::Not => None,
        Known::Exactly(seconds) if seconds <= of.judge_limit() => {
            Some(format!(r#"<span class="pass">✓{pass}</span>"#))
        }
        _ => Some(format!(r#"<span class="fail">✗{fail}</span>"#)),
    })
}
