//! A reader's own cut: its trial and its mistakes.

use pruning_checks::own_cut::{Condition, MAX_NODES, Mistake, Row, Verdict};
use pruning_figures::Marks;
use pruning_problems::Worked;
use pruning_search::{read_inline, write_inline};
use serde_json::{Value, json};

use crate::{Host, Reply, Request};

/// Tries `condition` on the checker's boards, on `board` and on variations of it.
///
/// The reply holds a `mistake`, a board that it is `refuted` by, or the number of `boards` that it
/// survived. With those go its `untested` characters, or else the nodes on the reader's `own` board
/// and, if asked, on the `showcase`.
pub fn try_cut<P: Worked>(request: &Request, host: &mut dyn Host) -> Reply {
    let (text, board) = (request.text("condition")?, request.board::<P>()?);
    let reply =
        Condition::<P>::parse(text).and_then(|condition| trial(request, &condition, board, host));
    Ok(reply.unwrap_or_else(|mistake| {
        let message = mistake.text.say(request.lang());
        json!({ "mistake": { "message": message, "start": mistake.start, "end": mistake.end } })
    }))
}

fn trial<P: Worked>(
    request: &Request,
    condition: &Condition<P>,
    board: P::Board,
    host: &mut dyn Host,
) -> Result<Value, Mistake> {
    let mut progress = |boards| host.progress(&json!({ "boards": boards, "hunting": true }));
    let (boards, untested) =
        match condition.check_with(std::slice::from_ref(&board), &mut progress)? {
            Verdict::Survived { boards, untested } => (boards, untested),
            Verdict::Refuted { board, right, given } => {
                let marked = !right.witness.is_empty();
                let marks = Marks { chosen: right.witness, ..Marks::default() };
                return Ok(json!({ "refuted": {
                    "board": write_inline(&board),
                    "right": right.answer,
                    "marked": marked,
                    "given": given.answer,
                    "svg": P::svg(&board, &marks, request.lang()).inline(),
                } }));
            }
        };
    if let Some(part) = untested {
        return Ok(json!({ "boards": boards, "untested": [part.start, part.end] }));
    }
    host.progress(&json!({ "boards": boards }));
    let own = condition.compare(&board, MAX_NODES)?;
    let showcase: P::Board = read_inline(P::SHOWCASE).expect("the showcase is a legal board");
    let wanted = request.get("showcase") == true && showcase != board;
    let showcase = wanted.then(|| condition.compare(&showcase, MAX_NODES)).transpose()?;
    Ok(json!({ "boards": boards, "own": counts(own), "showcase": showcase.map(counts) }))
}

fn counts(rows: Vec<Row>) -> Value {
    let count = |row: &Row| json!({ "step": row.step, "nodes": row.nodes, "finished": row.answer.is_some() });
    rows.iter().map(count).collect()
}
