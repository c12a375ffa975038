//! `{{#names PROBLEM}}`: the names that a condition may use, with their meanings.

use anyhow::Result;
use pruning_checks::own_cut::{Cuttable, Name, korean};

use crate::directive::{Args, Page};
use crate::subject::{problem_of, with_problem};

pub fn render(page: &Page, args: &mut Args) -> Result<String> {
    Ok(with_problem!(problem_of(&args.word("PROBLEM")?)?, P => table::<P>(page)))
}

/// Every name, as a Markdown table.
pub fn table<P: Cuttable>(page: &Page) -> String {
    let row = |name: &Name| format!("\n| `{}` | {} |", name.name, meaning::<P>(page, name));
    let rows: String = P::NAMES.iter().map(row).collect();
    say!(page, "| Name | Meaning |\n|---|---|{rows}", "| 이름 | 뜻 |\n|---|---|{rows}")
}

/// The names that `condition` uses, as a Markdown list.
pub fn list<P: Cuttable>(page: &Page, condition: &str) -> String {
    let words: Vec<_> = condition.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let used = P::NAMES.iter().filter(|name| words.contains(&name.name));
    used.map(|name| format!("- `{}`: {}\n", name.name, meaning::<P>(page, name))).collect()
}

fn meaning<P: Cuttable>(page: &Page, name: &Name) -> &'static str {
    page.text(name.meaning, korean::meaning::<P>(name))
}
