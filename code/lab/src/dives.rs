//! Knuth's estimate of a search's size.

use pruning_figures::dives::{dive, draw};
use pruning_problems::Worked;
use pruning_search::words::grouped;
use serde_json::json;

use crate::request::size;
use crate::{Reply, Request};

/// The chart of the first `count` dives of a `seed` against the true `nodes`, and the last one's sum.
pub fn dives<P: Worked>(request: &Request) -> Reply {
    let (step, board) = (request.step::<P>()?, request.board::<P>()?);
    let [seed, count] = ["seed", "count"].map(|field| request.number(field).unwrap_or(1));
    let dives = dive(step, &board, &request.options::<P>()?, seed, size(count));
    let last = dives.last().ok_or("the request has no dive")?;
    Ok(json!({
        "chart": draw(&dives, request.number("nodes"), request.lang()).inline(),
        "choices": last.0.iter().skip(1).copied().collect::<Vec<_>>(),
        "guess": grouped(last.guess().round()),
    }))
}
