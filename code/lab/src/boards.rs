//! Boards going in and out. In the browser a board is one string: `3 1 2/1 1`, or `random:7`.

use pruning_figures::Marks;
use pruning_search::{Family, read_inline, write_inline};
use serde_json::json;

use crate::request::size;
use crate::{Puzzle, Reply, Request, korean};

pub fn parse<P: Puzzle>(board: &str, request: &Request) -> Result<P, String> {
    if !board.starts_with(|first: char| first.is_ascii_lowercase()) {
        return read_inline(board).map_err(|error| request.explain_input(&error));
    }
    let (name, seed) = board.split_once(':').unwrap_or((board, "1"));
    let made = P::family(name).zip(seed.parse().ok()).map(|(family, seed)| family.board(seed));
    made.ok_or_else(|| request.unknown(board))
}

/// The input families, each with a line about it.
pub fn families<P: Puzzle>(request: &Request) -> Reply {
    let describe = |family: &Family<P>| {
        let korean = korean::family(P::NAME, family.name).filter(|_| request.korean());
        json!({ "name": family.name, "about": korean.unwrap_or(family.about) })
    };
    Ok(P::FAMILIES.iter().map(describe).collect())
}

/// Reads the attached file as the binaries do, and gives the case in `case`, counted from 1.
pub fn read<P: Puzzle>(request: &Request) -> Reply {
    let boards = pruning_search::read::<P>(request.file);
    let boards = boards.map_err(|error| request.explain_input(&error))?;
    let case = request.number("case").map_or(1, size).clamp(1, boards.len());
    let board = &boards[case - 1];
    Ok(json!({
        "board": write_inline(board),
        "case": case,
        "cases": boards.len(),
        "withinLimits": board.within_judge_limits(),
    }))
}

/// The board as judge input.
pub fn write<P: Puzzle>(request: &Request) -> Reply {
    Ok(request.board::<P>()?.to_string().into())
}

/// The board, with the rungs or the piece in `witness`.
pub fn picture<P: Puzzle>(request: &Request) -> Reply {
    let chosen = request.places("witness");
    let marks = Marks { sum: !chosen.is_empty(), chosen, ..Marks::default() };
    Ok(json!({ "svg": request.board::<P>()?.svg(&marks, request.lang()).inline() }))
}
