//! The exercises about a condition: say whether it is safe, or write one that beats a target.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, anyhow, bail, ensure};
use pruning_checks::own_cut::{Condition, Mistake, Verdict};
use pruning_search::{Options, Solution, write_inline};
use serde_json::json;

use super::board::Board;
use super::metric::{MAX_NODES, Metric};
use super::{Task, fold, names};
use crate::directive::{Args, Page};
use crate::subject;

pub fn safe<P: Board>(page: &Page, args: &mut Args) -> Result<Task> {
    let (text, base) = (args.required("cut")?, P::BASE);
    let (result, counterexample) = match finding::<P>(&text)? {
        Finding::Survived { boards } => (survived(page, boards), None),
        Finding::Refuted { board, right, given } => {
            let picture = subject::board::<P>(&board, None)?.picture(page, &right.witness);
            let missed = !right.witness.is_empty() && !picture.is_empty();
            let (right, given) = (page.number(right.answer), page.number(given));
            let verdict = say!(
                page,
                "**Unsafe.** On this board the answer is {right}, but with the cut the search gives {given}.",
                "**안전하지 않습니다.** 이 판의 답은 {right}인데, 가지치기를 넣은 탐색의 출력은 {given}입니다.",
            );
            let marked = match missed {
                true => page.text(
                    " The picture marks a solution that it misses.",
                    " 놓친 답을 그림에 표시했습니다.",
                ),
                false => "",
            };
            let picture = if picture.is_empty() { format!("`{board}`") } else { picture };
            (format!("{verdict}{marked}\n\n{picture}"), Some(board))
        }
    };
    let lead = say!(page, "Cut a node when:", "다음 조건이 참인 노드를 자릅니다.");
    let meanings = names::list::<P>(page, &text);
    Ok(Task {
        title: page.text("Safe or unsafe?", "안전한 가지치기일까?"),
        picture: String::new(),
        given: format!("{lead}\n\n{}\n\n{meanings}", shown(&text)),
        result,
        data: json!({ "step": base, "condition": text, "counterexample": counterexample }),
    })
}

pub fn beat<P: Board>(page: &Page, args: &mut Args) -> Result<Task> {
    let (text, spec, base) = (args.required("like")?, args.required("board")?, P::BASE);
    let step = subject::step::<P>(base)?;
    let board = subject::board(&spec, Some(step))?;
    let boards = match finding::<P>(&text)? {
        Finding::Survived { boards } => boards,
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

    let spec = if spec == "example" { write_inline(&board) } else { spec };
    let (from, to) = (Metric::Nodes.amount(page, before), Metric::Nodes.amount(page, target));
    let picture = board.picture(page, &[]);
    let place = match picture.is_empty() {
        true => say!(page, "the board `{spec}`", "`{spec}` 판"),
        false => say!(page, "this board", "이 판"),
    };
    let goal = say!(
        page,
        "With no cut of yours, `{base}` takes {from} on {place}. Target: at most {to}, and no counterexample.",
        "{place}에서 `{base}` 단계는 {from}를 방문합니다. 목표: 반례 없이 {to} 이하",
    );
    let vocabulary = page.text("Names that you can use", "쓸 수 있는 이름");
    let reached = say!(page, "This condition takes {to}:", "다음 조건을 쓰면 {to}로 끝납니다.");
    Ok(Task {
        title: page.text("Beat a target", "목표에 도전하기"),
        picture,
        given: format!(
            "{goal}\n\n{}",
            fold("exercise-names", vocabulary, &names::table::<P>(page))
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
    format!("<p class=\"exercise-condition\"><code>{}</code></p>", crate::html::escape(condition))
}

fn survived(page: &Page, boards: usize) -> String {
    let boards = page.number(boards);
    say!(
        page,
        "**No counterexample** in these {boards} boards. That is evidence; only an argument shows that a cut is safe.",
        "판 {boards}개에서 **반례가 나오지 않았습니다.** 다만 증명은 아니므로, 안전한 이유는 따로 따져 봐야 합니다.",
    )
}

fn unusable(text: &str, mistake: &Mistake) -> anyhow::Error {
    anyhow!("`{text}`, at character {}: {mistake}", mistake.start + 1)
}

/// A [`Verdict`] on either problem.
#[derive(Clone)]
enum Finding {
    Refuted { board: String, right: Solution, given: i32 },
    Survived { boards: usize },
}

/// The checker's verdict. Each is worked out once, though every edition and rebuild asks for it.
fn finding<P: Board>(text: &str) -> Result<Finding> {
    static FOUND: Mutex<BTreeMap<(&str, String), Finding>> = Mutex::new(BTreeMap::new());
    let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    let key = (P::NAME, text.to_owned());
    if let Some(finding) = found.get(&key) {
        return Ok(finding.clone());
    }
    let verdict = Condition::<P>::parse(text).and_then(|condition| condition.check());
    let finding = match verdict.map_err(|mistake| unusable(text, &mistake))? {
        Verdict::Survived { boards } => Finding::Survived { boards },
        Verdict::Refuted { board, right, given } => {
            Finding::Refuted { board: write_inline(&board), right, given: given.answer }
        }
    };
    found.insert(key, finding.clone());
    Ok(finding)
}
