//! A sheet with its squares, in text and as a picture, and the chart of what each idea saves.

use super::board::{SIDE, block, cells, fits, square};
use super::search::{Plan, sides};
use super::{Paper, Sheet, WORDS};
use crate::prelude::*;

const CELL: f32 = 17.0;

pub(super) const KINDS: &[Figure] =
    &[("paper", figure), ("paper-nodes", |_, lang| Ok(nodes(lang)))];

/// `paper ROWS COLS`: a block of 1s at the top left, with `witness` or the one `square=SIDE` on it.
fn figure(args: &mut Args, lang: Lang) -> Result<Svg> {
    let witness = args.flag("witness");
    let mut length = |what| {
        let length = args.word(what)?.parse().ok().filter(|length| (1..=SIDE).contains(length));
        length.with_context(|| format!("{what} must be from 1 to {SIDE}"))
    };
    let sheet = Sheet::new(block(Place::new(1, 1), length("the rows")?, length("the columns")?));
    let next = place(args, "next", &|at| at.is_within(SIDE, SIDE))?;
    let squares = match args.parsed("square")? {
        Some(side @ ..=5) => vec![(Place::new(1, 1), side)],
        Some(_) => bail!("no square is larger than 5"),
        None if witness => sides(sheet, &Paper::reference(&sheet).witness),
        None => Vec::new(),
    };
    Ok(draw(sheet, &squares, next, lang))
}

pub(super) const STAGES: [(&str, Plan); 4] = [
    ("plain", Plan { sides: &[1, 2, 3, 4, 5], bound: None, ..Plan::BEST }),
    ("best-so-far", Plan { sides: &[1, 2, 3, 4, 5], bound: Some(|_| 0), ..Plan::BEST }),
    ("largest-first", Plan { bound: Some(|_| 0), ..Plan::BEST }),
    ("area", Plan::BEST),
];

fn nodes(lang: Lang) -> Svg {
    let bar = |(name, plan): (&str, Plan)| Bar {
        group: say!(lang, "all-ones"),
        label: WORDS.text(format!("stage.{name}")).say(lang),
        value: plan.run(Sheet::FULL).nodes as f64,
        unfinished: false,
    };
    let bars = STAGES.map(bar).into();
    Chart { title: say!(lang, "nodes"), unit: Unit::Count, limit: None, bars }.svg(lang)
}

fn draw(sheet: Sheet, squares: &[(Place, usize)], next: Option<Place>, lang: Lang) -> Svg {
    let grid = Cells::new((2.0, 2.0), CELL);
    let mut canvas = Canvas::default();
    let covered = squares.iter().fold(0, |bits, &(corner, side)| bits | square(corner, side));
    for cell in cells().filter(|&cell| fits(sheet.ones & !covered, cell, 1)) {
        grid.shade(&mut canvas, cell, Pen::fill(INK).faded(25));
    }
    grid.rule(&mut canvas, SIDE, SIDE);
    for &(corner, side) in squares {
        let under: Vec<Place> = cells().filter(|&at| fits(square(corner, side), at, 1)).collect();
        grid.piece(&mut canvas, &under, CHOSEN);
        let ((x, y), half) = (grid.corner(corner), CELL * side as f32 / 2.0);
        canvas.text((x + half, y + half), &side.to_string(), Font::centred(13.0).bold());
    }
    if let Some(cell) = next {
        canvas.rect(grid.corner(cell), (CELL, CELL), 2.0, Pen::stroke(FOCUS, 2.4).dashed("4 3"));
    }
    let (ones, corners) = (sheet.ones.count_ones(), list(squares.iter().map(|square| square.0)));
    let title = match squares.is_empty() {
        true => say!(lang, "sheet", ones),
        false => say!(lang, "sheet-with-squares", ones, corners),
    };
    let across = CELL * SIDE as f32 + 4.0;
    canvas.finish((across, across), title)
}

impl Draw for Paper {
    /// Each square has a letter of its own.
    fn text(&sheet: &Sheet, witness: &[Place]) -> String {
        let squares = sides(sheet, witness);
        let cell = |at: Place| {
            let holds = |&(corner, side): &(Place, usize)| fits(square(corner, side), at, 1);
            let letter = ('a'..='z').zip(&squares).find(|(_, square)| holds(square));
            letter.map_or(if sheet.has(at) { '#' } else { '.' }, |(letter, _)| letter)
        };
        let row = |row| join((1..=SIDE).map(|col| cell(Place::new(row, col))), " ");
        (1..=SIDE).map(|number| format!("  {}\n", row(number))).collect()
    }

    fn svg(&sheet: &Sheet, marks: &Marks, lang: Lang) -> Svg {
        draw(sheet, &sides(sheet, &marks.chosen), marks.next, lang)
    }
}
