//! Judging one program, for `judge` and for `mark`.

use std::path::Path;

use pruning_checks::judge::{Failed, Halt, Program, Trial, Verdict, hold};
use pruning_checks::profile::{Finding, timeout_hints};
use pruning_checks::suite::{self, Case, Hint};
use pruning_problems::Practice;
use pruning_search::words::Lang;

use crate::report::compiler_message;
use crate::runner::{CommandLine, Language, Limits, Options, Python, Refusal, Source, Terminal};

const PYPY: &str = "PyPy often runs a search several times faster, and most judges offer it: \
    try it with --pypy.";
const ALLOWANCE: &str = "To allow a slower language more time, use -t SECONDS, \
    or give the source file in place of -c.";

pub struct Cases<P: Practice> {
    pub listed: Vec<Case<P>>,
    /// How many generated boards follow them.
    pub hunted: u32,
    pub seed: u64,
}

pub struct Judgement<P: Practice> {
    pub total: u64,
    /// Or else the compiler's message.
    pub trial: Result<Trial<P>, String>,
    pub limits: Limits,
    pub hints: Vec<Advice>,
    /// What else to try after a timeout.
    pub remedy: Option<&'static str>,
}

/// A known mistake, or a finding of the profile.
pub struct Advice {
    pub name: &'static str,
    /// In a few words. Any further lines are a drawing.
    pub mistake: String,
    pub chapter: String,
    /// How well a known mistake fits. `None` for a finding.
    pub fit: Option<String>,
}

impl<P: Practice> Cases<P> {
    fn total(&self) -> u64 {
        self.listed.len() as u64 + u64::from(self.hunted)
    }
}

impl<P: Practice> Judgement<P> {
    pub fn of_file(
        terminal: &Terminal,
        path: &Path,
        options: &Options,
        cases: Cases<P>,
    ) -> Result<Self, Halt> {
        let limits = |language| options.limits((P::SECONDS, P::MEGABYTES), Some(language));
        let source = match Source::open(path, limits, options.pypy) {
            Ok(source) => source,
            Err(Refusal::Halt(halt)) => return Err(halt),
            Err(Refusal::Compile(message)) => {
                let (trial, limits) = (Err(compiler_message(&message)), Limits::TOOL);
                let (total, hints) = (cases.total(), Vec::new());
                return Ok(Self { total, trial, limits, hints, remedy: None });
            }
        };
        let mut judgement = Self::of(terminal, &source, source.limits, cases)?;
        if judgement.is_slow() && Language::of(path) == Some(Language::Python) {
            judgement.remedy = (!options.pypy).then_some(PYPY);
            terminal.show("counting its calls on a small board");
            // The profile has a budget of its own, which the reader's time limit must not cut short.
            if let Ok(python) = Python::open(path, Limits::TOOL, options.pypy) {
                judgement
                    .hints
                    .extend(timeout_hints::<P>(&python.watched())?.iter().map(Advice::found));
            }
        }
        Ok(judgement)
    }

    pub fn of_command(
        terminal: &Terminal,
        command: &str,
        options: &Options,
        cases: Cases<P>,
    ) -> Result<Self, Halt> {
        let limits = options.limits((P::SECONDS, P::MEGABYTES), None);
        let program = CommandLine::new(command, limits).map_err(Halt)?;
        let judgement = Self::of(terminal, &program, limits, cases)?;
        Ok(Self { remedy: judgement.is_slow().then_some(ALLOWANCE), ..judgement })
    }

    fn of(
        terminal: &Terminal,
        program: &dyn Program,
        limits: Limits,
        cases: Cases<P>,
    ) -> Result<Self, Halt> {
        let (total, hunted) = (cases.total(), suite::hunt(cases.seed).take(cases.hunted as usize));
        let trial = hold(terminal, program, cases.listed, hunted, total)?;
        let hints = trial.hints.iter().map(Advice::known).collect();
        Ok(Self { total, trial: Ok(trial), limits, hints, remedy: None })
    }

    fn is_slow(&self) -> bool {
        self.verdict() == Verdict::TimeLimit && self.failed().is_some_and(|it| it.setup.is_none())
    }

    pub fn verdict(&self) -> Verdict {
        self.trial.as_ref().map_or(Verdict::CompileError, Trial::verdict)
    }

    pub fn failed(&self) -> Option<&Failed<P>> {
        self.trial.as_ref().ok()?.failed.as_ref()
    }
}

impl Advice {
    fn found(finding: &Finding) -> Self {
        let (mistake, chapter) = (finding.say(Lang::En), finding.chapter.title.to_string());
        Self { name: finding.name, mistake, chapter, fit: None }
    }

    fn known(hint: &Hint) -> Self {
        let Hint { name, mistake, chapter, wrong } = hint;
        let fit =
            format!("It gives your output on every small input tried, {wrong} of them wrong.");
        let fit = Some(fit);
        Self { name, mistake: mistake.to_string(), chapter: chapter.to_string(), fit }
    }
}
