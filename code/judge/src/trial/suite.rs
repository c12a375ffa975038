//! A built-in problem, as a trial sees it.

use std::marker::PhantomData;

use pruning_checks::suite::{self, CRASHED, Judged, Sighting};
use pruning_checks::{Limits, shrink};
use pruning_figures::{Draw, Marks};
use pruning_search::{read, write_inline};

use super::{Case, Marked, Problem, Tried};
use crate::report::{Chapter, Hint, Part};
use crate::{End, Halt, Report, lang};

/// A longer input makes too long a link.
const MOST_LINKED: usize = 2000;

const SPARE: usize = 300;

pub struct Suite<P> {
    cases: Vec<Case>,
    problem: PhantomData<fn() -> P>,
}

impl<P: Judged> Suite<P> {
    /// The reader's `own` cases, then the small ones, the `hunted` ones, and the slowest first.
    pub fn new(own: Vec<suite::Case<P>>, hunted: impl Iterator<Item = suite::Case<P>>) -> Self {
        let (small, large): (Vec<_>, Vec<_>) =
            suite::cases().into_iter().partition(|it| it.is_small());
        let all = own.into_iter().chain(small).chain(hunted).chain(large.into_iter().rev());
        Self { cases: all.map(case).collect(), problem: PhantomData }
    }

    fn board(case: &Case) -> P::Board {
        read(case.input.as_bytes()).expect("a case is a legal board").remove(0)
    }
}

fn case<P: Judged>(from: suite::Case<P>) -> Case {
    let (small, answer) = (from.is_small(), from.solution.answer.to_string().into());
    Case { small, answer, ..Case::new(from.name, from.input) }
}

impl<P: Judged + Draw> Problem for Suite<P> {
    fn name(&self) -> String {
        P::NAME.to_owned()
    }

    fn cases(&self) -> &[Case] {
        &self.cases
    }

    fn answer<'a>(&self, case: &'a Case) -> Result<&'a str, Halt> {
        Ok(case.answer.get().expect("it was made with its answer"))
    }

    fn answer_name(&self) -> String {
        say!("text.answer")
    }

    fn shrink(&self, from: &Case, attempt: &mut dyn FnMut(Case) -> Tried) -> Result<bool, Halt> {
        let mut fails = |board: &P::Board, input| {
            let listed = suite::Case::<P> { input, ..suite::Case::new(&from.name, board.clone()) };
            attempt(case(listed)) == Tried::Alike
        };
        let board = Self::board(from);
        let order_matters = from.input != board.to_string() && !fails(&board, board.to_string());
        shrink::<P>(board, Limits::Judge, |board| {
            let inputs = if order_matters { P::reordered(board) } else { vec![board.to_string()] };
            inputs.into_iter().any(|input| fails(board, input))
        });
        Ok(true)
    }

    fn spare(&self) -> Vec<Case> {
        suite::hunt::<P>(u64::MAX).take(SPARE).map(case).filter(|case| case.small).collect()
    }

    fn illustrate(&self, failed: &Case, passes: &dyn Fn(&Case) -> bool, report: &mut Report) {
        let usual = suite::Case::<P>::new("", Self::board(failed));
        let (board, chosen) = (&usual.board, usual.solution.witness.clone());
        if let Some(failure) = &mut report.facts.failure {
            failure.witness = chosen.iter().map(|at| [at.row, at.col]).collect();
        }
        let text = P::text(board, &chosen);
        let svg =
            P::svg(board, &Marks { chosen, outcome: true, ..Marks::default() }, lang()).inline();
        let inline = (failed.input.len() <= MOST_LINKED).then(|| write_inline(board));
        report.parts.push(Part::Board { text, svg, inline });
        if usual.input != failed.input && passes(&case(usual)) {
            report.remark(say!("needs-order"));
        }
    }

    fn hint(&self, seen: &[(&Case, Marked)], report: &mut Report) {
        let mut sightings = Vec::new();
        for (case, Marked { run, .. }) in seen.iter().filter(|it| it.0.small) {
            let printed = match (run.end, run.output.trim().parse()) {
                (End::Crashed, _) => CRASHED.into(),
                (End::Finished, Ok(number)) => number,
                // No known mistake prints this.
                (End::Finished | End::Flooded, _) => return,
                _ => continue,
            };
            let right = case.answer.get().and_then(|it| it.parse().ok()).unwrap_or_default();
            sightings.push(Sighting::<P> { board: Self::board(case), right, printed });
        }
        for suite::Hint { name, mistake, chapter, .. } in suite::hints(&sightings) {
            let page = chapter.key().trim_start_matches("chapter.");
            let (mistake, chapter) = (mistake.say(lang()), Chapter::at(page));
            let (first, drawing) = mistake.split_at(mistake.find('\n').unwrap_or(mistake.len()));
            report.lesson(say!("hint", name, mistake = first) + drawing, None, &chapter);
            if report.facts.hints.is_empty() {
                report.mistake = Some((first.to_owned(), chapter.clone()));
            }
            report.facts.hints.push(Hint { name, mistake, chapter: chapter.title });
        }
    }
}
