//! Three ways to add cells up: by the box, by subtraction, and in lanes.

use super::{Tetrominoes, WORDS};
use crate::prelude::*;

const SIDE: f32 = 30.0;
const HEAD: Font = Font::right(12.0).muted();

/// The four sums that cover the eight shapes of the 2×3 box whose corner is `at=`.
pub fn box_sums(args: &mut Args, lang: Lang) -> Result<Svg> {
    let grid = figure_board::<Tetrominoes>(args)?;
    let corner = place(args, "at", &|cell| grid.contains(cell))?.unwrap_or(Place::new(1, 1));
    let at = |(down, right): (usize, usize)| Place::new(corner.row + down, corner.col + right);
    ensure!(grid.contains(at((1, 2))), "a 2×3 box does not fit there");
    let line = |down: usize| vec![at((down, 0)), at((down, 1)), at((down, 2))];
    let four = |cells: [(usize, usize); 4]| cells.map(at).to_vec();
    // A name, the cells that always count, and the cells of which only the largest does.
    let groups = [
        (&*say!(lang, "hanging"), line(0), line(1)),
        (&*say!(lang, "standing"), line(1), line(0)),
        ("S", four([(0, 1), (0, 2), (1, 0), (1, 1)]), vec![]),
        ("Z", four([(0, 0), (0, 1), (1, 1), (1, 2)]), vec![]),
    ];

    let (mut canvas, mut width, mut sums) = (Canvas::default(), 0f32, Vec::new());
    let values = |cells: &[Place], between| join(cells.iter().map(|&it| grid.value(it)), between);
    let (pitch, x, font) = (2.0 * SIDE + 14.0, 3.0 * SIDE + 18.0, Font::left(13.0).class("sum"));
    for (index, (name, fixed, choice)) in groups.into_iter().enumerate() {
        let y = 2.0 + index as f32 * pitch;
        let cells = Cells { origin: (2.0, y), first: corner, side: SIDE };
        let largest = choice.iter().copied().max_by_key(|&cell| grid.value(cell));
        let piece: Vec<Place> = fixed.iter().copied().chain(largest).collect();
        cells.rule(&mut canvas, 2, 3);
        cells.piece(&mut canvas, &piece, CHOSEN);
        for cell in [line(0), line(1)].concat() {
            cells.value(&mut canvas, cell, grid.value(cell), piece.contains(&cell));
        }
        let mut sum = values(&fixed, " + ");
        if let Some(&middle) = choice.get(1) {
            let pen = Pen::stroke(FOCUS, 1.5).dashed("3 3.5");
            canvas.pill(cells.centre(middle), (3.0 * SIDE - 8.0, SIDE - 8.0), 6.0, pen);
            sum += &format!(" + max({})", values(&choice, ", "));
        }
        sum += &format!(" = {}", grid.sum(&piece));
        canvas.text((x, y + SIDE - 10.0), name, Font::left(13.0).bold());
        canvas.text((x, y + SIDE + 10.0), &sum, font);
        width = width.max(x + font.width(&sum));
        sums.push(sum);
    }
    Ok(canvas.finish((width, 4.0 * pitch - 10.0), say!(lang, "box-sums", sums = sums.join("; "))))
}

