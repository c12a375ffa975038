//! Failures that no input is to blame for. None of them is shrunk, or kept as a counterexample.

use super::{Case, Marked, Trial};
use crate::report::{Setup, abridged};
use crate::verdict::alike;
use crate::{Halt, Verdict};

/// A coin's toss repeats itself this often once in 64 times.
const RERUNS: usize = 6;
const RERUN_SECONDS: f64 = 2.0;

/// Fewer outputs than this may be the same by chance.
const ENOUGH_ALIKE: usize = 6;
const SURVEY_SECONDS: f64 = 5.0;

impl Trial<'_> {
    pub(super) fn setup(&mut self, case: &Case, marked: &Marked) -> Result<Option<Setup>, Halt> {
        let setup = |name, line, message| Ok(Some(Setup { name, line, message }));
        let reopens = self.program.source().is_some_and(|it| it.text.contains("/dev/stdin"));
        let has_read = marked.run.read_input || reopens || case.input.is_empty();
        if let Some((line, code)) = (!has_read).then(|| self.program.opens()).flatten() {
            let code = abridged(&code);
            return setup("opens-file", Some(line), say!("setup.opens", line, code));
        }
        if !has_read && marked.verdict != Verdict::WrongAnswer && self.seen.len() == 1 {
            // A program may read in a way that leaves no trace, and crash on this case alone.
            let other = self.problem.cases().iter().skip(1).min_by_key(|case| case.input.len());
            let other = other.filter(|_| !marked.verdict.is_limit()).map(|it| self.mark(it));
            if other.transpose()?.is_none_or(|other| other.verdict == marked.verdict) {
                return setup("never-reads", marked.run.line, say!("setup.never-reads"));
            }
        }
        if marked.verdict.is_limit() {
            return Ok(None);
        }
        if let varies @ Some(_) = self.variation(case, marked)? {
            return Ok(varies);
        }
        match (marked.run.finished() && self.is_constant(marked)?, has_read) {
            (false, _) => Ok(None),
            (true, true) => setup("same-output", None, say!("setup.same")),
            (true, false) => setup("same-output", None, say!("setup.same-unread")),
        }
    }

    /// Runs a failing input again, to see whether it always fails alike, and has the same answer.
    pub(super) fn variation(&self, case: &Case, first: &Marked) -> Result<Option<Setup>, Halt> {
        let is_spent = self.host.timer(RERUN_SECONDS);
        for _ in (0..RERUNS).take_while(|_| !is_spent()) {
            if first.verdict == Verdict::WrongAnswer {
                self.problem.confirm(case)?;
            }
            let again = self.mark(case)?;
            // A crash or a flood may be cut off anywhere.
            let prints_alike = !again.run.finished() || alike(&again.run.output, &first.run.output);
            if again.verdict != first.verdict || !prints_alike {
                let message = say!("setup.varies", one = result(first), other = result(&again));
                return Ok(Some(Setup { name: "varies", line: None, message }));
            }
        }
        Ok(None)
    }

    /// Whether it prints the same on every small case, though their answers differ.
    fn is_constant(&mut self, first: &Marked) -> Result<bool, Halt> {
        let output = abridged(&first.run.output);
        let is_same = |it: &Marked| it.run.finished() && abridged(&it.run.output) == output;
        let all_same = |trial: &Self| trial.seen.iter().all(|it| is_same(&it.1));
        let is_sure = all_same(self) && self.survey(SURVEY_SECONDS, |_, marked| is_same(marked))?;
        let mut answers = self.seen.iter().map(|it| it.0.answer.get());
        let first = answers.next().flatten();
        Ok(is_sure
            && all_same(self)
            && self.seen.len() >= ENOUGH_ALIKE
            && answers.any(|it| it != first))
    }
}

fn result(marked: &Marked) -> String {
    match marked.run.finished() {
        true => format!("{:?}", marked.run.output.trim().chars().take(40).collect::<String>()),
        false => marked.verdict.name().to_owned(),
    }
}
