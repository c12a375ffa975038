//! `prune audit`.

use std::io::{self, Write};

use pruning_checks::audit::{Audit, Effort, Fault};
use pruning_figures::draw::{join, list};
use pruning_problems::named::step;
use pruning_problems::{Worked, WorkedName, with_worked};
use pruning_search::words::grouped;
use pruning_search::{Place, Problem, Step};

use crate::exit::{Failure, Patient, Status};
use crate::run::passing;

const BOARDS_PER_PROGRESS: usize = 256;

#[derive(clap::Args)]
#[command(after_help = "Exit status: 0 every claim held, 1 one did not, 2 bad usage.")]
pub struct Args {
    #[arg(value_parser = super::names::worked())]
    problem: WorkedName,

    /// Steps or wrong ideas, by their full names [default: every step that has a rule]
    #[arg(value_name = "STEP")]
    steps: Vec<String>,

    /// Use a few hundred boards in place of tens of thousands
    #[arg(long)]
    quick: bool,
}

pub fn run(args: &Args) -> Result<Status, Failure> {
    with_worked!(args.problem, P => audit_all::<P>(args))
}

fn audit_all<P: Worked>(args: &Args) -> Result<Status, Failure> {
    let steps: Vec<&Step<P::Board>> = if args.steps.is_empty() {
        P::STEPS.iter().filter(|step| !step.rules.is_empty()).collect()
    } else {
        args.steps
            .iter()
            .map(|name| step::<P>(name).map_err(Failure::usage))
            .collect::<Result<_, _>>()?
    };
    let boards = P::audit_boards(if args.quick { Effort::Quick } else { Effort::Full });

    let out = &mut Patient::stdout();
    let mut status = Status::Answered;
    for (index, step) in steps.into_iter().enumerate() {
        let (mut audit, line) = (Audit::<P>::new(step), passing());
        for (share, some) in boards.chunks(BOARDS_PER_PROGRESS).enumerate() {
            let (done, all) = (grouped(share * BOARDS_PER_PROGRESS), grouped(boards.len()));
            line.set_message(format!("{}: {done} of {all} boards", step.name));
            some.iter().for_each(|board| P::audit(&mut audit, board));
        }
        drop(line);
        if index > 0 {
            writeln!(out)?;
        }
        write_table(out, step.name, &audit)?;
        if let Some(fault) = audit.fault() {
            write_fault::<P>(out, &fault)?;
            status = Status::Failed;
        }
    }
    if status == Status::Answered {
        writeln!(out, "\nEvery claim held on these boards.")?;
    }
    Ok(status)
}

fn write_table<P: Worked>(out: &mut impl Write, name: &str, audit: &Audit<P>) -> io::Result<()> {
    let (boards, wrong) = (grouped(audit.boards), grouped(audit.wrong_answers));
    write!(out, "{name}: {boards} boards, {wrong} answered wrongly")?;
    if audit.hidden > 0 {
        write!(out, ", {} rightly despite a false claim", grouped(audit.hidden))?;
    }
    if audit.unfinished > 0 {
        write!(out, "; {} more were too large for it", grouped(audit.unfinished))?;
    }
    writeln!(out)?;
    let mut row = |[rule, claim, fired, broken]: [&str; 4]| {
        writeln!(out, "  {rule:<15} {claim:<31} {fired:>11} {broken:>8}")
    };
    if !audit.tallies.is_empty() {
        row(["rule", "claim", "fired", "false"])?;
    }
    audit.tallies.iter().try_for_each(|tally| {
        let (fired, broken) = (grouped(tally.fired), grouped(tally.broken));
        row([tally.rule.name(), P::claim(tally.rule).name(), &fired, &broken])
    })
}

fn write_fault<P: Worked>(out: &mut impl Write, fault: &Fault<P::Board>) -> io::Result<()> {
    let Fault { board, right, given, claim } = fault;
    let marked = claim.as_ref().map_or(&right.witness, |claim| &claim.lost);
    writeln!(out, "\nCounterexample{}:\n\n{board}\n{}", setting(board), P::text(board, marked))?;
    if let Some(claim) = claim {
        let numbers =
            join(claim.site.numbers.iter().map(|(name, n)| format!("{name} = {n}")), ", ");
        let numbers = if numbers.is_empty() { numbers } else { format!(" ({numbers})") };
        let (rule, chosen) = (claim.rule.name(), places(&claim.site.chosen));
        writeln!(out, "With {chosen} chosen, `{rule}` fired{numbers}.")?;
        let (text, lost) = (P::claim(claim.rule).name(), places(&claim.lost));
        writeln!(out, "It claims that {text}, but it threw away {lost}.")?;
    }
    write!(out, "The answer is {}; the step gives {}", right.answer, given.answer)?;
    match P::check_witness(board, given) {
        _ if given.answer != right.answer => writeln!(out, "."),
        Ok(()) => writeln!(out, " all the same."),
        Err(why) => writeln!(out, ", but its witness is false: {why}."),
    }
}

/// What the board's text leaves unsaid.
fn setting<B: Problem>(board: &B) -> String {
    let cap = B::CAP.filter(|cap| (cap.of)(board) != cap.usual);
    cap.map_or(String::new(), |cap| format!(" with --max-rungs {}", (cap.of)(board)))
}

fn places(places: &[Place]) -> String {
    if places.is_empty() { "nothing".to_owned() } else { list(places.iter().copied()) }
}
