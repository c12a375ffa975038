//! A reader's own cut: its names, its trial and its mistakes.

use pruning_checks::own_cut::{Condition, Mistake, Name, Row, Verdict, korean};
use pruning_checks::{Limits, shrink};
use pruning_figures::Marks;
use pruning_search::{Options, Solution, read_inline, write_inline};
use serde_json::{Value, json};

use crate::{Host, Puzzle, Reply, Request};

/// Enough for the base steps on any board within the judge's ranges.
const MAX_NODES: u64 = 20_000_000;

/// The reader's board may be huge, so shrinking it ends after this long.
const SECONDS_TO_SHRINK: f64 = 5.0;

/// The step that a cut is added to, and the names with their meanings.
pub fn names<P: Puzzle>(request: &Request) -> Reply {
    let describe = |name: &Name| {
        let meaning = if request.korean() { korean::meaning::<P>(name) } else { name.meaning };
        json!({ "name": name.name, "meaning": meaning })
    };
    Ok(json!({ "step": P::BASE, "names": P::NAMES.iter().map(describe).collect::<Value>() }))
}

/// Tries `condition` on the checker's boards and then on `board`.
///
/// The reply holds a `mistake`, a board that it is `refuted` by, or the number of `boards` that it
/// survived with the nodes on the reader's `own` board and, if asked, on the `showcase`.
pub fn try_cut<P: Puzzle>(request: &Request, host: &mut dyn Host) -> Reply {
    let (text, board) = (request.text("condition")?, request.board::<P>()?);
    let reply =
        Condition::parse(text).and_then(|condition| trial(request, &condition, board, host));
    Ok(reply.unwrap_or_else(|mistake| {
        let message = explain(request, &mistake);
        json!({ "mistake": { "message": message, "start": mistake.start, "end": mistake.end } })
    }))
}

fn trial<P: Puzzle>(
    request: &Request,
    condition: &Condition<P>,
    board: P,
    host: &mut dyn Host,
) -> Result<Value, Mistake> {
    let boards = match condition.check()? {
        Verdict::Survived { boards } => boards,
        Verdict::Refuted { board, right, given } => {
            return Ok(refutation(request, &board, &right, &given));
        }
    };
    host.progress(&json!({ "boards": boards }));
    let own = condition.compare(&board, MAX_NODES)?;
    if own[0].answer.zip(own[1].answer).is_some_and(|(right, given)| right != given) {
        let deadline = host.now() + SECONDS_TO_SHRINK;
        let board = shrink(board, Limits::Any, |board| {
            host.now() < deadline && matches!(disagreement(condition, board), Ok(Some(_)))
        });
        let (right, given) = disagreement(condition, &board)?.expect("shrinking keeps the fault");
        return Ok(refutation(request, &board, &right, &given));
    }
    let showcase: P = read_inline(P::SHOWCASE).expect("the showcase is a legal board");
    let wanted = request.get("showcase") == true && showcase != board;
    let showcase = wanted.then(|| condition.compare(&showcase, MAX_NODES)).transpose()?;
    Ok(json!({ "boards": boards, "own": counts(own), "showcase": showcase.map(counts) }))
}

/// The base step's solution and the one with the cut, if both finish and their answers differ.
fn disagreement<P: Puzzle>(
    condition: &Condition<P>,
    board: &P,
) -> Result<Option<(Solution, Solution)>, Mistake> {
    let options = Options::default().max_nodes(MAX_NODES);
    let right = P::step(P::BASE).and_then(|base| base.run(board, &options).solution);
    let given = condition.run(board, &options)?.solution;
    Ok(right.zip(given).filter(|(right, given)| right.answer != given.answer))
}

fn refutation<P: Puzzle>(
    request: &Request,
    board: &P,
    right: &Solution,
    given: &Solution,
) -> Value {
    let marks = Marks { chosen: right.witness.clone(), ..Marks::default() };
    json!({ "refuted": {
        "board": write_inline(board),
        "right": right.answer,
        "given": given.answer,
        "svg": board.svg(&marks, request.lang()).inline(),
    } })
}

fn counts(rows: Vec<Row>) -> Value {
    let count = |row: &Row| json!({ "step": row.step, "nodes": row.nodes, "finished": row.answer.is_some() });
    rows.iter().map(count).collect()
}

/// The condition in a request to watch a search, if it has one.
pub fn condition<P: Puzzle>(request: &Request) -> Result<Option<Condition<P>>, String> {
    let text = request.get("condition").as_str().unwrap_or_default();
    if text.trim().is_empty() {
        return Ok(None);
    }
    if request.get("step") != P::BASE {
        return Err(if request.korean() {
            format!("직접 쓴 가지치기는 {} 단계에만 넣을 수 있습니다", P::BASE)
        } else {
            format!("a cut of your own can be added only to {}", P::BASE)
        });
    }
    Condition::parse(text).map(Some).map_err(|mistake| complaint(request, &mistake))
}

/// A mistake as plain text, for a place where the condition's field is not in sight.
pub fn complaint(request: &Request, mistake: &Mistake) -> String {
    let lead = if request.korean() {
        "내 가지치기에 오류가 있습니다"
    } else {
        "Your cut has a mistake"
    };
    format!("{lead}: {}", explain(request, mistake).replace('`', "\""))
}

fn explain(request: &Request, mistake: &Mistake) -> String {
    if request.korean() { korean::mistake(mistake) } else { mistake.to_string() }
}
