//! `prune mark`: a class's files, a row each.

mod row;
mod sheet;

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use pruning_checks::judge::Verdict;
use pruning_checks::suite;
use pruning_problems::{Practice, ProblemName, with_problem};
use pruning_search::input::text;
use serde_json::json;
use unicode_normalization::UnicodeNormalization;

use super::judge::{Cases, Judgement};
use super::report::{NO_SANDBOX, finish};
use super::runner::{Language, Options, Terminal};
use crate::exit::{Failure, Status, tell};
use row::{Mistake, Row};
use sheet::Sheet;

const MISTAKES_SHOWN: usize = 10;

#[derive(clap::Args)]
#[command(after_help = NO_SANDBOX)]
pub struct Args {
    #[arg(value_parser = crate::problem::any())]
    problem: ProblemName,

    /// Every source file in it and its subfolders is judged: .py, .c, .cpp, .java or .rs
    folder: PathBuf,

    /// The sheet to write, a row a file
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,

    /// Replace the sheet if it exists
    #[arg(long, requires = "csv")]
    force: bool,

    #[command(flatten)]
    options: Options,

    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    with_problem!(args.problem, P => mark::<P>(args))
}

fn mark<P: Practice>(args: &Args) -> Result<Status, Failure> {
    let files = sources(&args.folder)?;
    let mut sheet = args.csv.as_deref().map(|path| Sheet::create(path, args.force)).transpose()?;
    tell(NO_SANDBOX);
    let (suite, mut rows) = (suite::cases::<P>(), Vec::new());
    for (number, (name, path)) in (1..).zip(&files) {
        let place = format!("[{number}/{}] {}", files.len(), printable(name));
        let terminal = Terminal::new(format!("{place}: "));
        terminal.show("starting");
        let cases = Cases { listed: suite.clone(), hunted: 0, seed: 0 };
        let row = match Judgement::of_file(&terminal, path, &args.options, cases) {
            Ok(judgement) => Row::judged(name, &judgement),
            Err(halt) => Row::not_run(name, suite.len(), halt.0),
        };
        drop(terminal);
        sheet.as_mut().map_or(Ok(()), |sheet| sheet.add(&row))?;
        if !args.json {
            // The marking goes on even if nobody reads this.
            writeln!(io::stdout(), "{:<3} {}", row.verdict, printable(name)).ok();
        }
        rows.push(row);
    }

    let accepted = rows.iter().filter(|row| row.verdict == Verdict::Accepted.code()).count();
    let mistakes = commonest(&rows);
    let report = if args.json {
        let mistake = |(it, files): &(&Mistake, usize)| json!({ "mistake": it.what, "chapter": it.chapter, "files": files });
        let mistakes: Vec<_> = mistakes.iter().map(mistake).collect();
        json!({ "problem": P::NAME, "files": rows, "mistakes": mistakes }).to_string()
    } else {
        let mut text = format!("\n{accepted} of {} accepted.", rows.len());
        text.extend(args.csv.as_ref().map(|path| format!(" The sheet is {}.", path.display())));
        text.extend((!mistakes.is_empty()).then_some("\n\nThe commonest mistakes:"));
        for (Mistake { what, chapter }, files) in mistakes.iter().take(MISTAKES_SHOWN) {
            text += &format!("\n{files:>4}  {what}: see \"{chapter}\"");
        }
        text + "\n\n" + NO_SANDBOX
    };
    finish(&report, if accepted == rows.len() { Verdict::Accepted } else { Verdict::WrongAnswer })
}

/// Each mistake with the number of files that make it, the commonest first.
fn commonest(rows: &[Row]) -> Vec<(&Mistake, usize)> {
    let mut counts = BTreeMap::new();
    for mistake in rows.iter().flat_map(|row| &row.mistake) {
        *counts.entry(mistake).or_default() += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|(_, files)| std::cmp::Reverse(*files));
    counts
}

/// The source files, by their names within `root`.
fn sources(root: &Path) -> Result<Vec<(String, PathBuf)>, Failure> {
    let (mut found, mut waiting) = (Vec::new(), vec![(String::new(), root.to_owned())]);
    while let Some((within, folder)) = waiting.pop() {
        let entries = match fs::read_dir(&folder).and_then(Iterator::collect::<io::Result<Vec<_>>>)
        {
            Ok(entries) => entries,
            Err(error) if folder == root => {
                return Err(Failure::usage(format!("{}: {error}", root.display())));
            }
            Err(error) => {
                tell(format_args!("note: skipped {}: {error}", printable(&within)));
                continue;
            }
        };
        for entry in entries {
            // macOS spells a Hangul name letter by letter, and Excel would show it so.
            let own: String = text(entry.file_name().as_encoded_bytes()).nfc().collect();
            let (name, path) = (format!("{within}{own}"), entry.path());
            let is_source = Language::of(&path).is_some();
            if own.starts_with('.') || own.starts_with("__") && !is_source {
                continue;
            } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                waiting.push((name + "/", path));
            } else if is_source && (path.is_file() || !path.exists()) {
                found.push((name, path));
            } else {
                tell(format_args!("note: skipped {}: not a source file", printable(&name)));
            }
        }
    }
    if found.is_empty() {
        let (root, known) = (root.display(), Language::EXTENSIONS);
        return Err(Failure::usage(format!("{root}: there is no file here that ends in {known}")));
    }
    found.sort();
    Ok(found)
}

fn printable(name: &str) -> String {
    name.replace(char::is_control, "?")
}
