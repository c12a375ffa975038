//! A chessboard with queens on it, in text and as a picture.

use super::{Queens, Size, WORDS};
use crate::prelude::*;

pub(super) const KINDS: &[Figure] = &[("queens", figure)];

/// `queens N`, with `witness` or `queens=PLACES`. It crosses out the cells that the latter attack.
/// `number=sum` and `number=difference` label each cell from its row and column.
fn figure(args: &mut Args, lang: Lang) -> Result<Svg> {
    let witness = args.flag("witness");
    let size = figure_board::<Queens>(args)?;
    let given = places(args, "queens", &|at| at.is_within(size.0, size.0))?;
    let cells = || Place::all(size.0, size.0);
    let attacked = |cell: &Place| {
        let steps = |queen: &Place| (queen.row.abs_diff(cell.row), queen.col.abs_diff(cell.col));
        !given.contains(cell) && given.iter().map(steps).any(|(r, c)| r == 0 || c == 0 || r == c)
    };
    let mut marks = Marks { crosses: cells().filter(attacked).collect(), ..Marks::default() };
    marks.chosen = if witness { Queens::reference(&size).witness } else { given };
    if let Some(number) = args.option("number") {
        let sign = match &*number {
            "sum" => 1,
            "difference" => -1,
            _ => bail!("`number=` is sum or difference"),
        };
        let note = |cell: Place| (cell, (cell.row as i32 + sign * cell.col as i32).to_string());
        marks.notes = cells().map(note).collect();
    }
    Ok(Queens::svg(&size, &marks, lang))
}

impl Draw for Queens {
    fn text(&Size(size): &Size, witness: &[Place]) -> String {
        let cell = |row, col| if witness.contains(&Place::new(row, col)) { 'Q' } else { '.' };
        let row = |row| format!("  {}\n", join((1..=size).map(|col| cell(row, col)), " "));
        (1..=size).map(row).collect()
    }

    fn svg(&size: &Size, marks: &Marks, lang: Lang) -> Svg {
        let side = (180.0 / size.0 as f32).clamp(20.0, 28.0);
        let board = Cells::new((2.0, 2.0), side);
        let mut canvas = Canvas::default();
        for cell in Place::all(size.0, size.0) {
            let centre = board.centre(cell);
            if (cell.row + cell.col) % 2 == 1 {
                board.shade(&mut canvas, cell, Pen::fill(INK).faded(9));
            }
            if marks.chosen.contains(&cell) {
                let crown = "l-2-12 5.5 5 2.5-8 2.5 8 5.5-5-2 12Z";
                let foot = xy((centre.0 - 6.0, centre.1 + 7.0));
                canvas.path(&format!("M{foot}{crown}"), Pen::fill(CHOSEN).class("chosen"));
            } else if marks.crosses.contains(&cell) {
                canvas.cross(centre, 3.5, Pen::stroke(BAD, 1.4));
            }
            for (_, note) in marks.notes.iter().filter(|note| note.0 == cell) {
                canvas.text(centre, note, Font::centred(13.0));
            }
        }
        board.rule(&mut canvas, size.0, size.0);
        let (queens, across) = (list(marks.chosen.iter().copied()), side * size.0 as f32 + 4.0);
        let title = match queens.is_empty() {
            true => say!(lang, "board", size = size.0),
            false => say!(lang, "board-with-queens", size = size.0, queens),
        };
        canvas.finish((across, across), title)
    }
}
