//! Build a board on which a step does at least as much work as on the author's.

use anyhow::{Result, ensure};
use pruning_problems::Worked;
use pruning_search::write_inline;
use serde_json::json;

use super::picture::{fits, picture};
use super::{MAX_NODES, Task, WORDS, amount, measure, take_metric};
use crate::directive::{Args, Page};
use crate::results::{Metric, Run};
use crate::subject::{self, Setup};

pub fn task<P: Worked>(page: &Page, name: &str, args: &mut Args) -> Result<Task> {
    let (step, setup, metric) = (subject::step::<P>(name)?, Setup::take(args)?, take_metric(args)?);
    ensure!(metric != Metric::Answer, "an answer is no measure of work");
    let like = setup.board(&args.required("like")?, Some(step))?;
    ensure!(fits::<P>(&like), "the `like` board is too large to build by hand");
    let start = match args.option("start") {
        Some(spec) => setup.board(&spec, Some(step))?,
        None => P::blank(&like),
    };
    ensure!(P::size(&start) == P::size(&like), "the `start` and `like` boards differ in size");

    let work = |board| measure(&metric, &Run::new(name, &write_inline(board), &setup)?, MAX_NODES);
    let (target, at_start) = (work(&like)?, work(&start)?);
    ensure!(
        at_start < target,
        "the starting board has {at_start}, which already reaches the target of {target}: \
         choose a worse `like`, or an easier `start=BOARD`"
    );
    let (rows, across) = P::size(&like);
    let size = P::word("play", "size").with("rows", &rows).with("across", &across).say(page.lang);
    let amount = amount(page, &metric, target);
    let reached = say!(page.lang, "worst.reached", name, amount);
    Ok(Task {
        title: say!(page.lang, "title.worst"),
        picture: String::new(),
        given: say!(page.lang, "worst.goal", amount, name, size),
        result: format!("{reached}\n\n{}", picture::<P>(page, &like, &[])),
        data: json!({
            "run": {
                "problem": P::NAME,
                "step": name,
                "without": setup.without,
                "cap": setup.cap,
                "maxNodes": MAX_NODES,
            },
            "path": metric.path(),
            "label": metric.word(&WORDS, "label").say(page.lang),
            "start": write_inline(&start),
            "target": target,
        }),
    })
}
