//! The figures of one run of a step.

use anyhow::{Context, Result, ensure};
use pruning_figures::{Draw, EventKind, Lang, MAX_NODES, Marks, Svg, Trace, TreeView, diagram};
use pruning_search::Grid;

use super::boards::parse_places;
use crate::directive::Args;
use crate::subject::{self, Setup, Subject, problem_of, with_problem};

/// A reader cannot take in more rows than this.
const MOST_ROWS: usize = 60;
const MOST_EVENTS: usize = 200_000;

pub fn tree(args: &mut Args, lang: Lang) -> Result<Svg> {
    let step = args.word("the step")?;
    with_problem!(problem_of(&step)?, P => draw_tree(&record::<P>(&step, args, MOST_EVENTS)?, args, lang))
}

pub fn levels(args: &mut Args, lang: Lang) -> Result<Svg> {
    let step = args.word("the step")?;
    with_problem!(problem_of(&step)?, P => Ok(record::<P>(&step, args, 0)?.totals(lang)))
}

pub fn effort(args: &mut Args, lang: Lang) -> Result<Svg> {
    let trace = record::<Grid>(&args.word("the step")?, args, MOST_EVENTS)?;
    ensure!(!trace.truncated, "the search is too long to record");
    Ok(diagram::effort(&trace).svg(&Marks { heat: true, ..Marks::default() }, lang))
}

fn record<P: Subject + Draw>(step: &str, args: &mut Args, events: usize) -> Result<Trace<P>> {
    let (step, setup) = (subject::step::<P>(step)?, Setup::take(args)?);
    let board = setup.board(&args.word("the board")?, Some(step))?;
    Ok(Trace::record(step, &board, &setup.options(step)?.max_nodes(MAX_NODES), events))
}

fn draw_tree<P: Draw>(trace: &Trace<P>, args: &mut Args, lang: Lang) -> Result<Svg> {
    let view = TreeView {
        current: None,
        depth: args.parsed("depth")?,
        root: args.option("root").map(|text| root(trace, &text)).transpose()?,
        rows: args.parsed("rows")?,
        coords: args.option("coords").is_some_and(|coords| coords == "yes"),
    };
    let rows = trace.tree_rows(&view).filter(|&rows| rows <= MOST_ROWS).with_context(|| {
        format!("the tree has over {MOST_ROWS} rows or too many levels: try depth=, root= or rows=")
    })?;
    ensure!(rows > 0, "that part of the tree is empty");
    Ok(trace.tree(&view, lang))
}

/// A root's index, from its number or from the cell where it starts.
fn root<P>(trace: &Trace<P>, text: &str) -> Result<usize> {
    if let Ok(number) = text.parse::<usize>() {
        return number.checked_sub(1).context("roots are counted from 1");
    }
    let cell = parse_places(text, &|_| true)?.first().copied();
    let mut roots = trace.events.iter().filter(|it| it.kind == EventKind::Visit && it.depth == 0);
    roots.position(|root| root.next == cell).with_context(|| format!("no root starts at `{text}`"))
}
