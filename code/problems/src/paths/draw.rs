//! A board and a walk on it, as text and as SVG.

use pruning_search::paths::{Maze, Walk};

use super::{Paths, WORDS};
use crate::prelude::*;

const SIDE: f32 = 32.0;
const ORIGIN: (f32, f32) = (20.0, 18.0);
const AXIS: Font = Font::centred(10.5).muted();

pub(super) const KINDS: &[Figure] = &[("maze", maze)];

/// `walk=RRDL` is the steps from the start: up, down, left and right.
fn maze(args: &mut Args, lang: Lang) -> Result<Svg> {
    let chequered = args.flag("colours");
    let maze = figure_board::<Paths>(args)?;
    let mut marks = common_marks(args, &|at| maze.contains(at))?;
    let mut walk = Walk::new(&maze);
    for letter in args.option("walk").unwrap_or_default().chars() {
        let way = "UDLR".find(letter).with_context(|| format!("`{letter}` is not U, D, L or R"))?;
        let next = walk.moves().find(|&cell| 1 << cell == maze.shifts(1 << walk.head)[way]);
        walk.step_to(next.with_context(|| format!("step {} is blocked", walk.steps().len() + 1))?);
    }
    marks.chosen = walk.steps().to_vec();
    Ok(picture(&maze, &marks, chequered, lang))
}

impl Draw for Paths {
    /// The `steps` of a walk are numbered.
    fn text(maze: &Maze, steps: &[Place]) -> String {
        let sign = |at: Place| match (maze.kind(at), steps.iter().position(|&step| step == at)) {
            (Maze::OPEN, Some(index)) => format!("{:>3}", index + 1),
            (kind, _) => format!("{:>3}", [".", "#", "S", "E"][kind as usize]),
        };
        let line = |row| join((1..=maze.cols).map(|col| sign(Place { row, col })), "") + "\n";
        (1..=maze.rows).map(line).collect()
    }

    fn svg(maze: &Maze, marks: &Marks, lang: Lang) -> Svg {
        picture(maze, marks, false, lang)
    }
}

/// With `chequered`, the open cells take a chessboard's colours.
fn picture(maze: &Maze, marks: &Marks, chequered: bool, lang: Lang) -> Svg {
    let marks = marks.only(|at| maze.contains(at));
    let cells = Cells::new(ORIGIN, SIDE);
    let places = || Place::all(maze.rows, maze.cols);
    let mut canvas = Canvas::default();
    for at in places() {
        let (x, y) = cells.centre(at);
        if at.col == 1 {
            canvas.text((8.0, y), &at.row.to_string(), AXIS);
        }
        if at.row == 1 {
            canvas.text((x, 7.0), &at.col.to_string(), AXIS);
        }
        if maze.kind(at) == Maze::WALL {
            cells.shade(&mut canvas, at, Pen::fill(INK).faded(62).class("wall"));
        } else if chequered && (at.row + at.col) % 2 == 0 {
            cells.shade(&mut canvas, at, Pen::fill(FOCUS).faded(30).class("dark"));
        }
    }
    cells.rule(&mut canvas, maze.rows, maze.cols);

    let (start, end) = (maze.place(maze.start), maze.place(maze.end));
    if let Some(&head) = marks.chosen.last() {
        let points = [start].into_iter().chain(marks.chosen.clone()).map(|at| xy(cells.centre(at)));
        canvas.path(&format!("M{}", join(points, "L")), Pen::stroke(CHOSEN, 4.5).class("walk"));
        canvas.circle(cells.centre(head), 6.0, Pen::fill(CHOSEN).class("added"));
    }
    for (at, letter, colour) in [(start, "S", CHOSEN), (end, "E", GOOD)] {
        canvas.circle(cells.centre(at), 10.5, Pen::stroke(colour, 2.0).filled(PAPER));
        canvas.text(cells.centre(at), letter, Font::centred(12.5).bold());
    }
    for &at in &marks.rings {
        let pen = Pen::stroke(FOCUS, 2.0).class("ring");
        canvas.pill(cells.centre(at), (SIDE - 5.0, SIDE - 5.0), 5.0, pen);
    }
    for &at in &marks.crosses {
        canvas.cross(cells.centre(at), 6.0, Pen::stroke(BAD, 2.2).class("cross"));
    }
    if marks.hits {
        places().for_each(|at| canvas.hit(cells.centre(at), (SIDE, SIDE), at));
    }

    let walls = list(places().filter(|&at| maze.kind(at) == Maze::WALL));
    let (rows, cols, start, end) = (maze.rows, maze.cols, list([start]), list([end]));
    let mut title = vec![say!(lang, "board", rows, cols, start, end)];
    title.extend((!walls.is_empty()).then(|| say!(lang, "walls", walls)));
    let steps = list(marks.chosen);
    title.extend((!steps.is_empty()).then(|| say!(lang, "walk", steps)));
    let size = (ORIGIN.0 + cols as f32 * SIDE + 3.0, ORIGIN.1 + rows as f32 * SIDE + 3.0);
    canvas.finish(size, title.join(" "))
}
