//! The values that a condition can name, for each problem.

use pruning_search::ladder::Cycles;
use pruning_search::probe::Node;
use pruning_search::{Grid, Ladder};

use crate::Checked;
use crate::wrong::{inversions, odd_gaps};

#[derive(Clone, Copy, Debug)]
pub struct Name {
    pub name: &'static str,
    pub meaning: &'static str,
}

const fn name(name: &'static str, meaning: &'static str) -> Name {
    Name { name, meaning }
}

/// Gives a name's value at a node.
pub type Lookup<P> = Box<dyn Fn(&Node<'_, P>, &str) -> Option<i64>>;

/// A problem that takes a reader's own cut.
pub trait Cuttable: Checked {
    /// The step that the cut is added to.
    const BASE: &'static str;

    const NAMES: &'static [Name];

    /// A board, in inline form, on which cuts show what they save.
    const SHOWCASE: &'static str;

    /// The values of [`NAMES`](Self::NAMES) at the nodes of a search of this board.
    fn lookup(&self) -> Lookup<Self>;

    /// Whether a search that has come to `node` can no longer give `answer`.
    fn is_past(_node: &Node<'_, Self>, _answer: i32) -> bool {
        false
    }
}

impl Cuttable for Ladder {
    const BASE: &'static str = "ladder-deepening";

    const NAMES: &'static [Name] = &[
        name("placed", "rungs added so far"),
        name("left", "rungs still to add in this round"),
        name("cap", "the most rungs that an answer may use"),
        name("given", "rungs in the input, M"),
        name("lines", "vertical lines, N"),
        name("rows", "rows, H"),
        name("odd_gaps", "gaps that hold an odd number of rungs"),
        name("inversions", "pairs of lines that end in the wrong order"),
        name("cycles", "cycles of the ladder's permutation; N when it is solved"),
        name("misplaced", "lines that do not end where they start"),
    ];

    const SHOWCASE: &'static str = "6 4 8/1 1/1 3/1 5/3 2";

    fn lookup(&self) -> Lookup<Self> {
        Box::new(|node, name| {
            let ladder = node.board;
            let lines = ladder.lines();
            let value = match name {
                "placed" => node.chosen.len(),
                "left" => node.left,
                "cap" => ladder.cap(),
                "given" => ladder.given(),
                "lines" => lines,
                "rows" => ladder.rows(),
                "odd_gaps" => odd_gaps(ladder),
                "inversions" => inversions(ladder),
                "cycles" => lines - Cycles::of(ladder).need,
                "misplaced" => (1..=lines).filter(|&line| ladder.follow(line) != line).count(),
                _ => return None,
            };
            Some(i64::try_from(value).unwrap_or(i64::MAX))
        })
    }

    /// Deepening never returns to a round that it has left.
    fn is_past(node: &Node<'_, Self>, answer: i32) -> bool {
        usize::try_from(answer).is_ok_and(|answer| node.chosen.len() + node.left > answer)
    }
}

impl Cuttable for Grid {
    const BASE: &'static str = "tetromino-dfs";

    const NAMES: &'static [Name] = &[
        name("sum", "the sum of the cells taken so far"),
        name("left", "cells still to take, this one included"),
        name("best", "the best sum yet; -1 at first"),
        name("max", "the grid's largest number"),
        name("min", "the grid's smallest number"),
        name("value", "the number in the cell about to be taken"),
        name("first", "the number in the walk's first cell"),
        name("taken", "cells taken so far"),
    ];

    const SHOWCASE: &'static str = "4 5/3 1 4 1 5/9 2 6 5 3/5 8 9 7 9/3 2 3 8 4";

    fn lookup(&self) -> Lookup<Self> {
        let values = || self.values().iter().map(|&value| i32::from(value));
        let (max, min) = (values().max(), values().min());
        Box::new(move |node, name| {
            let grid = node.board;
            let value = match name {
                "sum" => grid.sum(node.chosen),
                "left" => node.left as i32,
                "best" => node.best.unwrap_or(-1),
                "max" => max?,
                "min" => min?,
                "value" => grid.value(node.next?),
                "first" => grid.value(node.chosen.first().copied().or(node.next)?),
                "taken" => node.chosen.len() as i32,
                _ => return None,
            };
            Some(value.into())
        })
    }
}
