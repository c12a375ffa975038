//! The ladder's kinds of `{{#figure}}`.

use anyhow::{Result, bail, ensure};
use pruning_checks::suite::Judged;
use pruning_figures::{Marks, Svg};
use pruning_search::ladder::Cycles;
use pruning_search::words::Lang;
use pruning_search::{Ladder, Place};

use super::cycles::cycles;
use super::{Ladders, draw};
use crate::Figure;
use crate::named::figure_board;
use pruning_figures::args::{Args, common_marks, parse_places};

pub(super) const KINDS: &[Figure] =
    &[("ladder", ladder), ("cycles", |args, lang| Ok(cycles(&ladder_and_rungs(args)?.1, lang)))];

fn ladder(args: &mut Args, lang: Lang) -> Result<Svg> {
    let (outcome, mut gap_counts) = (args.flag("ends"), false);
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
    for name in args.list("mark") {
        let mark = match name.as_str() {
            "free" => PlaceMark::Free,
            "blocked" => PlaceMark::Blocked,
            "order" => PlaceMark::Order,
            "tops" => PlaceMark::Tops,
            "slides" => PlaceMark::Slides,
            "splits" => PlaceMark::Splits,
            "odd-gaps" => {
                gap_counts = true;
                continue;
            }
            _ => bail!("no mark is called `{name}`"),
        };
        mark.apply(&whole, &mut marks);
    }
    Ok(draw::picture(&given, &marks, gap_counts, lang))
}

/// The ladder as given, and again with the rungs of `add=` put on it.
fn ladder_and_rungs(args: &mut Args) -> Result<(Ladder, Ladder)> {
    let given: Ladder = figure_board::<Ladders>(&args.word("the board")?)?;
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

/// Something to say about each of a ladder's places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceMark {
    /// Dots where a rung fits.
    Free,
    /// Crosses where a neighbour is in the way.
    Blocked,
    /// Numbers, in reading order.
    Order,
    /// Rings round the top place of each free run.
    Tops,
    /// An arrow up each free run.
    Slides,
    /// `−` where a rung would split a cycle, and `+` where it would join two.
    Splits,
}

impl PlaceMark {
    /// Adds this to `marks`. `ladder` holds the added rungs as well as the given ones.
    pub fn apply(self, ladder: &Ladder, marks: &mut Marks) {
        let is_free = |at: &Place| (1..=ladder.rows()).contains(&at.row) && ladder.is_free(*at);
        let free = ladder.places().filter(is_free);
        let is_top = |at: &Place| !is_free(&Place::new(at.row - 1, at.col));
        match self {
            Self::Free => marks.dots.extend(free),
            Self::Blocked => {
                let blocked = |&at: &Place| !ladder.is_free(at) && !ladder.has_rung(at);
                marks.crosses.extend(ladder.places().filter(blocked));
            }
            Self::Order => marks.notes.extend(ladder.places().zip((1..).map(|n| n.to_string()))),
            Self::Tops => marks.rings.extend(free.filter(is_top)),
            Self::Slides => marks.arrows.extend(free.filter(is_top).filter_map(|top| {
                let below = (top.row + 1..).map(|row| Place { row, ..top });
                Some((below.take_while(is_free).last()?, top))
            })),
            Self::Splits => {
                let cycles = Cycles::of(ladder);
                let sign = |at| if cycles.need_with(at) < cycles.need { "−" } else { "+" };
                marks.notes.extend(free.map(|at| (at, sign(at).to_string())));
            }
        }
    }
}
