//! The one trial of a program on a problem: run the cases, and examine the first that fails.

mod draws;
mod examine;
mod generated;
mod lines;
mod problem;
mod setup;
mod suite;

use std::sync::atomic::AtomicBool;

use pruning_search::words::grouped;

pub use generated::{Aid, Generated, tidy};
pub use problem::{Case, Problem, Tried};
pub use suite::Suite;

use crate::report::{Slowest, abridged, duration};
use crate::{End, Halt, Host, Job, Program, Report, Run, Verdict, pool};

/// The first large cases are the likeliest to time out, so they run with no others beside them.
const ALONE: usize = 3;

/// A pass on fewer cases than this says how little it rests on.
const FEW: usize = 10;

pub struct Trial<'a> {
    pub host: &'a dyn Host,
    pub problem: &'a dyn Problem,
    pub program: &'a dyn Program,
    /// What came of each case that has been run. Only a small one's output is kept, and abridged.
    pub(crate) seen: Vec<(&'a Case, Marked)>,
}

#[derive(Clone)]
pub struct Marked {
    pub verdict: Verdict,
    pub run: Run,
    /// What a checker, or the comparison, has against the output.
    pub objection: Option<String>,
}

/// Runs the cases and, if one fails, says all that can be found out.
pub fn judge(
    host: &dyn Host,
    problem: &dyn Problem,
    program: &dyn Program,
) -> Result<Report, Halt> {
    Trial::new(host, problem, program).hold(Report::default())
}

/// Works out every answer, so that any fault of the problem's own shows now.
pub fn answer_all(host: &dyn Host, problem: &dyn Problem) -> Result<(), Halt> {
    let answer = |case: &Case| {
        host.progress(say!("doing.answer", name = case.name));
        problem.answer(case).map(drop)
    };
    pool::map(host, problem.cases(), answer).map(drop)
}

impl<'a> Trial<'a> {
    pub fn new(host: &'a dyn Host, problem: &'a dyn Problem, program: &'a dyn Program) -> Self {
        Self { host, problem, program, seen: Vec::new() }
    }

    pub(crate) fn hold(&mut self, mut report: Report) -> Result<Report, Halt> {
        let failure = self.first_failure()?;
        let (cases, failed) = (self.problem.cases().len(), usize::from(failure.is_some()));
        let (facts, limits) = (&mut report.facts, self.program.limits());
        let passed = self.seen.iter().filter(|it| it.1.verdict == Verdict::Accepted).count();
        [facts.cases, facts.passed, facts.failed] = [cases, passed, failed].map(|it| it as u64);
        (facts.problem, facts.hints_complete) = (Some(self.problem.name()), true);
        let slowest = self.seen.iter().max_by(|a, b| a.1.run.seconds.total_cmp(&b.1.run.seconds));
        let (name, seconds) = slowest.map_or(("", 0.0), |it| (&it.0.name, it.1.run.seconds));
        facts.slowest = Some(Slowest { case: name.to_owned(), seconds });
        let (time, limit) = (duration(seconds), limits.seconds);
        let slowest = say!("slowest", time, limit, name = abridged(name));

        let Some((case, marked)) = failure else {
            report.title = say!("passed", cases = grouped(cases));
            report.detail(slowest);
            if seconds > limit / 2.0 {
                report.note(say!("close"), None);
            }
            if cases < FEW && report.facts.stress.is_none() {
                report.note(say!("few", cases), None);
            }
            return Ok(report);
        };
        let [passed, left] = [passed, cases - passed - 1].map(grouped);
        report.detail(say!("tally", passed, left));
        report.detail(slowest);
        self.examine(case.clone(), marked, &mut report)?;
        Ok(report)
    }

