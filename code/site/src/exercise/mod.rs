//! `{{#exercise ID KIND …}}`: a question, folded hints, and an answer that comes from a real run.
//!
//! The markup is complete without scripts. Where the labs run, `lab/exercises/` reads
//! `data-exercise` and adds the controls that check a reader's answer.

mod count;
mod cut;
pub mod key;
mod names;
mod picture;
mod worst;

use anyhow::{Context, Result, bail, ensure};
use pruning_problems::with_worked;
use pruning_search::words::grouped;
use serde_json::{Value, json};

use crate::directive::{Args, Page, Part};
use crate::results::{Metric, Program, Run};
use crate::subject::problem_of;
use crate::{parallel, template};
pub use names::render as names;

catalogue!();

/// The most nodes that an exercise's run may take, here and in the reader's browser.
const MAX_NODES: u64 = 20_000_000;

/// What one kind of exercise adds to its author's text.
#[derive(Default)]
struct Task {
    title: String,
    /// The board that the question is about, as HTML.
    picture: String,
    /// Markdown that follows the question: a condition, a size or a target.
    given: String,
    /// Markdown that opens the answer.
    result: String,
    /// What the browser needs to check an answer. Null if there is nothing to check.
    data: Value,
}

pub fn render(page: &Page, args: &mut Args, parts: &[Part]) -> Result<String> {
    let (id, kind) = (args.word("ID")?, args.word("KIND")?);
    let plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    ensure!(!id.is_empty() && id.chars().all(plain), "the ID `{id}` may hold only a-z, 0-9 and -");
    let is_new = parallel::lock(&page.exercise_ids).insert(id.clone());
    ensure!(is_new, "another exercise has the ID `{id}`");
    if let Some((marker, _)) = parts.iter().find(|(_, markdown)| markdown.trim().is_empty()) {
        bail!("there is no text after {{{{#{marker}}}}}");
    }
    let in_order = |hints: &[Part]| hints.iter().all(|hint| hint.0 == "hint");
    let (question, hints, answer) = match parts {
        [(_, question), hints @ .., ("answer", it)] if in_order(hints) => (question, hints, it),
        _ => bail!("it needs one {{{{#answer}}}}, after any hints"),
    };
    let draw = match args.option("draw").as_deref() {
        None => !question.contains("<svg"),
        Some("no") => false,
        Some(other) => bail!("`draw={other}`: the only choice is `draw=no`"),
    };
    let Task { title, picture, given, result, mut data } = task(page, &kind, args)?;
    if data.is_object() {
        (data["id"], data["kind"]) = (json!(id), json!(kind));
    }

    page.exercises.update(|before| before + 1);
    let label = if hints.len() == 1 { "hint" } else { "numbered-hint" };
    let hint = |(number, (_, text)): (usize, &Part)| json!({ "label": WORDS.text(label).with("number", &number).say(page.lang), "text": text });
    let exercise = json!({
        "id": id,
        "name": say!(page.lang, "exercise", number = page.exercises.get()),
        "title": title,
        "data": data.is_object().then(|| data.to_string()),
        "live": page.labs,
        "question": question,
        "picture": draw.then_some(picture),
        "given": given,
        "hints": Vec::from_iter((1..).zip(hints).map(hint)),
        "result": result,
        "answer": answer,
    });
    template::fill(include_str!("exercise.hbs"), WORDS.0[page.lang as usize], exercise)
}

fn task(page: &Page, kind: &str, args: &mut Args) -> Result<Task> {
    let subject = match kind {
        "count" | "worst" => args.required("step")?,
        "safe" | "beat" => args.required("problem")?,
        "open" => return Ok(Task { title: say!(page.lang, "title.open"), ..Task::default() }),
        _ => bail!("no kind of exercise is called `{kind}`: use count, safe, worst, beat or open"),
    };
    with_worked!(problem_of(&subject)?, P => match kind {
        "count" => count::task::<P>(page, &subject, args),
        "worst" => worst::task::<P>(page, &subject, args),
        "safe" => cut::safe::<P>(page, args),
        _ => cut::beat::<P>(page, args),
    })
}

fn take_metric(args: &mut Args) -> Result<Metric> {
    Metric::parse(args.option("metric").as_deref().unwrap_or("nodes"), Program::Rust)
}

fn measure(metric: &Metric, run: &Run, max_nodes: u64) -> Result<i64> {
    let too_long = || format!("{} needs over {max_nodes} nodes here", run.step);
    metric.of(&run.recall(max_nodes)?.with_context(too_long)?)
}

/// `value` with its unit, in Markdown.
fn amount(page: &Page, metric: &Metric, value: i64) -> String {
    let number = if value == 1 { "one" } else { "many" };
    metric.word(&WORDS, number).with("n", &grouped(value)).say(page.lang)
}
