//! `prune try`.

use std::io::{self, Write};

use pruning_checks::own_cut::{Condition, Cuttable, MAX_LENGTH, Mistake, Verdict};
use pruning_search::{Grid, Ladder, read_inline};

use crate::exit::{Failure, Status};
use crate::problem::{CliProblem, ProblemName, with_problem};
use crate::table::grouped;

#[derive(clap::Args)]
#[command(after_help = language())]
pub struct Args {
    problem: ProblemName,

    /// True where the search should give up, such as "sum + left * max <= best". Quote it
    #[arg(allow_hyphen_values = true)]
    condition: String,
}

fn language() -> String {
    format!(
        "{}\n{}\nOperators: + - * / % < <= > >= == != && || ! ( ), and Python's and, or, not.\n\
         Numbers are whole: / rounds down, and % is never negative.\n\n\
         Exit status: 0 no counterexample was found, 1 one was, 2 bad condition or usage.",
        names::<Ladder>(),
        names::<Grid>()
    )
}

fn names<P: Cuttable>() -> String {
    let rows = P::NAMES.iter().map(|name| format!("  {:<12}{}\n", name.name, name.meaning));
    format!("Names for {}, at each node of {}:\n{}", P::NAME, P::BASE, rows.collect::<String>())
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    with_problem!(args.problem, try_cut(&args.condition))
}

fn try_cut<P: CliProblem + Cuttable>(text: &str) -> Result<Status, Failure> {
    let pointed = |mistake| Failure::usage(point_at(&mistake, text));
    let condition = Condition::<P>::parse(text).map_err(pointed)?;
    let out = &mut io::stdout().lock();
    match condition.check().map_err(pointed)? {
        Verdict::Refuted { board, right, given } => {
            writeln!(out, "Counterexample:\n\n{board}\n{}", board.text(&right.witness))?;
            writeln!(out, "The answer is {}; with your cut it is {}.", right.answer, given.answer)?;
            Ok(Status::Failed)
        }
        Verdict::Survived { boards } => {
            let boards = grouped(boards as u64);
            writeln!(out, "No counterexample in these {boards} boards. That is not a proof.")?;
            writeln!(out, "\nNodes on {}:", P::SHOWCASE)?;
            let board = read_inline(P::SHOWCASE).expect("the showcase is a legal board");
            for row in condition.compare(&board, u64::MAX).map_err(pointed)? {
                let name = row.step.unwrap_or("  with your cut");
                writeln!(out, "{name:<21} {:>7}", grouped(row.nodes))?;
            }
            Ok(Status::Answered)
        }
    }
}

/// The message, the condition, and carets under the place.
fn point_at(mistake: &Mistake, text: &str) -> String {
    let printable = |letter: char| if letter.is_control() { ' ' } else { letter };
    let shown: Vec<char> = text.chars().take(MAX_LENGTH + 1).map(printable).collect();
    // Hangul and the other East Asian letters are two columns wide.
    let columns = |end: usize| -> usize {
        shown.iter().take(end).map(|&c| 1 + usize::from(c >= '\u{2e80}')).sum()
    };
    let (start, end) = (columns(mistake.start), columns(mistake.end));
    let (indent, carets) = (" ".repeat(start), "^".repeat((end - start).max(1)));
    format!("{mistake}\n  {}\n  {indent}{carets}", String::from_iter(&shown))
}
