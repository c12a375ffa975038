//! `{{#lab STEP show=…}}`: a static figure, and what the browser needs to put a lab in its place.

mod link;
mod listings;

use anyhow::{Result, ensure};
use pruning_figures::{Draw, Marks, Trace, TreeView};
use pruning_search::{Options, Step, write_inline};
use serde_json::json;

use crate::directive::{Args, Page};
use crate::figure;
use crate::html::escape;
use crate::subject::{self, Setup, Subject, problem_of, with_problem};
pub use link::link;

/// The panels in `code/lab/web/lab/panels.js`.
const VIEWS: [&str; 5] = ["play", "watch", "rules", "race", "cut"];

/// How far the search for the static figure goes, and how much of its tree is drawn.
const MAX_NODES: u64 = 500_000;
const MAX_EVENTS: usize = 5_000;
const MAX_ROWS: usize = 14;
const MAX_LEVELS: usize = 12;

pub fn render(page: &Page, args: &mut Args) -> Result<String> {
    let name = args.word("the step")?;
    with_problem!(problem_of(&name)?, P => render_for::<P>(page, args, subject::step(&name)?))
}

fn render_for<P: Subject + Draw>(page: &Page, args: &mut Args, step: &Step<P>) -> Result<String> {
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
    subject::board(&race, Some(step))?;

    let fallback = static_figure(page, step, &board, &options, show != ["play"]);
    if !(page.labs && page.assets) {
        return Ok(format!(r#"<div class="lab no-search">{fallback}</div>"#));
    }
    let config = json!({
        "problem": P::NAME,
        "page": page.path.trim_end_matches(".md"),
        "show": show,
        "race": if race == "example" { String::new() } else { portable(&race, step)? },
        "state": {
            "step": step.name,
            "board": portable(&spec, step)?,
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

/// A board as the browser names it: a family as it is, and any other as input on one line.
fn portable<P: Subject>(spec: &str, step: &Step<P>) -> Result<String> {
    let board = subject::board(spec, Some(step))?;
    let is_family = P::family(spec.split(':').next().unwrap_or(spec)).is_some();
    Ok(if is_family { spec.into() } else { write_inline(&board) })
}

/// The board. With `searched`, also the step's answer on it, and its tree or the tree's totals.
fn static_figure<P: Draw>(
    page: &Page,
    step: &Step<P>,
    board: &P,
    options: &Options,
    searched: bool,
) -> String {
    let lang = page.lang.for_figures();
    let online = page.text(
        "In the online book, this figure is a lab.",
        "온라인 책에서는 이 그림을 실험실에서 직접 다뤄 볼 수 있습니다.",
    );
    if !searched {
        let marks = Marks { ends: true, ..Marks::default() };
        return figure::html(&[(board.svg(&marks, lang), None)], Some(online));
    }

    let trace = Trace::record(step, board, &options.clone().max_nodes(MAX_NODES), MAX_EVENTS);
    let solution = trace.outcome.solution.as_ref();
    let chosen = solution.map(|found| found.witness.clone()).unwrap_or_default();
    let marks = Marks { chosen, ends: true, sum: true, ..Marks::default() };
    let mut panels = vec![(board.svg(&marks, lang), None)];
    let view = TreeView::default();
    if trace.tree_rows(&view).is_some_and(|rows| rows <= MAX_ROWS) {
        panels.push((trace.tree(&view, lang), None));
    } else if (2..=MAX_LEVELS).contains(&trace.levels.len()) {
        panels.push((trace.totals(lang), None));
    }

    let (name, nodes) = (step.name, page.number(trace.outcome.counts.nodes));
    let (english, korean) = match solution.map(|found| found.answer) {
        Some(answer) => (
            format!("`{name}` answers {answer} on this board. Nodes: {nodes}."),
            format!("`{name}`의 실행 결과입니다. 구한 답은 {answer}, 노드는 {nodes}개입니다."),
        ),
        None => (
            format!("`{name}` is still searching this board after {nodes} nodes."),
            format!("`{name}`의 탐색은 노드 {nodes}개를 방문하고도 끝나지 않습니다."),
        ),
    };
    figure::html(&panels, Some(&format!("{} {online}", page.text(&english, &korean))))
}
