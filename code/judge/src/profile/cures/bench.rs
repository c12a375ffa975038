//! The runs that decide whether an edited program is a cure.

use std::collections::HashSet;

use crate::edit::{Probes, Watched};
use crate::source::{Kind, Node, Source};
use crate::verdict::alike;
use crate::{Build, Counts, End, Halt, Host, Job, Program, Run, pool};

/// The seconds for running the program as it is.
pub const BASE_SECONDS: f64 = 5.0;

const MOST_BEYOND: usize = 300;

/// About a second's worth, in any language, for a copy that keeps states.
const KEPT_STEPS: u64 = 10_000_000;

/// Less is not worth a reader's attention.
const LEAST_GAIN: f64 = 1.2;

/// An input, and its right answer if that is known.
pub type Input<'a> = (&'a str, Option<&'a str>);

/// What the program as it is does on one input.
pub struct Base<'a> {
    pub input: &'a str,
    output: String,
    calls: u64,
    steps: u64,
}

pub struct Bench<'a> {
    program: &'a dyn Program,
    source: &'a Source,
    /// The hardest comes first, or else the reader's own.
    pub bases: Vec<Base<'a>>,
    /// Inputs that it does not finish, with their right answers. A wrong cure may hold on all others.
    beyond: Vec<(&'a str, &'a str)>,
    /// The input that it is too slow on, and the calls that it had made when it was stopped.
    goal: Option<(Input<'a>, u64)>,
}

/// Calls before ÷ after.
#[derive(Clone, Copy)]
pub enum Gain {
    /// On the first of the bases.
    Measured(f64),
    /// On the input that only the cured copy finishes.
    AtLeast(f64),
}

impl<'a> Bench<'a> {
    /// The input that matters comes with whether the program finishes it.
    pub fn new(
        host: &dyn Host,
        (program, source): (&'a dyn Program, &'a Source),
        (own, finishes): (Input<'a>, bool),
        mut inputs: Vec<Input<'a>>,
    ) -> Result<Self, Halt> {
        let mut bench = Self { program, source, bases: Vec::new(), beyond: Vec::new(), goal: None };
        let Some(copy) = Probes::steps().build((program, source), Build::Quick)? else {
            return Ok(bench);
        };
        let base = |input: &'a str, steps| {
            let run = copy.run_for(input, steps)?;
            let (calls, steps) = (bench.calls(source, &copy, &run.counts), run.counts.steps);
            Ok((run.finished(), Base { input, output: run.output, calls, steps }))
        };
        let pace = source.language.pace();
        let (ends, first) = base(own.0, if finishes { 1 << 50 } else { pace })?;
        let mut known = HashSet::from([own.0]);
        inputs.retain(|input| known.insert(input.0));
        // In a scattered order, so that running out of time leaves inputs of every kind.
        inputs.sort_by_key(|input| {
            input.0.bytes().fold(0_u32, |sum, it| (sum ^ u32::from(it)).wrapping_mul(16_777_619))
        });
        let mut bases: Vec<Base> = Vec::new();
        // The quick ones first, so that the slow ones cannot use up the time.
        for steps in [pace / 100, pace / 2] {
            let is_spent = host.timer(BASE_SECONDS / 2.0);
            let keep = |_: &_, (ends, base): (bool, _)| {
                host.progress(say!("doing.base", done = bases.len()));
                bases.extend(ends.then_some(base));
                !is_spent()
            };
            pool::each(host, &inputs, |input, _| base(input.0, steps), keep)?;
            inputs.retain(|input| bases.iter().all(|it| it.input != input.0));
        }
        bases.sort_by_key(|base| base.calls);
        bench.goal = (!ends).then_some((own, first.calls));
        let measure = if ends { Some(first) } else { bases.pop() };
        bench.bases = measure.into_iter().chain(bases).collect();
        bench.beyond =
            inputs.into_iter().filter_map(|it| Some((it.0, it.1?))).take(MOST_BEYOND).collect();
        Ok(bench)
    }

