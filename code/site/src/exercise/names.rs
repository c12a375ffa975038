//! `{{#names PROBLEM}}`: the names that a condition may use, with their meanings.

use anyhow::Result;
use pruning_checks::own_cut::Cuttable;
use pruning_problems::with_worked;

use super::WORDS;
use crate::directive::{Args, Page};
use crate::subject::problem_of;

pub fn render(page: &Page, args: &mut Args) -> Result<String> {
    Ok(with_worked!(problem_of(&args.word("PROBLEM")?)?, P => table::<P>(page)))
}

/// Every name, as a Markdown table.
pub fn table<P: Cuttable>(page: &Page) -> String {
    let row = |name: &&str| format!("\n| `{name}` | {} |", P::word("name", name).say(page.lang));
    let rows: String = P::NAMES.iter().map(row).collect();
    say!(page.lang, "names", rows)
}

/// The names that `condition` uses, as a Markdown list.
pub fn list<P: Cuttable>(page: &Page, condition: &str) -> String {
    let words: Vec<_> = condition.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let used = P::NAMES.iter().filter(|name| words.contains(name));
    used.map(|name| format!("- `{name}`: {}\n", P::word("name", name).say(page.lang))).collect()
}