/// `length=` cells of `row=`, starting `from=`, summed as the difference of two prefix sums.
pub fn prefix(args: &mut Args, lang: Lang) -> Result<Svg> {
    let grid = figure_board::<Tetrominoes>(args)?;
    let start = Place::new(args.parsed("row")?.unwrap_or(1), args.parsed("from")?.unwrap_or(1));
    let last = start.col.saturating_add(args.parsed("length")?.unwrap_or(3)).saturating_sub(1);
    let fits = grid.contains(start) && (start.col..=grid.cols()).contains(&last);
    ensure!(fits, "that run is not on the grid");
    let row: Vec<i32> = grid.row(start.row).iter().map(|&value| value.into()).collect();
    let sums: Vec<i32> = (0..=row.len()).map(|count| row[..count].iter().sum()).collect();
    let heads = [&*say!(lang, "row"), &say!(lang, "prefix")];
    let (side, left) = (36.0, HEAD.width(heads[1]) + 28.0);

    let mut canvas = Canvas::default();
    let run: Vec<usize> = (start.col..=last).collect();
    strip(&mut canvas, (left, 2.0), side, &row, &run);
    let y = side + 32.0;
    for (head, y) in heads.into_iter().zip([2.0 + side / 2.0, y]) {
        canvas.text((left - 24.0, y), head, HEAD);
    }
    // Each sum hangs from the edge that has exactly its cells to the left.
    for (count, sum) in sums.iter().enumerate() {
        let (x, used) = (left + count as f32 * side, count == start.col - 1 || count == last);
        let pen = if used { Pen::stroke(FOCUS, 2.0) } else { Pen::stroke(INK, 1.0).faded(30) };
        canvas.line((x, side + 4.0), (x, y - 11.0), pen);
        canvas.pill((x, y), (side - 5.0, 22.0), 11.0, pen);
        let font = Font::centred((45.0 / sum.to_string().len() as f32).min(13.0)).class("prefix");
        canvas.text((x, y), &sum.to_string(), if used { font.bold() } else { font });
    }
    let (high, low) = (sums[last], sums[start.col - 1]);
    let sum =
        format!("{} = {high} − {low} = {}", join(&row[start.col - 1..last], " + "), high - low);
    let width = left + (row.len() as f32 + 0.5) * side;
    let middle = (left + width - side / 2.0) / 2.0;
    canvas.text((middle, y + 30.0), &sum, Font::centred(14.0).class("sum"));
    Ok(canvas.finish((width, y + 42.0), say!(lang, "prefix-sum", sum)))
}

/// The 1×4 box at up to `lanes=` positions of `row=` at once: four shifted slices, added.
pub fn lanes(args: &mut Args, lang: Lang) -> Result<Svg> {
    let grid = figure_board::<Tetrominoes>(args)?;
    let (row, most) = (args.parsed("row")?.unwrap_or(1), args.parsed("lanes")?.unwrap_or(8usize));
    ensure!(grid.contains(Place::new(row, 4)) && most > 0, "a 1×4 box does not fit in that row");
    let count = most.min(grid.cols() - 3);
    let values: Vec<i32> = grid.row(row)[..count + 3].iter().map(|&value| value.into()).collect();
    let sums: Vec<i32> = values.windows(4).map(|four| four.iter().sum()).collect();
    let (lane, best) = (1..).zip(sums.clone()).min_by_key(|(_, sum)| -sum).expect("a lane fits");

    let (mut canvas, side, left) = (Canvas::default(), 27.0, 44.0);
    let mut line = |y: f32, head: &str, values: &[i32], marked: &[usize]| {
        canvas.text((left - 8.0, y + side / 2.0), head, HEAD);
        strip(&mut canvas, (left, y), side, values, marked);
    };
    line(2.0, &say!(lang, "row"), &values, &[lane, lane + 1, lane + 2, lane + 3]);
    let mut y = side + 20.0;
    for (shift, head) in ["a", "+ b", "+ c", "+ d"].into_iter().enumerate() {
        line(y, head, &values[shift..][..count], &[lane]);
        y += side + 4.0;
    }
    line(y + 9.0, &say!(lang, "lane-sums"), &sums, &[lane]);
    let right = left + count as f32 * side;
    canvas.line((left - 4.0, y + 2.5), (right + 4.0, y + 2.5), Pen::stroke(INK, 1.4));
    let (text, font) = (say!(lang, "maximum", best), Font::left(12.0).bold().class("sum"));
    canvas.text((right + 8.0, y + 9.0 + side / 2.0), &text, font);
    let width = right + (3.0 * side + 2.0).max(8.0 + font.width(&text));
    Ok(canvas.finish((width, y + side + 12.0), say!(lang, "lanes", sums = join(sums, " "))))
}

/// One row of cells, with the columns in `marked`, counted from 1, shaded.
fn strip(canvas: &mut Canvas, origin: Point, side: f32, values: &[i32], marked: &[usize]) {
    let (cells, cell) = (Cells::new(origin, side), |col: usize| Place::new(1, col));
    cells.rule(canvas, 1, values.len());
    cells.piece(canvas, &marked.iter().map(|&col| cell(col)).collect::<Vec<_>>(), CHOSEN);
    for (col, &value) in (1..).zip(values) {
        cells.value(canvas, cell(col), value, marked.contains(&col));
    }
}
