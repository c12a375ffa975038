//! `prune mark`: a class's files, a row each.

mod class;
mod sheet;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;

use pruning_judge::report::abridged;
use pruning_judge::{Halt, Host, Program, Report, Verdict, trial};
use serde_json::json;

use super::options::Judging;
use super::problem::{More, Named};
use crate::exit::Status;
use crate::languages::{Terms, open};
use crate::process;
use crate::terminal::{Style, Terminal};
use class::{Entry, Kind};
use sheet::{Row, Sheet};

const MISTAKES_SHOWN: usize = 10;

#[derive(clap::Args)]
#[command(
    after_help = "Each submission is built and run in a copy of its own, with no other files and no network."
)]
pub struct Args {
    /// A built-in problem, such as paper, or a folder that holds one
    #[arg(value_name = "PROBLEM|FOLDER")]
    problem: PathBuf,

    /// The class's folder. Every file in it and its subfolders gets a row
    class: PathBuf,

    /// The sheet to write
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,

    /// Replace the sheet if it exists
    #[arg(long, requires = "csv")]
    force: bool,

    /// Run the submissions with all your rights
    #[arg(long)]
    unconfined: bool,

    #[command(flatten)]
    flags: Judging,
}

pub fn run(args: &Args) -> Result<Status, Halt> {
    let terminal = args.flags.common.terminal(false);
    if !args.unconfined && !process::can_confine() {
        return Err(Halt(say!("mark.cannot-confine")));
    }
    let entries = class::entries(&args.class, args.csv.as_deref())?;
    let private = [&args.class, &args.problem].into_iter().chain(&args.csv).cloned().collect();
    let terms = Terms { private: (!args.unconfined).then_some(private), ..args.flags.terms() };
    let named = Named::find(&args.problem, &args.flags.comparison, &terms)?;
    let (terms, problem) = (named.terms(terms), named.problem(&terminal, More::default())?);
    trial::answer_all(&terminal, &*problem)?;
    let mut sheet = args.csv.as_deref().map(|path| Sheet::create(path, args.force)).transpose()?;

    let (count, cases) = (entries.len(), problem.cases().len());
    let (mut rows, mut mistakes, mut helpers) = (Vec::new(), BTreeMap::new(), 0);
    for (number, Entry { name, kind, .. }) in (1..).zip(entries) {
        let shown = abridged(&name.replace(char::is_control, "?"));
        let quiet = Terminal::new(Style::Silent, format!("[{number}/{count}] {shown}: "));
        let row = match kind {
            Kind::Submission(file) => {
                quiet.progress(say!("mark.starting"));
                let judge = |opened: Result<Box<dyn Program + Send>, _>| {
                    opened.map_or_else(Ok, |it| trial::judge(&quiet, &*problem, &*it))
                };
                match open(*file, &terms).and_then(judge) {
                    Ok(report) => {
                        if let Some(mistake) = report.mistake.clone() {
                            *mistakes.entry(mistake).or_insert(0) += 1;
                        }
                        Row::new(&name, cases, &report)
                    }
                    Err(Halt(why)) => Row::unrun(&name, cases, why),
                }
            }
            Kind::Helper(user) => {
                helpers += 1;
                Row::unrun(&name, cases, say!("class.helper", user))
            }
            Kind::Unrun(why) => Row::unrun(&name, cases, why),
        };
        drop(quiet);
        // What an interruption broke off gets no row.
        drop(process::alive());
        sheet.as_mut().map_or(Ok(()), |sheet| sheet.add(&row))?;
        if !args.flags.common.json {
            let why = (row.verdict == "not run").then(|| format!(": {}", abridged(&row.hint)));
            // The marking goes on even if nobody reads this.
            writeln!(io::stdout(), "{:<7} {shown}{}", row.verdict, why.unwrap_or_default()).ok();
        }
        rows.push(row);
    }

    let (accepted, count) =
        (rows.iter().filter(|it| it.verdict == Verdict::Accepted.name()).count(), count - helpers);
    let title = format!("\n{}", say!("mark.accepted", accepted, count));
    let mut report = Report { title, ..Report::default() };
    report.facts.verdict = if accepted == count { Verdict::Accepted } else { Verdict::WrongAnswer };
    args.csv.iter().for_each(|path| report.detail(say!("mark.sheet", path = path.display())));
    let mut mistakes: Vec<_> = mistakes.into_iter().collect();
    mistakes.sort_by_key(|(_, files)| std::cmp::Reverse(*files));
    let lines = mistakes.iter().take(MISTAKES_SHOWN).map(|((what, chapter), files)| {
        format!("\n{files}  {what}. {}", say!("see", title = chapter.title))
    });
    if !mistakes.is_empty() {
        report.note(say!("mark.commonest") + &lines.collect::<String>(), None);
    }
    let mistakes = mistakes.iter().map(|((what, chapter), files)| json!({ "mistake": what, "chapter": chapter.title, "files": files }));
    let mistakes = Vec::from_iter(mistakes);
    let json = json!({ "problem": problem.name(), "files": rows, "mistakes": mistakes });
    terminal.finish(&report, &json)
}
