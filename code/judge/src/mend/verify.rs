//! Checking a mend as a judge would: the edited text itself, built plainly, on every case.

use pruning_search::words::grouped;

use crate::report::abridged;
use crate::trial::{Case, Trial, mark};
use crate::{Build, Halt, Job, Verdict, WORDS, lang, pool};

/// The seconds for the small cases, without all of which nothing is claimed, and for the others.
const SMALL_SECONDS: f64 = 30.0;
const OTHER_SECONDS: f64 = 6.0;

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
            Some((Verdict::TimeLimit, name)) => say!(lang(), "mend.then-slow", right, total, name),
            Some((_, name)) => say!(lang(), "mend.then-large", right, total, name),
            None if right == total => say!(lang(), "mend.then-all", total),
            None => say!(lang(), "mend.then-some", right, total),
        }
    }
}

pub fn verify(trial: &Trial, text: String) -> Result<Outcome, Halt> {
    let Trial { host, problem, .. } = *trial;
    let Ok(copy) = trial.program.copy(text, Build::Plain)? else { return Ok(Outcome::Unknown) };
    let seen =
        |case: &Case| trial.seen.iter().find(|it| std::ptr::eq(it.0, case)).map(|it| it.1.verdict);
    let has_failed =
        |case: &Case| seen(case).is_some_and(|it| it != Verdict::Accepted && !it.is_limit());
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
    for (stage, (cases, seconds)) in stages.iter().enumerate() {
        let (is_spent, mut wrong, mut done) = (host.timer(*seconds), None, 0);
        let work = |case: &&Case, cancel: &_| {
            mark(problem, &*copy, case, Job { cancel: Some(cancel), ..Job::default() })
        };
        pool::each(host, cases, work, |case, marked| {
            done += 1;
            host.progress(say!(lang(), "doing.verify", done, total = cases.len()));
            match marked.verdict {
                Verdict::Accepted => verified.right += usize::from(stage != 1),
                // On a small case that once ended, it is likelier to be stuck than slow.
                limit
                    if limit.is_limit()
                        && (!case.small || seen(case).is_none_or(Verdict::is_limit)) =>
                {
                    verified.slow.get_or_insert((limit, abridged(&case.name)));
                }
                _ => wrong = Some(Box::new((*case).clone())),
            }
            wrong.is_none() && !is_spent() && (stage == 0 || verified.slow.is_none())
        })?;
        match wrong {
            Some(case) => return Ok(Outcome::Wrong(case)),
            None if stage == 0 && done < cases.len() => return Ok(Outcome::Unknown),
            None if verified.slow.is_some() => break,
            None => {}
        }
    }
    Ok(Outcome::Mended(verified))
}
