//! The judge for readers without Rust: `{{#traps PROBLEM}}`, and each suite as a zip.

pub mod archive;
pub mod caught;
mod quiz;

use anyhow::{Context, Result};
use pruning_checks::suite::{Case, Judged, Trap, cases, traps};
use pruning_figures::{Draw, Marks};
use pruning_problems::{ProblemName, with_problem};
use pruning_search::words::{Lang, grouped};
use serde_json::{Value, json};

use crate::directive::{Args, Page};
use crate::{cache, template};

catalogue!();

/// A link to the problem's zip, the inputs that name a mistake, then a card for each trap.
pub fn render(page: &Page, args: &mut Args) -> Result<String> {
    let name = args.word("PROBLEM")?;
    let problem =
        ProblemName::find(&name).with_context(|| format!("no problem is called `{name}`"))?;
    let data = with_problem!(problem, P => json!({
        "download": download::<P>(page)?,
        "quiz": if page.labs { quiz::describe::<P>(page.lang)? } else { Value::Null },
        "cards": Vec::from_iter(traps::<P>().map(|trap| card(page.lang, &trap))),
    }));
    template::fill(include_str!("traps.hbs"), WORDS.0[page.lang as usize], data)
}

fn download<P: Judged>(page: &Page) -> Result<String> {
    let name = format!("{}-suite.zip", P::NAME);
    if !page.assets {
        return Ok(say!(page.lang, "suite-elsewhere", name));
    }
    let count = cache::json(&format!("cases {}", P::NAME), || Ok(cases::<P>().len()))?;
    let [cases, size] = [count, archive::of::<P>()?.len().div_ceil(1000)].map(grouped);
    let link = format!("<a href=\"{}{name}\" download>{name}</a>", page.to_root());
    Ok(say!(page.lang, "suite", link, cases, size))
}

fn card_id<P: Judged>(trap: &Trap<P>) -> String {
    format!("trap-{}-{}", P::NAME, trap.name)
}

fn card<P: Judged + Draw>(lang: Lang, trap: &Trap<P>) -> Value {
    let Case { board, input, solution, .. } = Case::<P>::new(trap.name, trap.board());
    let marks = Marks { chosen: solution.witness, ..Marks::default() };
    json!({
        "id": card_id(trap),
        "name": trap.name,
        "mistake": trap.mistake().say(lang),
        "input": input,
        "picture": P::svg(&board, &marks, lang).inline(),
        "answer": solution.answer,
        "wrong": trap.wrong_answer(&board),
    })
}
