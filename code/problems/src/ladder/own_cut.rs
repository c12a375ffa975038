//! The values that a reader's own cut can name.

use pruning_search::ladder::Cycles;

use super::wrong::{inversions, misplaced, odd_gaps};
use super::{Ladders, nearby, solutions};
use crate::prelude::*;

const MOST_ROUTES: usize = 12;

impl Cuttable for Ladders {
    const BASE: &'static Step<Ladder> = &Self::STEPS[5]; // deepening

    const VARIATIONS: usize = 2_000;

    const NAMES: &'static [&'static str] = &[
        "placed",
        "left",
        "cap",
        "given",
        "lines",
        "rows",
        "odd_gaps",
        "inversions",
        "cycles",
        "misplaced",
    ];

    const STARTERS: &'static [&'static str] =
        &["odd_gaps > left", "misplaced > left", "misplaced > 2 * left"];

    const SHOWCASE: &'static str = "6 4 8/1 1/1 3/1 5/3 2";

    const VARY: Vary<Ladder> = nearby::varied;

    fn lookup(_: &Ladder) -> Lookup<Ladder> {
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
                "misplaced" => misplaced(ladder),
                _ => unreachable!("{name} is not among the names"),
            };
            i64::try_from(value).unwrap_or(i64::MAX)
        })
    }

    fn routes(ladder: &Ladder, _: &[Place], score: Score<Ladder>) -> Vec<Route> {
        let found = solutions::best(ladder, MOST_ROUTES);
        let Some(rungs) = found.first().map(Vec::len) else { return Vec::new() };
        let root = score(&ladder.round_node(None, rungs));
        // Of the routes that were not listed, only the root is known.
        let unlisted = (found.len() == MOST_ROUTES).then(|| (root, found[0].clone()));
        let along = |route: Vec<Place>| {
            let mut ladder = ladder.clone();
            let least = route.iter().zip((0..rungs).rev()).fold(root, |least, (&rung, left)| {
                ladder.put(rung);
                least.min(score(&ladder.round_node(None, left)))
            });
            (least, route)
        };
        found.into_iter().map(along).chain(unlisted).collect()
    }

    /// Deepening never returns to a round that it has left.
    fn is_past(node: &Node<'_, Ladder>, answer: i32) -> bool {
        usize::try_from(answer).is_ok_and(|answer| node.chosen.len() + node.left > answer)
    }
}
