//! The exercises about a condition: say whether it is safe, or write one that beats a target.

use pruning_search::words::grouped;
use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, anyhow, bail, ensure};
use pruning_checks::own_cut::{Condition, Mistake, Verdict};
use pruning_search::{Options, Problem, Solution, write_inline};
use serde_json::json;

use super::WORDS;
use super::metric::{MAX_NODES, Metric};
use super::picture::picture;
use super::{Task, fold, names};
use crate::directive::{Args, Page};
use crate::subject;
use pruning_problems::Worked;

pub fn safe<P: Worked>(page: &Page, args: &mut Args) -> Result<Task> {
    let (text, base) = (args.required("cut")?, P::BASE.name);
    let finding = match args.option("board") {
        Some(spec) => refuted_on::<P>(&text, &spec)?,
        None => finding::<P>(&text)?,
    };
    let (result, counterexample) = match finding {
        Finding::Survived { boards, .. } => (survived(page, boards), None),
        Finding::Refuted { board, right, given } => {
            let picture = picture::<P>(page, &subject::board(&board, None)?, &right.witness);
            let missed = !right.witness.is_empty() && !picture.is_empty();
            let (right, given) = (grouped(right.answer), grouped(given));
            let verdict = say!(page.lang, "unsafe", right, given);
            let marked =
                if missed { format!(" {}", say!(page.lang, "missed")) } else { String::new() };
            let picture = if picture.is_empty() { format!("`{board}`") } else { picture };
            (format!("{verdict}{marked}\n\n{picture}"), Some(board))
        }
    };
    let lead = say!(page.lang, "cut-when");
    let meanings = names::list::<P>(page, &text);
    Ok(Task {
        title: say!(page.lang, "title.safe"),
        picture: String::new(),
        given: format!("{lead}\n\n{}\n\n{meanings}", shown(&text)),
        result,
        data: json!({ "step": base, "condition": text, "counterexample": counterexample }),
    })
}

pub fn beat<P: Worked>(page: &Page, args: &mut Args) -> Result<Task> {
    let (text, spec, base) = (args.required("like")?, args.required("board")?, P::BASE.name);
    let step = subject::step::<P>(base)?;
    let board = subject::board(&spec, Some(step))?;
    let (boards, tested) = match finding::<P>(&text)? {
        Finding::Survived { boards, tested } => (boards, tested),
        Finding::Refuted { board, .. } => bail!("`{text}` is unsafe: it fails on `{board}`"),
    };
    let options = Options::default().max_nodes(MAX_NODES);
    let cut = Condition::<P>::parse(&text).and_then(|condition| condition.run(&board, &options));
    let cut = cut.map_err(|mistake| unusable(&text, &mistake))?;
    let uncut = step.run(&board, &options);
    let before = Metric::Nodes.of(&uncut).context("the board takes too many nodes")?;
    let target = Metric::Nodes.of(&cut).context("the board takes too many nodes")?;
    ensure!(
        Metric::Answer.of(&cut) == Metric::Answer.of(&uncut),
        "`{text}` is unsafe: it fails on `{spec}`"
    );
    ensure!(target < before, "`{text}` saves none of the {before} nodes on `{spec}`");
    ensure!(tested, "a part of `{text}` is never true, so it would not score");

    let spec = if spec == "example" { write_inline(&board) } else { spec };
    let (from, to) = (Metric::Nodes.amount(page, before), Metric::Nodes.amount(page, target));
    let picture = picture::<P>(page, &board, &[]);
    let place = match picture.is_empty() {
        true => say!(page.lang, "named-board", spec),
        false => say!(page.lang, "this-board"),
    };
    let goal = say!(page.lang, "beat.goal", base, from, place, to);
    let vocabulary = say!(page.lang, "beat.names");
    let reached = say!(page.lang, "beat.reached", to);
    Ok(Task {
        title: say!(page.lang, "title.beat"),
        picture,
        given: format!(
            "{goal}\n\n{}",
            fold("exercise-names", &vocabulary, &names::table::<P>(page))
        ),
        result: format!("{reached}\n\n{}\n\n{}", shown(&text), survived(page, boards)),
        data: json!({
            "problem": P::NAME,
            "step": base,
            "board": if spec.contains(['/', ' ', ':']) { spec } else { format!("{spec}:1") },
            "before": before,
            "target": target,
        }),
    })
}

fn shown(condition: &str) -> String {
    format!(
        "<p class=\"exercise-condition\"><code>{}</code></p>",
        pruning_figures::escape(condition)
    )
}

fn survived(page: &Page, boards: usize) -> String {
    let boards = grouped(boards);
    say!(page.lang, "survived", boards)
}

fn unusable(text: &str, mistake: &Mistake) -> anyhow::Error {
    anyhow!("`{text}`, at character {}: {}", mistake.start + 1, mistake.text)
}

/// A [`Verdict`] on any problem.
#[derive(Clone)]
enum Finding {
    Refuted { board: String, right: Solution, given: i32 },
    Survived { boards: usize, tested: bool },
}

/// The counterexample that an answer explains. It must be one, and a legal input.
fn refuted_on<P: Worked>(text: &str, spec: &str) -> Result<Finding> {
    let board: P::Board = subject::board(spec, None)?;
    ensure!(board.within_judge_limits(), "`{spec}` is outside the judge's limits");
    let options = Options::default().max_nodes(MAX_NODES);
    let cut = Condition::<P>::parse(text).and_then(|condition| condition.run(&board, &options));
    let cut = cut.map_err(|mistake| unusable(text, &mistake))?;
    let given = cut.solution.context("the board takes too many nodes")?.answer;
    let right = P::oracle(&board);
    ensure!(given != right.answer, "`{spec}` is no counterexample to `{text}`");
    Ok(Finding::Refuted { board: write_inline(&board), right, given })
}

pub fn is_safe<P: Worked>(text: &str) -> Result<bool> {
    Ok(matches!(finding::<P>(text)?, Finding::Survived { .. }))
}

/// The checker's verdict. Each is worked out once, though every edition and rebuild asks for it.
fn finding<P: Worked>(text: &str) -> Result<Finding> {
    static FOUND: Mutex<BTreeMap<(&str, String), Finding>> = Mutex::new(BTreeMap::new());
    let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    let key = (P::NAME, text.to_owned());
    if let Some(finding) = found.get(&key) {
        return Ok(finding.clone());
    }
    let verdict = Condition::<P>::parse(text).and_then(|condition| condition.check());
    let finding = match verdict.map_err(|mistake| unusable(text, &mistake))? {
        Verdict::Survived { boards, untested } => {
            Finding::Survived { boards, tested: untested.is_none() }
        }
        Verdict::Refuted { board, right, given } => {
            Finding::Refuted { board: write_inline(&board), right, given: given.answer }
        }
    };
    found.insert(key, finding.clone());
    Ok(finding)
}
