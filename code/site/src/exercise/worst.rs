//! Build a board on which a step does at least as much work as on the author's.

use anyhow::{Result, ensure};
use pruning_search::write_inline;
use serde_json::json;

use super::Task;
use super::board::Board;
use super::metric::{MAX_NODES, Metric};
use crate::directive::{Args, Page};
use crate::subject::{self, Setup};

pub fn task<P: Board>(page: &Page, name: &str, args: &mut Args) -> Result<Task> {
    let step = subject::step::<P>(name)?;
    let setup = Setup::take(args)?;
    let options = setup.options(step)?;
    let metric = Metric::take(args, step)?;
    ensure!(metric != Metric::Answer, "an answer is no measure of work");
    let like = setup.board(&args.required("like")?, Some(step))?;
    ensure!(like.is_small(), "the `like` board is too large to build by hand");
    let start = match args.option("start") {
        Some(spec) => setup.board(&spec, Some(step))?,
        None => like.blank(),
    };
    ensure!(start.size() == like.size(), "the `start` and `like` boards differ in size");

    let target = metric.measure(step, &like, &options)?;
    let at_start = metric.measure(step, &start, &options)?;
    ensure!(
        at_start < target,
        "the starting board has {at_start}, which already reaches the target of {target}: \
         choose a worse `like`, or an easier `start=BOARD`"
    );
    let (size, amount) = (like.size_in_words(page), metric.amount(page, target));
    let reached = say!(
        page,
        "On this board `{name}` takes {amount}. Any board that takes as many is right too.",
        "이 판의 `{name}` 실행 결과는 {amount}입니다. 그 이상이 나오는 판은 모두 정답입니다.",
    );
    Ok(Task {
        title: page.text("Build a hard board", "최악의 판 만들기"),
        picture: String::new(),
        given: say!(
            page,
            "Target: at least {amount} for `{name}`, on a board of {size}.",
            "목표: {size}인 판에서 `{name}`의 {amount} 이상",
        ),
        result: format!("{reached}\n\n{}", like.picture(page, &[])),
        data: json!({
            "run": {
                "problem": P::NAME,
                "step": name,
                "without": setup.without,
                "cap": setup.cap,
                "maxNodes": MAX_NODES,
            },
            "path": metric.path(),
            "label": metric.label(page),
            "start": write_inline(&start),
            "target": target,
        }),
    })
}
