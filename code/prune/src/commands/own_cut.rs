//! `prune try`.

use std::io::Write;
use std::ops::Range;
use std::path::PathBuf;

use pruning_checks::own_cut::{Condition, Cuttable, MAX_LENGTH, Mistake, Verdict};
use pruning_problems::{Worked, WorkedName, with_worked};
use pruning_search::fixed;
use pruning_search::words::grouped;
use unicode_width::UnicodeWidthStr;

use crate::exit::{Failure, Patient, Status};
use crate::input::read_file;
use crate::run::passing;

#[derive(clap::Args)]
#[command(after_help = language())]
pub struct Args {
    #[arg(value_parser = super::names::worked())]
    problem: WorkedName,

    /// True where the search should give up, such as "sum + left * max <= best". Quote it
    #[arg(allow_hyphen_values = true)]
    condition: String,

    /// Boards of your own to try it on too, as judge input
    file: Option<PathBuf>,
}

fn language() -> String {
    let names = WorkedName::ALL.iter().map(|&name| with_worked!(name, P => names::<P>()));
    let names: Vec<String> = names.collect();
    format!(
        "{}\nOperators: + - * / % < <= > >= == != && || ! & | ^ << >> ( ), max(a, b), min(a, b), abs(a),\n\
         and Python's and, or, not.\n\
         Numbers are whole: / rounds down, and % is never negative.\n\n\
         Exit status: 0 no counterexample was found, 1 one was, 2 bad condition or usage.",
        names.join("\n")
    )
}

fn names<P: Cuttable>() -> String {
    let row = |name: &&str| format!("  {name:<12}{}\n", P::word("name", name));
    let rows: String = P::NAMES.iter().map(row).collect();
    format!("Names for {}, at each node of {}:\n{rows}", P::NAME, P::BASE.name)
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    with_worked!(args.problem, P => try_cut::<P>(args))
}

fn try_cut<P: Worked>(args: &Args) -> Result<Status, Failure> {
    let text = &args.condition;
    let pointed =
        |it: Mistake| Failure::usage(point_at(&it.text.to_string(), it.start..it.end, text));
    let condition = Condition::<P>::parse(text).map_err(pointed)?;
    let out = &mut Patient::stdout();
    let own = args.file.as_deref().map(read_file).transpose()?;
    let line = passing();
    let mut progress =
        |boards| line.set_message(format!("hunting: {} boards tried", grouped(boards)));
    let verdict = condition.check_with(own.as_ref().map_or(&[], |own| &own.boards), &mut progress);
    drop(line);
    match verdict.map_err(pointed)? {
        Verdict::Refuted { board, right, given } => {
            writeln!(out, "Counterexample:\n\n{board}\n{}", P::text(&board, &right.witness))?;
            writeln!(out, "The answer is {}; with your cut it is {}.", right.answer, given.answer)?;
            Ok(Status::Failed)
        }
        Verdict::Survived { boards, untested: Some(part) } => {
            let boards = grouped(boards);
            let finding = format!("Untested: this was never true in these {boards} boards.");
            writeln!(out, "{}", point_at(&finding, part, text))?;
            Ok(Status::Answered)
        }
        Verdict::Survived { boards, untested: None } => {
            let boards = grouped(boards);
            writeln!(out, "No counterexample in these {boards} boards. That is not a proof.")?;
            writeln!(out, "\nNodes on {}:", P::SHOWCASE)?;
            let board = fixed(P::SHOWCASE);
            for row in condition.compare(&board, u64::MAX).map_err(pointed)? {
                let name = row.step.unwrap_or("  with your cut");
                writeln!(out, "{name:<21} {:>7}", grouped(row.nodes))?;
            }
            Ok(Status::Answered)
        }
    }
}

/// The message, the condition, and carets under the place.
fn point_at(message: &str, place: Range<usize>, text: &str) -> String {
    let printable = |letter: char| if letter.is_control() { ' ' } else { letter };
    let shown: Vec<char> = text.chars().take(MAX_LENGTH + 1).map(printable).collect();
    let columns = |end: usize| shown.iter().take(end).collect::<String>().width();
    let (start, end) = (columns(place.start), columns(place.end));
    let (indent, carets) = (" ".repeat(start), "^".repeat((end - start).max(1)));
    format!("{message}\n  {}\n  {indent}{carets}", String::from_iter(&shown))
}