    /// The calls of the original's searches, by name, in a copy of `source`. With none, its steps.
    fn calls(&self, source: &Source, copy: &Watched, counts: &Counts) -> u64 {
        let is_search = |it: &Node| self.source.is_recursive(it.name());
        let calls =
            source.all(Kind::Function).filter(is_search).map(|it| copy.layout.hits(counts, it));
        calls.reduce(|sum, it| sum + it).unwrap_or(counts.steps).max(1)
    }

    /// `None` unless the edited `text` agrees on every input, saves work and is no slower.
    pub fn gain(
        &self,
        text: &str,
        keeps_states: bool,
        is_spent: &dyn Fn() -> bool,
    ) -> Result<Option<Gain>, Halt> {
        let Some(source) = self.program.read(text.to_owned())? else { return Ok(None) };
        // Unoptimised, C++'s tables are too slow to try.
        let build = if keeps_states { Build::Plain } else { Build::Quick };
        let Some(copy) = Probes::steps().build((self.program, &source), build)? else {
            return Ok(None);
        };
        let (pace, mut measured) = (self.source.language.pace(), None);
        for base in &self.bases {
            // Looking a state up takes a step of its own.
            let steps = base.steps * if measured.is_none() && !keeps_states { 1 } else { 3 };
            let run = copy.run_for(base.input, steps + 1000)?;
            let gain = base.calls as f64 / self.calls(&source, &copy, &run.counts) as f64;
            // States may begin to repeat only on inputs that are larger than any of these.
            let is_idle =
                measured.is_none() && gain <= 1.0 && !(keeps_states && self.goal.is_some());
            measured.get_or_insert(gain);
            if !run.finished() || !alike(&run.output, &base.output) || is_idle || is_spent() {
                return Ok(None);
            }
        }
        let mut gain = (measured.unwrap_or(1.0), self.bases[0].input);
        let mut is_on_goal = false;
        if let Some(((input, answer), calls)) = self.goal {
            let run =
                copy.run_for(input, if keeps_states { pace.min(KEPT_STEPS) } else { pace })?;
            if refutes(&run, answer) {
                return Ok(None);
            }
            let least = calls as f64 / self.calls(&source, &copy, &run.counts) as f64;
            is_on_goal = run.finished() && least > gain.0;
            gain = if is_on_goal { (least, input) } else { gain };
        }
        // Keeping states costs time that steps do not show. A run too short to time needs a clear gain.
        let is_short = !is_on_goal && self.bases[0].steps < pace / 10;
        let clear = self.source.language.either(2.0, 4.0);
        let least = if keeps_states && is_short { clear } else { LEAST_GAIN };
        if gain.0 < least || keeps_states && !is_short && !self.is_quicker(text, gain.1)? {
            return Ok(None);
        }
        for (input, answer) in &self.beyond {
            if refutes(&copy.run_for(input, pace / 200)?, Some(answer)) || is_spent() {
                return Ok(None);
            }
        }
        Ok(Some(if is_on_goal { Gain::AtLeast(gain.0) } else { Gain::Measured(gain.0) }))
    }

    fn is_quicker(&self, text: &str, input: &str) -> Result<bool, Halt> {
        let Ok(cured) = self.program.copy(text.to_owned(), Build::Plain)? else { return Ok(false) };
        let job = |seconds| Job { seconds: Some(seconds), ..Job::small(input) };
        let after = cured.run(job(self.program.limits().seconds.min(BASE_SECONDS)))?;
        let before = self.program.run(job(0.2 + 2.0 * after.seconds))?;
        Ok(after.finished() && after.seconds < 0.9 * before.seconds)
    }
}

/// Running out of steps, on an input that the program itself does not finish, refutes nothing.
fn refutes(run: &Run, answer: Option<&str>) -> bool {
    run.end != End::OutOfTime && !(run.finished() && answer.is_none_or(|it| alike(&run.output, it)))
}
