//! What follows a trial's first failure. The counterexample is shown as soon as it is known.

use super::{Case, Marked, Trial, Tried};
use crate::report::{Failure, abridged};
use crate::verdict::{Wrapped, ending, wrapped};
use crate::{End, Halt, Report, Verdict, mend, profile};

const SHRINK_SECONDS: f64 = 10.0;
const SURVEY_SECONDS: f64 = 10.0;

/// After so many small cases in a row have reached a limit, the rest are not expected to end.
const HOPELESS: usize = 10;

/// Outputs enough to tell extra words round the answer from a number that is right by chance.
const FIRST_LOOK: usize = 30;

impl Trial<'_> {
    pub(super) fn examine(
        &mut self,
        mut case: Case,
        mut marked: Marked,
        report: &mut Report,
    ) -> Result<(), Halt> {
        if marked.verdict.is_limit() && case.small && marked.run.read_input {
            // A program that is wrong as well as slow is better told that it is wrong.
            let mut limits = 0;
            self.survey(SURVEY_SECONDS / 2.0, |other, its| {
                limits = if its.verdict.is_limit() { limits + 1 } else { 0 };
                let is_wrong = matches!(its.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
                if is_wrong {
                    (case, marked) = (other.clone(), its.clone());
                }
                !is_wrong && limits < HOPELESS
            })?;
        }
        let mut setup = self.setup(&case, &marked)?;
        let mut minimal = None;
        if setup.is_none() && !marked.verdict.is_limit() {
            minimal = self.shrink(&mut case, &mut marked)?;
            setup = self.variation(&case, &marked)?;
        }
        if setup.as_ref().is_some_and(|it| it.name == "never-reads")
            && marked.run.end == End::Crashed
            && self.program.source().is_none()
        {
            let (how, errors) = (ending(&marked.run), abridged(&marked.run.errors));
            return Err(Halt(say!("setup.command", how, errors).trim_end().to_owned()));
        }
        let kind = setup.as_ref().map(|setup| setup.name);
        report.facts.setup = setup;
        self.describe((&case, &marked), minimal, report)?;
        self.host.show(report);

        match (marked.verdict, kind) {
            (Verdict::TimeLimit, None) if marked.run.end == End::OutOfTime => {
                profile::explain_timeout(self, &case, report)
            }
            (Verdict::TimeLimit | Verdict::MemoryLimit, _) => Ok(()),
            (_, None | Some("same-output")) if marked.run.read_input || kind.is_none() => {
                mend::fault(self.program, &case, &marked.run, report)?;
                self.host.show(report);
                self.hint(kind.is_none(), report)?;
                mend::search(self, &case, report)
            }
            (_, Some("varies")) => mend::fault(self.program, &case, &marked.run, report),
            _ => Ok(()),
        }
    }

    /// Runs the other small cases, and adds the known mistakes that explain them if those are `wanted`.
    pub(crate) fn hint(&mut self, wanted: bool, report: &mut Report) -> Result<(), Halt> {
        let mut slow = 0;
        report.facts.hints_complete = self.survey(SURVEY_SECONDS, |_, marked| {
            slow += usize::from(marked.verdict.is_limit());
            slow < 3
        })? && slow < 3;
        if wanted && report.facts.hints_complete {
            self.problem.hint(&self.seen, report);
            self.host.show(report);
        }
        Ok(())
    }

    /// Says whether it got to an input with no simpler one, if there is a way to shrink.
    fn shrink(&self, case: &mut Case, marked: &mut Marked) -> Result<Option<bool>, Halt> {
        let (is_spent, mut tried, mut is_late) = (self.host.timer(SHRINK_SECONDS), 0, false);
        let has_a_way = self.problem.shrink(&case.clone(), &mut |simpler| {
            is_late |= is_spent();
            if is_late || simpler.input.is_empty() {
                return if is_late { Tried::Late } else { Tried::Otherwise };
            }
            tried += 1;
            self.host.progress(say!("doing.shrink", tried));
            match self.mark(&simpler) {
                Ok(its) if its.verdict == marked.verdict => {
                    (*case, *marked) = (simpler, its);
                    Tried::Alike
                }
                _ => Tried::Otherwise,
            }
        })?;
        Ok(has_a_way.then_some(!is_late))
    }

    fn describe(
        &mut self,
        (case, marked): (&Case, &Marked),
        minimal: Option<bool>,
        report: &mut Report,
    ) -> Result<(), Halt> {
        let (Marked { verdict, run, objection }, answer) = (marked, self.problem.answer(case)?);
        let headline = verdict.headline(Some(self.program.limits()));
        report.title = say!("failed", headline, name = abridged(&case.name));
        let setup = report.facts.setup.clone();
        let flood = (run.end == End::Flooded).then(|| abridged(&run.output));
        report.facts.verdict = *verdict;
        report.facts.failure = Some(Failure {
            case: Some(case.name.clone()),
            seed: case.origin.map(|origin| origin.1),
            input: Some(case.input.clone()),
            expected: answer.trim().to_owned(),
            answer: answer.trim().parse().ok(),
            output: flood.unwrap_or_else(|| run.output.trim().to_owned()),
            stderr: abridged(&run.errors),
            minimal: minimal == Some(true),
            saved: setup.is_none().then(|| self.host.save(&case.input, answer)).flatten(),
            ..Failure::default()
        });
        let page = if verdict.is_limit() { "method" } else { "traps" };
        report.count_as(verdict.name(), page);
        if let Some(setup) = &setup {
            report.remark_on(setup.message.clone(), setup.line);
            report.count_as(setup.name, "judge");
        }

        if setup.as_ref().is_none_or(|setup| setup.name == "varies") {
            let heading = match minimal {
                Some(true) => say!("input.minimal"),
                Some(false) => say!("input.smaller", seconds = SHRINK_SECONDS),
                None => say!("input.whole"),
            };
            report.text(heading, &case.input);
        }
        if !verdict.is_limit() {
            if setup.is_none() {
                report.text(self.problem.answer_name(), answer);
            }
            report.text(say!("text.output"), &run.output);
        }
        if !run.errors.trim().is_empty() {
            report.text(say!("text.errors"), &abridged(&run.errors));
        }
        if matches!(run.end, End::Crashed | End::Flooded | End::Stalled) {
            report.remark(ending(run));
        }
        let extra =
            if run.finished() && setup.is_none() { self.extra(answer, &run.output)? } else { None };
        objection.clone().into_iter().chain(extra).for_each(|text| report.remark(text));
        if run.output.contains('\u{fffd}') {
            report.remark(say!("not-utf-8"));
        }
        if setup.is_none() && !verdict.is_limit() {
            let passes =
                |case: &Case| self.mark(case).is_ok_and(|it| it.verdict == Verdict::Accepted);
            self.problem.illustrate(case, &passes, report);
        }
        if let Some(Failure { saved, message, stderr, .. }) = &mut report.facts.failure {
            if *verdict == Verdict::RuntimeError {
                message.get_or_insert_default().extend(["\n", stderr]);
            }
            saved.clone().into_iter().for_each(|path| report.detail(say!("saved", path)));
        }
        Ok(())
    }

    /// The advice for a program whose every wrong output is the answer with something round it.
    fn extra(&mut self, answer: &str, output: &str) -> Result<Option<String>, Halt> {
        let Some(way) = wrapped(answer, output) else { return Ok(None) };
        let fits = |case: &Case, marked: &Marked| {
            let answer = case.answer.get().map_or("", String::as_str);
            marked.verdict == Verdict::Accepted || wrapped(answer, &marked.run.output) == Some(way)
        };
        let mut looks = 0..FIRST_LOOK;
        self.survey(1.0, |case, marked| fits(case, marked) && looks.next().is_some())?;
        Ok(self.seen.iter().all(|(case, marked)| fits(case, marked)).then(|| match way {
            Wrapped::Before => say!("extra.before"),
            Wrapped::After => say!("extra.after"),
            Wrapped::Form => say!("extra.form", right = answer.trim()),
        }))
    }
}