    pub fn first_failure(&mut self) -> Result<Option<(&'a Case, Marked)>, Halt> {
        let (cases, mut failure) = (self.problem.cases(), None);
        let first_large = cases.iter().position(|case| !case.small).unwrap_or(cases.len());
        let mut alone = true;
        while failure.is_none() && self.seen.len() < cases.len() {
            let done = self.seen.len();
            alone |= (first_large..first_large + ALONE).contains(&done);
            let end = if done < first_large { first_large } else { cases.len() };
            let batch: Vec<_> = cases[done..if alone { done + 1 } else { end }].iter().collect();
            let has_company = batch.len() > 1 && self.host.workers() > 1;
            alone = false;
            self.run_all(&batch, None, |case, marked| {
                // Two threads of one core slow each other, so a timeout in company is tried alone.
                alone = has_company && marked.run.end == End::OutOfTime;
                let is_failure = !alone && marked.verdict != Verdict::Accepted;
                failure = is_failure.then(|| (case, marked.clone()));
                !alone && !is_failure
            })?;
            self.seen.truncate(self.seen.len() - usize::from(alone));
        }
        Ok(failure)
    }

    /// Runs cases and notes what came of them, until `each` returns false.
    fn run_all(
        &mut self,
        cases: &[&'a Case],
        seconds: Option<f64>,
        mut each: impl FnMut(&'a Case, &Marked) -> bool,
    ) -> Result<(), Halt> {
        let (host, problem, program) = (self.host, self.problem, self.program);
        let announce = |done: usize, case: Option<&&Case>| {
            let (number, total) = (done + 1, problem.cases().len());
            case.inspect(|it| host.progress(say!("doing.case", number, total, name = it.name)));
        };
        let mut upcoming = cases.iter();
        announce(self.seen.len(), upcoming.next());
        let work = |case: &&Case, cancel: &AtomicBool| {
            mark(problem, program, case, Job { seconds, cancel: Some(cancel), ..Job::default() })
        };
        pool::each(host, cases, work, |case, mut marked| {
            let goes_on = each(case, &marked);
            (marked.run.output, marked.run.errors) = (abridged(&marked.run.output), String::new());
            self.seen.push((case, marked));
            announce(self.seen.len(), upcoming.next().filter(|_| goes_on));
            goes_on
        })
    }

    /// Runs the small cases that have not been run, for at most `budget` seconds and until `each`
    /// returns false. Says whether time was enough.
    fn survey(
        &mut self,
        budget: f64,
        mut each: impl FnMut(&'a Case, &Marked) -> bool,
    ) -> Result<bool, Halt> {
        let is_new = |case: &&Case| !self.seen.iter().any(|it| std::ptr::eq(it.0, *case));
        let rest: Vec<_> =
            self.problem.cases().iter().filter(|it| it.small).filter(is_new).collect();
        let (is_spent, seconds) = (self.host.timer(budget), self.program.limits().seconds);
        self.run_all(&rest, Some(seconds.min(1.0)), |case, marked| {
            each(case, marked) && !is_spent()
        })?;
        Ok(!is_spent())
    }

    pub(crate) fn mark(&self, case: &Case) -> Result<Marked, Halt> {
        mark(self.problem, self.program, case, Job::default())
    }
}

/// Runs a program on a case, as the `job` says.
pub(crate) fn mark(
    problem: &dyn Problem,
    program: &dyn Program,
    case: &Case,
    job: Job,
) -> Result<Marked, Halt> {
    problem.answer(case)?;
    Marked::new(problem, case, program.run(Job { input: &case.input, small: case.small, ..job })?)
}

impl Marked {
    pub(crate) fn new(problem: &dyn Problem, case: &Case, run: Run) -> Result<Self, Halt> {
        let (verdict, objection) = match Verdict::of_end(run.end) {
            Some(verdict) => (verdict, None),
            None => match problem.objection(case, &run.output)? {
                None => (Verdict::Accepted, None),
                objection => (Verdict::WrongAnswer, objection.filter(|it| !it.is_empty())),
            },
        };
        Ok(Self { verdict, run, objection })
    }
}
