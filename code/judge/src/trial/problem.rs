//! What a trial needs of a problem, whether it is built in, a folder, or the flags of `stress`.

use std::sync::OnceLock;

use super::Marked;
use crate::verdict::alike;
use crate::{Halt, Report};

/// An input of more bytes is not taken to be quick.
const SMALL: usize = 2048;

#[derive(Clone, Default)]
pub struct Case {
    pub name: String,
    pub input: String,
    /// Whether a plain solution can be expected to answer it at once.
    pub small: bool,
    /// The answer that came with it.
    pub stored: Option<String>,
    /// Which generator printed it, and on what seed.
    pub origin: Option<(usize, u64)>,
    /// Worked out when it is first needed.
    pub(super) answer: OnceLock<String>,
}

impl Case {
    pub fn new(name: impl Into<String>, input: String) -> Self {
        Self { name: name.into(), small: input.len() <= SMALL, input, ..Self::default() }
    }

    pub(crate) fn is_short(&self) -> bool {
        self.input.len() <= SMALL
    }

    /// Its answer, if that takes no work.
    pub(crate) fn known(&self) -> Option<&str> {
        self.answer.get().or(self.stored.as_ref()).map(String::as_str)
    }
}

/// What came of a simpler case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tried {
    /// It fails in the same way, and is now the counterexample.
    Alike,
    Otherwise,
    /// There is no time for it.
    Late,
}

pub trait Problem: Sync {
    fn name(&self) -> String;

    /// The small ones first.
    fn cases(&self) -> &[Case];

    /// A right output. Any fault here is the problem's own.
    fn answer<'a>(&self, case: &'a Case) -> Result<&'a str, Halt>;

    /// Works the answer out once more, and halts if it is not the same.
    fn confirm(&self, _case: &Case) -> Result<(), Halt> {
        Ok(())
    }

    /// What to call that output.
    fn answer_name(&self) -> String;

    /// `None` if the output is right, and otherwise any words on why it is not.
    fn objection(&self, case: &Case, output: &str) -> Result<Option<String>, Halt> {
        Ok((!alike(self.answer(case)?, output)).then(String::new))
    }

    /// Offers simpler and simpler cases; an empty one only asks the time. Says whether it has a way to.
    fn shrink(&self, case: &Case, attempt: &mut dyn FnMut(Case) -> Tried) -> Result<bool, Halt>;

    /// More small cases, which a mend was not chosen to fit.
    fn spare(&self) -> Vec<Case> {
        Vec::new()
    }

    /// Adds what only this problem can say of a counterexample, such as its picture.
    fn illustrate(&self, _case: &Case, _passes: &dyn Fn(&Case) -> bool, _report: &mut Report) {}

    /// Adds the known mistakes that explain all that was seen.
    fn hint(&self, _seen: &[(&Case, Marked)], _report: &mut Report) {}
}
