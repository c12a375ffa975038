//! The figures of one board.

use anyhow::{Context, Result, anyhow, bail, ensure};
use pruning_figures::diagram::{self, Grouping, PlaceMark};
use pruning_figures::{Draw, Lang, Marks, Svg};
use pruning_search::tetromino::all_shapes;
use pruning_search::{Grid, Ladder, Place};

use crate::directive::Args;
use crate::subject::{self, Subject};

pub fn ladder(args: &mut Args, lang: Lang) -> Result<Svg> {
    let ends = args.flag("ends");
    let (given, whole) = ladder_and_rungs(args)?;
    let on_board = |place| given.places().any(|other| other == place);
    let chosen = whole.added().to_vec();
    let mut marks = Marks { chosen, ends, ..common_marks(args, &on_board)? };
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
                marks.gap_counts = true;
                continue;
            }
            _ => bail!("no mark is called `{name}`"),
        };
        mark.apply(&whole, &mut marks);
    }
    Ok(given.svg(&marks, lang))
}

pub fn cycles(args: &mut Args, lang: Lang) -> Result<Svg> {
    Ok(diagram::cycles(&ladder_and_rungs(args)?.1, lang))
}

pub fn grid(args: &mut Args, lang: Lang) -> Result<Svg> {
    let (transpose, sum) = (args.flag("transpose"), !args.flag("nosum"));
    let spec = args.word("the board")?;
    let blank = size(&spec);
    let grid = match blank {
        Some((rows, cols)) => Grid::from_fn(rows, cols, |_| 0).map_err(|why| anyhow!("{why}"))?,
        None => board(&spec)?,
    };
    let on_board = |cell| grid.contains(cell);
    let mut marks = Marks { blank: blank.is_some(), ..common_marks(args, &on_board)? };
    let (piece, walk) = (args.option("piece"), args.option("walk"));
    marks.walk = walk.is_some();
    marks.chosen = match (piece, walk) {
        (Some(_), Some(_)) => bail!("`piece=` and `walk=` cannot go together"),
        (Some(text), _) if text == "witness" => witness(&grid),
        (Some(text), _) | (_, Some(text)) => parse_places(&text, &on_board)?,
        (None, None) => Vec::new(),
    };
    marks.sum = sum && marks.chosen.len() > 1;
    marks.area = match places(args, "box", &on_board)?[..] {
        [] => None,
        [corner, far] if corner.row <= far.row && corner.col <= far.col => Some((corner, far)),
        _ => bail!("`box=` takes the top-left cell, then the bottom-right one"),
    };
    if let Some(text) = args.option("corners") {
        marks.dots = diagram::box_corners(&grid, box_size(&text)?);
    }
    Ok(if transpose {
        grid.transposed().svg(&marks.transposed(), lang)
    } else {
        grid.svg(&marks, lang)
    })
}

pub fn shapes(args: &mut Args, lang: Lang) -> Result<Svg> {
    let grouping = match args.option("group").as_deref() {
        None | Some("pieces") => Grouping::Pieces,
        Some("boxes") => Grouping::Boxes,
        Some(text) => box_size(text).map(|(rows, cols)| Grouping::OneBox(rows, cols))?,
    };
    let mark = args.option("mark");
    ensure!(mark.as_ref().is_none_or(|mark| mark == "unwalkable"), "the only mark is `unwalkable`");
    Ok(diagram::shapes(grouping, mark.is_some(), lang))
}

pub fn box_sums(args: &mut Args, lang: Lang) -> Result<Svg> {
    let grid: Grid = board(&args.word("the board")?)?;
    let corner = place(args, "at", &|cell| grid.contains(cell))?.unwrap_or(Place::new(1, 1));
    diagram::box_sums(&grid, corner, lang).context("a 2×3 box does not fit there")
}

pub fn prefix(args: &mut Args, lang: Lang) -> Result<Svg> {
    let grid: Grid = board(&args.word("the board")?)?;
    let start = Place::new(args.parsed("row")?.unwrap_or(1), args.parsed("from")?.unwrap_or(1));
    let length = args.parsed("length")?.unwrap_or(3);
    diagram::prefix_sum(&grid, start, length, lang).context("that run is not on the grid")
}

pub fn lanes(args: &mut Args, lang: Lang) -> Result<Svg> {
    let grid: Grid = board(&args.word("the board")?)?;
    let (row, lanes) = (args.parsed("row")?.unwrap_or(1), args.parsed("lanes")?.unwrap_or(8));
    diagram::lanes(&grid, row, lanes, lang).context("a 1×4 box does not fit in that row")
}

/// A board as any directive names it, or a step's example by the step's name.
fn board<P: Subject>(spec: &str) -> Result<P> {
    subject::step::<P>(spec)
        .map_or_else(|_| subject::board(spec, None), |it| Ok(it.example_board()))
}

/// What the problem's last step finds.
fn witness<P: Subject>(board: &P) -> Vec<Place> {
    P::STEPS.last().map(|step| step.solve(board).witness).unwrap_or_default()
}

/// The ladder as given, and again with the rungs of `add=` put on it.
fn ladder_and_rungs(args: &mut Args) -> Result<(Ladder, Ladder)> {
    let given: Ladder = board(&args.word("the board")?)?;
    let rungs = match args.option("add").as_deref() {
        Some("witness") => {
            let rungs =
                witness(&given.clone().with_cap(args.parsed("cap")?.unwrap_or(given.cap())));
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

type OnBoard<'a> = &'a dyn Fn(Place) -> bool;

/// `next=`, `ring=`, `cross=` and `arrow=`, which both problems take.
fn common_marks(args: &mut Args, on_board: OnBoard) -> Result<Marks> {
    let ends = places(args, "arrow", on_board)?;
    ensure!(ends.len() % 2 == 0, "`arrow=` takes places in pairs: from, then to");
    Ok(Marks {
        next: place(args, "next", on_board)?,
        rings: places(args, "ring", on_board)?,
        crosses: places(args, "cross", on_board)?,
        arrows: ends.chunks(2).map(|pair| (pair[0], pair[1])).collect(),
        ..Marks::default()
    })
}

fn place(args: &mut Args, key: &str, on_board: OnBoard) -> Result<Option<Place>> {
    let places = places(args, key, on_board)?;
    ensure!(places.len() <= 1, "`{key}=` takes one place");
    Ok(places.first().copied())
}

fn places(args: &mut Args, key: &str, on_board: OnBoard) -> Result<Vec<Place>> {
    args.option(key).map_or(Ok(Vec::new()), |text| parse_places(&text, on_board))
}

/// Places written as input is: `1 2/3 1`.
pub(super) fn parse_places(text: &str, on_board: OnBoard) -> Result<Vec<Place>> {
    let parse = |text: &str| {
        let (row, col) = text.trim().split_once([' ', ','])?;
        Some(Place::new(row.parse().ok()?, col.trim().parse().ok()?)).filter(|&at| on_board(at))
    };
    let place = |text| parse(text).with_context(|| format!("`{text}` is not a place on the board"));
    text.split('/').map(place).collect()
}

/// `2x3`.
fn size(text: &str) -> Option<(usize, usize)> {
    let (rows, cols) = text.split_once('x')?;
    rows.parse().ok().zip(cols.parse().ok())
}

fn box_size(text: &str) -> Result<(usize, usize)> {
    let size = size(text).filter(|&size| all_shapes().iter().any(|shape| shape.size() == size));
    size.with_context(|| format!("`{text}` is not one of the boxes 1x4, 4x1, 2x2, 2x3 and 3x2"))
}
