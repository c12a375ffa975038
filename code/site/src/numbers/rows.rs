//! The runs of a table or chart: each of some steps on each of some boards.

use anyhow::{Result, ensure};

use super::WORDS;
use crate::directive::{Args, Page};
use crate::listing::python_path;
use crate::results::{Program, Run};
use crate::subject::{Setup, problem_of, steps_of};

/// Inline boards longer than this are named by their size alone.
const LONGEST_BOARD_NAME: usize = 32;

/// Takes `steps=`, `boards=`, `without=` and `cap=`, and gives the runs on each board.
pub fn take_groups(args: &mut Args) -> Result<Vec<Vec<Run>>> {
    let (setup, names, boards) = (Setup::take(args)?, args.list("steps"), args.list("boards"));
    let steps: Vec<&str> = names.iter().flat_map(|name| steps_named(name)).collect();
    ensure!(!steps.is_empty() && !boards.is_empty(), "it needs `steps=` and `boards=`");
    let group = |board: &String| {
        let runs = steps.iter().map(|step| Run::new(step, board, &setup));
        let runs: Vec<Run> = runs.collect::<Result<_>>()?;
        let is_one_board = runs.iter().all(|run| run.board == runs[0].board);
        ensure!(is_one_board, "these steps have different examples; write the board out");
        Ok(runs)
    };
    boards.iter().map(group).collect()
}

/// A problem's name means all its steps.
fn steps_named(name: &str) -> Vec<&str> {
    match problem_of(name) {
        Ok(problem) if problem.name() == name => steps_of(problem),
        _ => vec![name],
    }
}

/// Whether it asks for the time of a Python program that the step does not have.
pub fn lacks_python(page: &Page, timed: Option<Program>, run: &Run) -> bool {
    timed.is_some_and(Program::is_python) && python_path(page.root, &run.step).is_none()
}

pub fn board_name(page: &Page, run: &Run) -> String {
    let board = match run.board.split_once('/') {
        Some((size, _)) if run.board.len() > LONGEST_BOARD_NAME => format!("{size}/…"),
        _ => run.board.clone(),
    };
    match run.setup.cap {
        Some(cap) => format!("{board}, {} {cap}", say!(page.lang, "cap")),
        None => board,
    }
}

/// A step's name without its problem's, which the page has already said.
pub fn short_name(run: &Run) -> &str {
    let problem = problem_of(&run.step).map_or("", |problem| problem.name());
    run.step.strip_prefix(problem).map_or(&run.step, |rest| rest.trim_start_matches('-'))
}

/// Such as "without cap, slide". Empty if every rule is on.
pub fn switches(page: &Page, run: &Run) -> String {
    match run.setup.without.join(", ") {
        rules if rules.is_empty() => rules,
        rules => say!(page.lang, "without", rules),
    }
}
