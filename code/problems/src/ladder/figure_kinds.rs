//! The ladder's kinds of `{{#figure}}`.

use pruning_search::ladder::Cycles;

use super::cycles::cycles;
use super::{Ladders, draw};
use crate::prelude::*;

pub(super) const KINDS: &[Figure] =
    &[("ladder", ladder), ("cycles", |args, lang| Ok(cycles(&ladder_and_rungs(args)?.1, lang)))];

fn ladder(args: &mut Args, lang: Lang) -> Result<Svg> {
    let (outcome, names) = (args.flag("ends"), args.list("mark"));
    let (given, whole) = ladder_and_rungs(args)?;
    let on_board = |place| given.places().any(|other| other == place);
    let chosen = whole.added().to_vec();
    let mut marks = Marks { chosen, outcome, ..common_marks(args, &on_board)? };
    for line in args.list("paths") {
        match line.parse() {
            Ok(line) if (1..=given.lines()).contains(&line) => marks.paths.push(line),
            _ if line == "all" => marks.paths.extend(1..=given.lines()),
            _ => bail!("`paths={line}`: the ladder has no such line"),
        }
    }
    names.iter().try_for_each(|name| mark(name, &whole, &mut marks))?;
    Ok(draw::picture(&given, &marks, names.iter().any(|name| name == "odd-gaps"), lang))
}

/// The ladder as given, and again with the rungs of `add=` put on it.
fn ladder_and_rungs(args: &mut Args) -> Result<(Ladder, Ladder)> {
    let given: Ladder = figure_board::<Ladders>(args)?;
    let rungs = match args.option("add").as_deref() {
        Some("witness") => {
            let cap = args.parsed("cap")?.unwrap_or(given.cap());
            let rungs = Ladders::reference(&given.clone().with_cap(cap)).witness;
            ensure!(!rungs.is_empty(), "the answer is 0 or -1, so there is no rung to add");
            rungs
        }
        Some(text) => parse_places(text, &|place| given.places().any(|other| other == place))?,
        None => Vec::new(),
    };
    let mut whole = given.clone();
    for rung in rungs {
        ensure!(whole.is_free(rung), "row {}, gap {} is not free", rung.row, rung.col);
        whole.put(rung);
    }
    Ok((given, whole))
}

/// Says something about each place. `ladder` holds the added rungs as well as the given ones.
pub fn mark(name: &str, ladder: &Ladder, marks: &mut Marks) -> Result<()> {
    let is_free = |at: &Place| (1..=ladder.rows()).contains(&at.row) && ladder.is_free(*at);
    let free = ladder.places().filter(is_free);
    // The top place of a free run.
    let is_top = |at: &Place| !is_free(&Place::new(at.row - 1, at.col));
    let is_blocked = |&at: &Place| !ladder.is_free(at) && !ladder.has_rung(at);
    match name {
        "free" => marks.dots.extend(free),
        "blocked" => marks.crosses.extend(ladder.places().filter(is_blocked)),
        "order" => marks.notes.extend(ladder.places().zip((1..).map(|n| n.to_string()))),
        "tops" => marks.rings.extend(free.filter(is_top)),
        "slides" => marks.arrows.extend(free.filter(is_top).filter_map(|top| {
            let below = (top.row + 1..).map(|row| Place { row, ..top });
            Some((below.take_while(is_free).last()?, top))
        })),
        // Whether a rung there would split a cycle, or join two.
        "splits" => {
            let cycles = Cycles::of(ladder);
            let sign = |at| if cycles.need_with(at) < cycles.need { "−" } else { "+" };
            marks.notes.extend(free.map(|at| (at, sign(at).to_string())));
        }
        _ => ensure!(name == "odd-gaps", "no mark is called `{name}`"),
    }
    Ok(())
}
