//! The figures of one run of a step.

use anyhow::{Context, Result, ensure};
use pruning_figures::args::parse_places;
use pruning_figures::{EventKind, Svg, Trace, TreeView};
use pruning_problems::named::{MOST_EVENTS, record};
use pruning_problems::{Figure, Worked, with_worked};
use pruning_search::words::Lang;

use crate::directive::Args;
use crate::subject::problem_of;

pub const KINDS: &[Figure] = &[("tree", tree), ("levels", levels)];

/// A reader cannot take in more rows than this.
const MOST_ROWS: usize = 60;

fn tree(args: &mut Args, lang: Lang) -> Result<Svg> {
    let step = args.word("the step")?;
    with_worked!(problem_of(&step)?, P => draw_tree(&record::<P>(&step, args, MOST_EVENTS)?, args, lang))
}

fn levels(args: &mut Args, lang: Lang) -> Result<Svg> {
    let step = args.word("the step")?;
    with_worked!(problem_of(&step)?, P => Ok(record::<P>(&step, args, 0)?.totals(lang)))
}

fn draw_tree<P: Worked>(trace: &Trace<P>, args: &mut Args, lang: Lang) -> Result<Svg> {
    let view = TreeView {
        current: None,
        ended: true,
        depth: args.parsed("depth")?,
        root: args.option("root").map(|text| root(trace, &text)).transpose()?,
        rows: args.parsed("rows")?,
    };
    let rows = trace.tree_rows(&view).filter(|&rows| rows <= MOST_ROWS).with_context(|| {
        format!("the tree has over {MOST_ROWS} rows or too many levels: try depth=, root= or rows=")
    })?;
    ensure!(rows > 0, "that part of the tree is empty");
    Ok(trace.tree(&view, lang))
}

/// A root's index, from its number or from the cell where it starts.
fn root<P: Worked>(trace: &Trace<P>, text: &str) -> Result<usize> {
    if let Ok(number) = text.parse::<usize>() {
        return number.checked_sub(1).context("roots are counted from 1");
    }
    let cell = parse_places(text, &|_| true)?.first().copied();
    let mut roots = trace.events.iter().filter(|it| it.kind == EventKind::Visit && it.depth == 0);
    roots.position(|root| root.next == cell).with_context(|| format!("no root starts at `{text}`"))
}
