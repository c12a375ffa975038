//! The kind of `{{#figure}}` for counting paths.

use anyhow::{Context, Result, anyhow};
use pruning_figures::Svg;
use pruning_search::paths::Walk;
use pruning_search::words::Lang;

use super::{Paths, draw};
use crate::Figure;
use crate::named::figure_board;
use pruning_figures::args::{Args, common_marks};

pub(super) const KINDS: &[Figure] = &[("maze", maze)];

/// `walk=RRDL` is the steps from the start: up, down, left and right.
fn maze(args: &mut Args, lang: Lang) -> Result<Svg> {
    let chequered = args.flag("colours");
    let maze = figure_board::<Paths>(&args.word("the board")?)?;
    let mut marks = common_marks(args, &|at| maze.contains(at))?;
    let mut walk = Walk::new(&maze);
    for letter in args.option("walk").unwrap_or_default().chars() {
        let way = "UDLR".find(letter).ok_or_else(|| anyhow!("`{letter}` is not U, D, L or R"))?;
        let next = walk.moves().find(|&cell| 1 << cell == maze.shifts(1 << walk.head)[way]);
        walk.step_to(next.with_context(|| format!("step {} is blocked", walk.steps().len() + 1))?);
    }
    marks.chosen = walk.steps().to_vec();
    Ok(draw::picture(&maze, &marks, chequered, lang))
}
