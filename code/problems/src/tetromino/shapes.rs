//! The five pieces and the 19 shapes, from the search's own table.

use pruning_search::tetromino::{Shape, all_shapes};

use super::WORDS;
use crate::prelude::*;

const FIRST: Place = Place::new(1, 1);
const NAMES: [&str; 5] = ["I", "O", "L", "S", "T"];
const BOXES: [(usize, usize); 5] = [(1, 4), (4, 1), (2, 2), (2, 3), (3, 2)];

/// One shape of each piece, with its name.
pub fn pieces(lang: Lang) -> Svg {
    let (mut canvas, mut x, side) = (Canvas::default(), 2.0, 19.0);
    for name in NAMES {
        let shape = *all_shapes().iter().find(|&&it| piece(it) == name).expect("it has shapes");
        let (width, height) = extent(shape, side);
        let cells = Cells::new((x, 2.0 + side - height / 2.0), side);
        draw_shape(&mut canvas, cells, shape, CHOSEN);
        canvas.text((x + width / 2.0, 2.0 * side + 17.0), name, Font::centred(14.0).bold());
        x += width + 14.0;
    }
    canvas.finish((x - 12.0, 2.0 * side + 28.0), say!(lang, "pieces"))
}

/// The shapes in rows, by piece or with `group=boxes` by box. With `mark=unwalkable`, each shows a
/// walk through it, or the fork that prevents one.
pub fn shapes(args: &mut Args, lang: Lang) -> Result<Svg> {
    let (boxed, walks) = (args.setting("group", "boxes"), args.setting("mark", "unwalkable"));
    let those = |keep: &dyn Fn(Shape) -> bool| -> Vec<Shape> {
        all_shapes().iter().copied().filter(|&shape| keep(shape)).collect()
    };
    let in_box = |size: (usize, usize)| {
        (format!("{}×{}", size.0, size.1), those(&|shape| shape.size() == size))
    };
    let of_piece = |name: &str| (name.into(), those(&|shape| piece(shape) == name));
    let groups = if boxed { BOXES.map(in_box) } else { NAMES.map(of_piece) };

    let (mut canvas, mut y, side, left, pitch) = (Canvas::default(), 0.0, 16.0, 58.0, 70.0);
    let width = left + 4.0 * pitch;
    for (index, (name, shapes)) in groups.iter().enumerate() {
        if index > 0 {
            canvas.line((0.0, y), (width, y), Pen::stroke(INK, 1.0).faded(15));
        }
        let height = shapes.iter().map(|&shape| extent(shape, side).1).fold(0.0, f32::max) + 14.0;
        let all = height * shapes.len().div_ceil(4) as f32 + 4.0;
        let count = format!("({})", shapes.len());
        canvas.named((2.0, y + all / 2.0), name, &count, Font::left(13.0).class("group"));
        for (at, &shape) in shapes.iter().enumerate() {
            let size = extent(shape, side);
            let x = left + ((at % 4) as f32 + 0.5) * pitch - size.0 / 2.0;
            let top = y + 2.0 + ((at / 4) as f32 + 0.5) * height - size.1 / 2.0;
            let cells = Cells::new((x, top), side);
            if boxed {
                let pen = Pen::stroke(FOCUS, 1.3).class("box");
                canvas.rect((x - 3.0, top - 3.0), (size.0 + 6.0, size.1 + 6.0), 3.0, pen);
            }
            let colour = match (walks, fork(shape)) {
                (false, _) => CHOSEN,
                (true, None) => FOCUS,
                (true, Some(_)) => BAD,
            };
            draw_shape(&mut canvas, cells, shape, colour);
            if walks {
                draw_walk(&mut canvas, cells, shape);
            }
        }
        y += all;
    }
    let total: usize = groups.iter().map(|(_, shapes)| shapes.len()).sum();
    let counts = join(groups.iter().map(|(name, all)| format!("{name} ({})", all.len())), ", ");
    Ok(canvas.finish((width, y), say!(lang, "shapes", total, counts)))
}

fn extent(shape: Shape, side: f32) -> Point {
    let (rows, cols) = shape.size();
    (cols as f32 * side, rows as f32 * side)
}

fn neighbours(shape: Shape, cell: Place) -> impl Iterator<Item = Place> {
    shape.at(FIRST).into_iter().filter(move |&other| touch(cell, other))
}

/// The cell with three neighbours, which only a T has.
fn fork(shape: Shape) -> Option<Place> {
    shape.at(FIRST).into_iter().find(|&cell| neighbours(shape, cell).count() == 3)
}

fn piece(shape: Shape) -> &'static str {
    let in_line = |(down, right)| {
        let count =
            |same: &dyn Fn(&(usize, usize)) -> bool| shape.0.into_iter().filter(same).count();
        count(&|cell| cell.0 == down).max(count(&|cell| cell.1 == right))
    };
    match shape.0.map(in_line).into_iter().max() {
        Some(4) => "I",
        Some(3) if fork(shape).is_some() => "T",
        Some(3) => "L",
        _ if shape.size() == (2, 2) => "O",
        _ => "S",
    }
}

fn draw_shape(canvas: &mut Canvas, cells: Cells, shape: Shape, colour: Colour) {
    canvas.group(r#"class="shape""#, |canvas| {
        for cell in shape.at(FIRST) {
            cells.shade(canvas, cell, Pen::stroke(colour, 0.7).faded(45));
        }
        cells.piece(canvas, &shape.at(FIRST), colour);
    });
}

fn draw_walk(canvas: &mut Canvas, cells: Cells, shape: Shape) {
    if let Some(fork) = fork(shape) {
        for arm in neighbours(shape, fork) {
            canvas.line(cells.centre(fork), cells.centre(arm), Pen::stroke(INK, 1.4).dashed("1 3"));
        }
        canvas.circle(cells.centre(fork), 4.0, Pen::fill(BAD).class("fork"));
        return;
    }
    let ends_first = |&cell: &Place| neighbours(shape, cell).count();
    let mut walk = Vec::from_iter(shape.at(FIRST).into_iter().min_by_key(ends_first));
    while let Some(next) = neighbours(shape, walk[walk.len() - 1]).find(|it| !walk.contains(it)) {
        walk.push(next);
    }
    let points: Vec<Point> = walk.into_iter().map(|cell| cells.centre(cell)).collect();
    let data = format!("M{}", join(points.iter().map(|&point| xy(point)), "L"));
    canvas.path(&data, Pen::stroke(INK, 1.4).class("walk"));
    canvas.circle(points[0], 2.2, Pen::fill(INK));
    canvas.arrowhead(points[2], towards(points[3], points[2], -4.0), INK);
}
