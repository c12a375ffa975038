//! Reads boards. In the browser a board is one string: `3 1 2/1 1`, or `random:7`.

use pruning_problems::Worked;
use pruning_search::input::read_text;
use pruning_search::{Options, Problem, write_inline};
use serde_json::json;

use crate::Reply;
use crate::request::{Request, size};

/// Enough for the fastest step to check an expected answer, on any board but a contrived one.
const MAX_NODES: u64 = 500_000;

/// Reads the attached file as the binaries do, and gives the case in `case`, counted from 1.
pub fn read<P: Worked>(request: &Request) -> Reply {
    let input = read_text::<P::Board>(request.file).map_err(|error| error.say(request.lang()))?;
    let case = request.number("case").map_or(1, size).clamp(1, input.boards.len());
    let board = &input.boards[case - 1];
    let fastest = P::STEPS.last().filter(|_| !input.expected.is_empty());
    let found =
        fastest.and_then(|step| step.run(board, &Options::default().max_nodes(MAX_NODES)).solution);
    let dispute = found.and_then(|found| input.dispute(case - 1, found.answer));
    Ok(json!({
        "board": write_inline(board),
        "size": P::size(board),
        "case": case,
        "cases": input.boards.len(),
        "withinLimits": board.within_judge_limits(),
        "dispute": dispute.map(|dispute| dispute.say(request.lang())),
    }))
}
