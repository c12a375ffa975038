//! `{{#lab STEP show=…}}`: a static figure, and what the browser needs to put a lab in its place.

mod link;
mod listings;

use anyhow::{Result, ensure};
use pruning_figures::{Marks, Trace, TreeView, escape};
use pruning_problems::{Worked, with_worked};
use pruning_search::words::grouped;
use pruning_search::{Options, Step};
use serde_json::json;

use crate::directive::{Args, Page};
use crate::figure;
use crate::results::Run;
use crate::subject::{self, Setup, problem_of};
pub use link::{home, link};

catalogue!();

/// The panels in `code/lab/web/lab/panels.js`.
const VIEWS: [&str; 6] = ["play", "watch", "rules", "race", "cut", "dives"];

/// How far the search for the static figure goes, and how much of its tree is drawn.
const MAX_NODES: u64 = 500_000;
const MAX_EVENTS: usize = 5_000;
const MAX_ROWS: usize = 14;
const MAX_LEVELS: usize = 12;

pub fn render(page: &Page, args: &mut Args) -> Result<String> {
    let name = args.word("the step")?;
    with_worked!(problem_of(&name)?, P => render_for::<P>(page, args, subject::step::<P>(&name)?))
}

fn render_for<P: Worked>(page: &Page, args: &mut Args, step: &Step<P::Board>) -> Result<String> {
    let mut show = args.list("show");
    if show.is_empty() {
        show.push("watch".into());
    }
    // Every lab runs on the reader's own board.
    if !show.iter().any(|view| view == "play") {
        show.push("play".into());
    }
    show.iter().try_for_each(|view| check_view(view))?;
    let setup = Setup::take(args)?;
    let spec = args.option("board").unwrap_or("example".into());
    let (board, options) = (setup.board(&spec, Some(step))?, setup.options(step)?);
    let race = args.option("race").unwrap_or(step.worst.into());
    let race =
        if race == "example" { String::new() } else { Run::new(step.name, &race, &setup)?.board };

    let fallback = static_figure::<P>(page, step, &board, &options, show != ["play"]);
    if !page.labs {
        return Ok(format!(r#"<div class="lab no-search">{fallback}</div>"#));
    }
    let config = json!({
        "problem": P::NAME,
        "page": page.path.trim_end_matches(".md"),
        "show": show,
        "race": race,
        "state": {
            "step": step.name,
            "board": Run::new(step.name, &spec, &setup)?.board,
            "without": setup.without,
            "cap": setup.cap,
            "condition": "",
        },
    });
    Ok(format!(
        r#"<div class="lab no-search" data-live data-lab="{}">{fallback}<div hidden>{}</div></div>"#,
        escape(&config.to_string()),
        listings::html(page, step)?,
    ))
}

fn check_view(view: &str) -> Result<()> {
    ensure!(VIEWS.contains(&view), "a lab has no panel `{view}`, only {}", VIEWS.join(", "));
    Ok(())
}

/// The board. With `searched`, also the step's answer on it, and its tree or the tree's totals.
fn static_figure<P: Worked>(
    page: &Page,
    step: &Step<P::Board>,
    board: &P::Board,
    options: &Options,
    searched: bool,
) -> String {
    let lang = page.lang;
    let online = say!(page.lang, "online");
    if !searched {
        let marks = Marks { outcome: true, ..Marks::default() };
        return figure::html(&[(P::svg(board, &marks, lang), None)], Some(&online));
    }

    let trace = Trace::<P>::record(step, board, &options.clone().max_nodes(MAX_NODES), MAX_EVENTS);
    let solution = trace.outcome.solution.as_ref();
    let chosen = solution.map(|found| found.witness.clone()).unwrap_or_default();
    let marks = Marks { chosen, outcome: true, ..Marks::default() };
    let mut panels = vec![(P::svg(board, &marks, lang), None)];
    let view = TreeView::default();
    if trace.tree_rows(&view).is_some_and(|rows| rows <= MAX_ROWS) {
        panels.push((trace.tree(&view, lang), None));
    } else if (2..=MAX_LEVELS).contains(&trace.levels.len()) {
        panels.push((trace.totals(lang), None));
    }

    let (name, nodes) = (step.name, grouped(trace.outcome.counts.nodes));
    let result = match solution.map(|found| found.answer) {
        Some(answer) => say!(lang, "finished", name, answer, nodes),
        None => say!(lang, "unfinished", name, nodes),
    };
    figure::html(&panels, Some(&format!("{result} {online}")))
}
