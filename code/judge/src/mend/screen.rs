//! Trying an edit quickly, on a few of the cheapest cases, in a copy that counts its steps.

use std::sync::{Arc, Mutex};

use crate::edit::Switched;
use crate::trial::{Case, Marked, Trial};
use crate::{Halt, Run, Verdict, pool};

const MOST_FAILED: usize = 24;
const MOST_PASSED: usize = 48;
const MOST_LONG: usize = 2;

pub struct Screen<'a> {
    trial: &'a Trial<'a>,
    pub copy: Switched<'a>,
    /// The counterexample is the first, if the copy fails on it too.
    pub failed: Vec<Sample>,
    /// The one that last broke an edit comes first, since it is likely to break the next.
    passed: Mutex<Vec<Sample>>,
    least_steps: u64,
}

#[derive(Clone)]
pub struct Sample {
    pub case: Arc<Case>,
    /// An edited copy that takes more steps than this is taken to be in an endless loop.
    steps: u64,
}

impl<'a> Screen<'a> {
    /// `None` if the copy fails on no case, so that nothing can be learnt from it.
    pub fn new(
        trial: &'a Trial<'a>,
        copy: Switched<'a>,
        first: &Case,
    ) -> Result<Option<Self>, Halt> {
        let pace = trial.program.source().map_or(0, |source| source.language.pace());
        let (passed, least_steps) = (Mutex::default(), 60_000 + pace / 400);
        let mut screen = Self { trial, copy, failed: Vec::new(), passed, least_steps };
        let mut seen: Vec<_> =
            trial.seen.iter().filter(|it| it.0.small && !it.1.verdict.is_limit()).collect();
        seen.sort_by_key(|it| it.0.input.len());
        let spread = |passed: bool, most: usize| {
            let all = seen.iter().filter(|it| (it.1.verdict == Verdict::Accepted) == passed);
            let cheap = Vec::from_iter(all.map(|it| it.0).take(4 * most));
            cheap.iter().copied().step_by(cheap.len().div_ceil(most).max(1)).collect::<Vec<_>>()
        };
        let cases = [vec![first], spread(false, MOST_FAILED), spread(true, MOST_PASSED)].concat();
        let mut samples = pool::map(trial.host, &cases, |case| screen.sample(case, 2 * pace))?;
        samples[1..].sort_by_key(|it| it.0.steps);
        let of = |wanted: fn(Verdict) -> bool| {
            samples.iter().filter(move |it| wanted(it.1)).map(|it| it.0.clone())
        };
        screen.passed = Mutex::new(of(|it| it == Verdict::Accepted).collect());
        screen.failed = of(|it| it != Verdict::Accepted && !it.is_limit()).collect();
        Ok((!screen.failed.is_empty()).then_some(screen))
    }

    fn sample(&self, case: &Case, steps: u64) -> Result<(Sample, Verdict), Halt> {
        let run = self.copy.run(&[], &case.input, steps)?;
        let steps = self.least_steps + 20 * run.counts.steps;
        let verdict = Marked::new(self.trial.problem, case, run)?.verdict;
        Ok((Sample { case: case.clone().into(), steps }, verdict))
    }

    /// Takes in a case on which a mend that passed the screen was wrong.
    pub fn learn(&mut self, case: &Case) -> Result<(), Halt> {
        match self.sample(case, 100 * self.least_steps)? {
            (sample, Verdict::Accepted) => {
                self.passed.get_mut().expect("no thread panicked").insert(0, sample)
            }
            (sample, _) => self.failed.push(sample),
        }
        Ok(())
    }

    pub fn run(&self, edits: &[usize], sample: &Sample) -> Result<Run, Halt> {
        self.copy.run(edits, &sample.case.input, sample.steps)
    }

    /// Its verdict, and the steps that it took.
    pub fn mark(&self, edits: &[usize], sample: &Sample) -> Result<(Verdict, u64), Halt> {
        // A checker may fail on what a broken copy prints. That is no pass either.
        let marked = Marked::new(self.trial.problem, &sample.case, self.run(edits, sample)?);
        Ok(marked.map_or((Verdict::WrongAnswer, 0), |it| (it.verdict, it.run.counts.steps)))
    }

    /// The steps that the samples take, or else any one that is answered wrongly. A mended program may rightly search
    /// far more than the wrong one did, so a few may run out of steps once more than that have passed.
    fn hold(
        &self,
        edits: &[usize],
        samples: &[Sample],
    ) -> Result<Result<u64, Option<Arc<Case>>>, Halt> {
        let (mut total, mut long) = (0, 0);
        for (done, sample) in samples.iter().enumerate() {
            let (verdict, steps) = self.mark(edits, sample)?;
            (total, long) = (total + steps, long + usize::from(verdict == Verdict::TimeLimit));
            match verdict {
                Verdict::Accepted => {}
                Verdict::TimeLimit if 2 * long <= done && long == MOST_LONG => break,
                Verdict::TimeLimit if 2 * long <= done => {}
                _ => return Ok(Err((!verdict.is_limit()).then(|| Arc::clone(&sample.case)))),
            }
        }
        Ok(Ok(total))
    }

    pub fn breaks_none(&self, edits: &[usize]) -> Result<bool, Halt> {
        let passed = || self.passed.lock().expect("no thread panicked");
        let listed = passed().clone();
        let Err(broken) = self.hold(edits, &listed)? else { return Ok(true) };
        passed().sort_by_key(|it| broken.as_ref().is_none_or(|case| !Arc::ptr_eq(&it.case, case)));
        Ok(false)
    }

    /// Tries the failed case at `target` first, and stops at any that is wrong. Edits that are `likely`
    /// get more steps for it, as do all that have ended once.
    pub fn screen(&self, edits: &[usize], target: usize, likely: bool) -> Result<Screened, Halt> {
        let roomy = |it: &Sample| Sample { steps: it.steps + 20 * self.least_steps, ..it.clone() };
        let first = if likely { roomy(&self.failed[target]) } else { self.failed[target].clone() };
        if self.mark(edits, &first)?.0 != Verdict::Accepted {
            return Ok(Screened::Useless);
        }
        Ok(match self.hold(edits, &Vec::from_iter(self.failed.iter().map(roomy)))? {
            Err(_) => Screened::Promising,
            Ok(steps) if self.breaks_none(edits)? => Screened::Complete(steps),
            Ok(_) => Screened::Useless,
        })
    }

    pub fn passes(&self, edits: &[usize], target: usize) -> Result<bool, Halt> {
        Ok(matches!(self.screen(edits, target, true)?, Screened::Complete(_)))
    }

    /// The places of the failed cases that stay wrong, unless the edits break one that passed.
    pub fn left(&self, edits: &[usize]) -> Result<Option<Vec<usize>>, Halt> {
        if !self.breaks_none(edits)? {
            return Ok(None);
        }
        let mut left = Vec::new();
        for (place, sample) in self.failed.iter().enumerate() {
            left.extend((self.mark(edits, sample)?.0 != Verdict::Accepted).then_some(place));
        }
        Ok(Some(left))
    }
}

pub enum Screened {
    Useless,
    /// It mends the case that it was aimed at, but not every one.
    Promising,
    /// With the steps that it took.
    Complete(u64),
}
