//! The exercises about a condition: say whether it is safe, or write one that beats a target.

use anyhow::{Context, Result, anyhow, bail, ensure};
use pruning_checks::own_cut::{Condition, Mistake, Verdict};
use pruning_figures::escape;
use pruning_problems::Worked;
use pruning_search::words::grouped;
use pruning_search::{Options, Place, Problem, write_inline};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::picture::picture;
use super::{MAX_NODES, Task, WORDS, amount, measure, names};
use crate::directive::{Args, Page};
use crate::results::{Metric, Run};
use crate::subject::Setup;
use crate::{cache, subject};

/// A [`Verdict`] on any problem. `lost` is a solution that the cut loses, if the checker named one.
#[derive(Serialize, Deserialize)]
pub enum Finding {
    Refuted { board: String, lost: Vec<(usize, usize)> },
    Survived { boards: usize, tested: bool },
}

pub fn safe<P: Worked>(page: &Page, args: &mut Args) -> Result<Task> {
    let (text, explained) = (args.required("cut")?, args.option("board"));
    if let Some(spec) = &explained {
        let board: P::Board = subject::board(spec, None)?;
        ensure!(board.within_judge_limits(), "`{spec}` is outside the judge's limits");
    }
    let explained = explained.map(|board| Ok(Finding::Refuted { board, lost: Vec::new() }));
    let (result, counterexample) = match explained.unwrap_or_else(|| finding::<P>(&text))? {
        Finding::Survived { boards, .. } => (survived(page, boards), None),
        Finding::Refuted { board, lost } => {
            let lost = Vec::from_iter(lost.into_iter().map(|(row, col)| Place { row, col }));
            let board = subject::board(&board, None)?;
            (refutation::<P>(page, &text, &board, &lost)?, Some(write_inline(&board)))
        }
    };
    let (lead, meanings) = (say!(page.lang, "cut-when"), names::list::<P>(page, &text));
    Ok(Task {
        title: say!(page.lang, "title.safe"),
        picture: String::new(),
        given: format!("{lead}\n\n{}\n\n{meanings}", shown(&text)),
        result,
        data: json!({ "step": P::BASE.name, "condition": text, "counterexample": counterexample }),
    })
}

fn refutation<P: Worked>(
    page: &Page,
    text: &str,
    board: &P::Board,
    lost: &[Place],
) -> Result<String> {
    let (spec, right, (given, _)) = (write_inline(board), P::oracle(board), run::<P>(text, board)?);
    ensure!(given != i64::from(right.answer), "`{spec}` is no counterexample to `{text}`");
    let verdict = say!(page.lang, "unsafe", right = grouped(right.answer), given = grouped(given));
    let lost = if lost.is_empty() { &right.witness } else { lost };
    Ok(match picture::<P>(page, board, lost) {
        picture if picture.is_empty() => format!("{verdict}\n\n`{spec}`"),
        picture if lost.is_empty() => format!("{verdict}\n\n{picture}"),
        picture => format!("{verdict} {}\n\n{picture}", say!(page.lang, "missed")),
    })
}

pub fn beat<P: Worked>(page: &Page, args: &mut Args) -> Result<Task> {
    let (text, spec, base) = (args.required("like")?, args.required("board")?, P::BASE.name);
    let uncut = Run::new(base, &spec, &Setup::default())?;
    let board = subject::board(&uncut.board, None)?;
    let (boards, tested) = match finding::<P>(&text)? {
        Finding::Survived { boards, tested } => (boards, tested),
        Finding::Refuted { board, .. } => bail!("`{text}` is unsafe: it fails on `{board}`"),
    };
    let (answer, target) = run::<P>(&text, &board)?;
    let is_right = answer == measure(&Metric::Answer, &uncut, MAX_NODES)?;
    let before = measure(&Metric::Nodes, &uncut, MAX_NODES)?;
    ensure!(is_right, "`{text}` is unsafe: it fails on `{spec}`");
    ensure!(target < before, "`{text}` saves none of the {before} nodes on `{spec}`");
    ensure!(tested, "a part of `{text}` is never true, so it would not score");

    let (spec, picture) = (uncut.board, picture::<P>(page, &board, &[]));
    let [from, to] = [before, target].map(|nodes| amount(page, &Metric::Nodes, nodes));
    let place = if picture.is_empty() { text!("named-board", spec) } else { text!("this-board") };
    let goal = say!(page.lang, "beat.goal", base, from, place = place.say(page.lang), to);
    let (label, names) = (say!(page.lang, "beat.names"), names::table::<P>(page));
    let reached = say!(page.lang, "beat.reached", to);
    Ok(Task {
        title: say!(page.lang, "title.beat"),
        picture,
        given: format!(
            "{goal}\n\n<details class=\"exercise-names\">\n<summary>{label}</summary>\n\n{names}\n\n</details>"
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
    format!("<p class=\"exercise-condition\"><code>{}</code></p>", escape(condition))
}

fn survived(page: &Page, boards: usize) -> String {
    say!(page.lang, "survived", boards = grouped(boards))
}

fn with<P: Worked, T>(text: &str, act: impl Fn(Condition<P>) -> Result<T, Mistake>) -> Result<T> {
    let unusable = |it: Mistake| anyhow!("`{text}`, at character {}: {}", it.start + 1, it.text);
    Condition::parse(text).and_then(act).map_err(unusable)
}

/// The answer and the nodes of the search with the cut.
fn run<P: Worked>(text: &str, board: &P::Board) -> Result<(i64, i64)> {
    let cut = with::<P, _>(text, |it| it.run(board, &Options::default().max_nodes(MAX_NODES)))?;
    let answer = cut.solution.context("the board takes too many nodes")?.answer;
    Ok((answer.into(), cut.counts.nodes as i64))
}

pub fn finding<P: Worked>(text: &str) -> Result<Finding> {
    cache::json(&format!("cut {} {text}", P::NAME), || {
        Ok(match with::<P, _>(text, |condition| condition.check())? {
            Verdict::Refuted { board, right, .. } => {
                let lost = right.witness.iter().map(|place| (place.row, place.col)).collect();
                Finding::Refuted { board: write_inline(&board), lost }
            }
            Verdict::Survived { boards, untested } => {
                Finding::Survived { boards, tested: untested.is_none() }
            }
        })
    })
}
