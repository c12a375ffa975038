//! A profile, for a person or as JSON.

use pruning_checks::judge::{Line, Setup, abridged};
use pruning_checks::profile::{Finding, Profile, Table, summary, tables};
use pruning_search::words::Lang;
use pruning_watcher::End;
use serde_json::{Value, json};

use crate::report::{indented, output};

/// `opens` is the program's lines that open a file.
pub fn text(profile: &Profile, findings: &[Finding], opens: &[Line]) -> String {
    let run = &profile.run;
    let mut said = summary(profile);
    let opened = opens.first().filter(|_| !run.read_input);
    said.extend(opened.map(|line| Setup::OpensFile(line.clone()).text()));
    let mut report: String = said.iter().map(|text| format!("{text}\n")).collect();
    report += &output("It printed", &run.output);
    if !run.errors.is_empty() {
        report += &format!("Standard error:\n{}", indented(&abridged(&run.errors)));
    }
    report.extend(tables(profile).iter().map(table));
    for finding in findings {
        let title = &finding.chapter.title;
        report += &format!("\n{}\nSee the chapter \"{title}\".\n", finding.say(Lang::En));
    }
    report
}

/// The line and the counts come first, so that code of any width leaves them in their columns.
fn table(Table { heads, rows }: &Table) -> String {
    let heads = heads.iter().map(ToString::to_string).collect();
    let cells = rows.iter().map(|row| {
        [row.line.to_string(), row.code.clone()].into_iter().chain(row.figures.clone()).collect()
    });
    let rows: Vec<Vec<String>> = [heads].into_iter().chain(cells).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let counts = 2..rows[0].len().min(4);
    let mut text = String::from("\n");
    for row in &rows {
        for column in [0].into_iter().chain(counts.clone()) {
            text += &format!("{:>1$}  ", row[column], width(column));
        }
        text += &match row.get(counts.end).filter(|depths| !depths.is_empty()) {
            Some(depths) => format!("{} ({depths})\n", row[1]),
            None => format!("{}\n", row[1]),
        };
    }
    text
}

pub fn json(profile: &Profile, findings: &[Finding]) -> Value {
    let hint = |it: &Finding| {
        let (chapter, page) = (it.chapter.title.to_string(), format!("{}.html", it.chapter.page));
        let text = it.say(Lang::En);
        json!({ "name": it.name, "line": it.line, "text": text, "chapter": chapter, "page": page })
    };
    json!({
        "finished": profile.run.end == End::Finished,
        "end": profile.run.end,
        "output": profile.run.output,
        "errors": profile.run.errors,
        "functions": profile.functions,
        "conditions": profile.conditions,
        "loops": profile.loops,
        "hints": findings.iter().map(hint).collect::<Value>(),
    })
}

pub fn uncounted(why: &str) -> Value {
    json!({
        "finished": false, "end": "crashed", "output": "", "errors": why,
        "functions": [], "conditions": [], "loops": [], "hints": [],
    })
}
