//! Checking a mend as a judge would: the edited text itself, built plainly, on every case.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use pruning_search::words::grouped;

use crate::report::abridged;
use crate::trial::{Case, Trial, mark};
use crate::{Build, Halt, Job, Verdict, pool};

/// The seconds for the small cases, and for the others.
const SMALL_SECONDS: f64 = 30.0;
const OTHER_SECONDS: f64 = 6.0;
const BRIEF_SECONDS: f64 = 0.3;
const LEAST_RIGHT: usize = 20;

pub enum Outcome {
    Mended(Verified),
    Wrong(Box<Case>),
    Unknown,
}

pub struct Verified {
    right: usize,
    total: usize,
    /// A case on which it reaches a limit.
    slow: Option<(Verdict, String)>,
}

impl Verified {
    pub fn say(&self) -> String {
        let (right, total) = (grouped(self.right), grouped(self.total));
        match &self.slow {
            Some((Verdict::TimeLimit, name)) => say!("mend.then-slow", right, total, name),
            Some((_, name)) => say!("mend.then-large", right, total, name),
            None if right == total => say!("mend.then-all", total),
            None => say!("mend.then-some", right, total),
        }
    }
}

pub fn verify(trial: &Trial, text: String) -> Result<Outcome, Halt> {
    let Trial { host, problem, .. } = *trial;
    let Ok(copy) = trial.program.copy(text, Build::Plain)? else { return Ok(Outcome::Unknown) };
    let seen = |case: &Case| trial.seen.iter().find(|it| std::ptr::eq(it.0, case)).map(|it| &it.1);
    let has_failed = |case: &Case| {
        seen(case).is_some_and(|it| it.verdict != Verdict::Accepted && !it.verdict.is_limit())
    };
    let (mut must, others): (Vec<&Case>, Vec<&Case>) =
        problem.cases().iter().partition(|case| case.small || has_failed(case));
    must.sort_by_key(|case| !has_failed(case));
    let spare = problem.spare();

    let mut verified = Verified { right: 0, total: problem.cases().len(), slow: None };
    let stages = [
        (must, SMALL_SECONDS),
        (spare.iter().collect(), OTHER_SECONDS / 2.0),
        (others, OTHER_SECONDS),
    ];
    // Once it is known to be too slow, it is only asked what it can answer at once.
    let is_slow = AtomicBool::new(false);
    for (stage, (cases, seconds)) in stages.iter().enumerate() {
        let (is_spent, mut wrong, mut done) = (host.timer(*seconds), None, 0);
        let work = |case: &&Case, cancel: &_| {
            let seconds = is_slow.load(Relaxed).then_some(BRIEF_SECONDS);
            mark(problem, &*copy, case, Job { seconds, cancel: Some(cancel), ..Job::default() })
        };
        pool::each(host, cases, work, |case, marked| {
            done += 1;
            host.progress(say!("doing.verify", done, total = cases.len()));
            match marked.verdict {
                Verdict::Accepted => verified.right += usize::from(stage != 1),
                limit if limit.is_limit() => {
                    verified.slow.get_or_insert((limit, abridged(&case.name)));
                    is_slow.store(true, Relaxed);
                }
                _ => wrong = Some(Box::new((*case).clone())),
            }
            wrong.is_none() && !is_spent() && (stage < 2 || verified.slow.is_none())
        })?;
        // What answers few of the small cases may be stuck, not slow.
        let is_known =
            stage > 0 || verified.right >= (done / 3).max(LEAST_RIGHT.min(cases.len() / 2));
        match wrong {
            Some(case) => return Ok(Outcome::Wrong(case)),
            None if !is_known || done < cases.len() && stage == 0 && verified.slow.is_none() => {
                return Ok(Outcome::Unknown);
            }
            None if stage == 1 && verified.slow.is_some() => break,
            None => {}
        }
    }
    Ok(Outcome::Mended(verified))
}
