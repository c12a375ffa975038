//! A problem that is made of programs: generators, references, a checker and a validator.
//!
//! Whatever goes wrong with one of them is a [`Halt`], and never the fault of the program on trial.

use std::collections::HashSet;

use super::draws::{self, Replay};
use super::{Case, Problem, Tried, lines};
use crate::report::abridged;
use crate::verdict::{difference, ending};
use crate::{Draws, End, Halt, Host, Job, Program, Run, pool};

/// Seeds stay below this, so that any language can read one as an `int`.
const SEEDS: u64 = 1 << 31;

/// One of the problem's programs, and what to call it.
#[derive(Clone)]
pub struct Aid<'a> {
    pub name: String,
    pub program: &'a dyn Program,
}

#[derive(Clone, Default)]
pub struct Generated<'a> {
    pub name: String,
    pub cases: Vec<Case>,
    pub generators: Vec<Aid<'a>>,
    /// All of them answer every case, and must agree.
    pub references: Vec<Aid<'a>>,
    pub checker: Option<Aid<'a>>,
    pub validator: Option<Aid<'a>>,
    /// How far a number may be out, where there is no checker.
    pub error: Option<f64>,
}

/// What one generator printed.
#[derive(Default)]
pub struct Harvest {
    pub runs: u64,
    /// The times that a seed gave just what the one before it did.
    pub echoes: u64,
}

/// Ends each line with no space and one line break. An empty last line may be an empty list, and stays.
pub fn tidy(input: &str) -> String {
    input.lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

impl Aid<'_> {
    pub fn fault(&self, on: &str, run: &Run) -> Halt {
        let opened = self.program.opens().filter(|_| !run.read_input && run.end == End::Crashed);
        let how = opened.map_or(ending(run), |(line, code)| say!("setup.opens", line, code));
        let errors = abridged(&run.errors);
        Halt(say!("aid.failed", name = self.name, on, how, errors).trim_end().to_owned())
    }

    /// What it prints, if it ends well.
    pub fn output(&self, job: Job, on: &str) -> Result<String, Halt> {
        let run = self.program.run(job)?;
        if run.finished() { Ok(run.output) } else { Err(self.fault(on, &run)) }
    }
}

impl<'a> Generated<'a> {
    /// Adds the new inputs that a generator prints for `count` seeds, or until they come to `bytes`.
    ///
    /// Each seed is scattered from the last, since neighbours give Java's `Random` nearly the same
    /// first draw. So any seed that is reported can be given as the first.
    pub fn generate(
        &mut self,
        host: &dyn Host,
        generator: Aid<'a>,
        (first, count, bytes): (u64, u64, usize),
        name: impl Fn(u64) -> String,
    ) -> Result<Harvest, Halt> {
        let next = |seed: &u64| Some((seed % SEEDS * 1_103_515_245 + 12_345) % SEEDS);
        let mut seeds = std::iter::successors(Some(first), next).take(count as usize);
        let mut known: HashSet<String> = self.cases.iter().map(|it| it.input.clone()).collect();
        let (mut harvest, mut last, mut total) = (Harvest::default(), String::new(), 0);
        let work = |&seed: &u64, _: &_| {
            let run = generator.program.run(Job { seed: Some(seed), ..Job::small("") })?;
            match run.finished() && !run.output.trim().is_empty() {
                true => Ok(tidy(&run.output)),
                false => Err(generator.fault(&say!("on.seed", seed), &run)),
            }
        };
        while let batch @ [_, ..] = &Vec::from_iter(seeds.by_ref().take(4096))[..]
            && total < bytes
        {
            pool::each(host, batch, work, |&seed, input| {
                harvest.runs += 1;
                harvest.echoes += u64::from(input == last);
                host.progress(say!("doing.generate", run = harvest.runs, count));
                last.clone_from(&input);
                if known.insert(input.clone()) {
                    total += input.len();
                    let origin = Some((self.generators.len(), seed));
                    self.cases.push(Case { origin, ..Case::new(name(seed), input) });
                }
                total < bytes
            })?;
        }
        self.generators.push(generator);
        self.cases.sort_by_key(|case| case.input.len());
        Ok(harvest)
    }

    fn compare(&self, case: &Case, right: &str, given: &str) -> Result<Option<String>, Halt> {
        let Some(checker) = &self.checker else {
            let is_long = right.split_whitespace().nth(1).is_some();
            return Ok(difference(right, given, self.error).map(|(number, right, given)| {
                match (right.map(abridged), given.map(abridged)) {
                    _ if !is_long => String::new(),
                    (Some(right), Some(given)) => {
                        say!("word.differs", number, right, given)
                    }
                    (Some(right), None) => say!("word.missing", number, right),
                    (None, given) => {
                        say!("word.extra", number, given = given.unwrap_or_default())
                    }
                }
            }));
        };
        // testcase.ac's checkers expect the end of the file straight after the last word.
        let (given, right) = (tidy(given), tidy(right));
        let files = &[&case.input, given.trim_end(), right.trim_end()];
        let run = checker.program.run(Job { files, ..Job::default() })?;
        match (run.end, run.status, abridged((run.output.clone() + &run.errors).trim())) {
            (End::Finished, ..) => Ok(None),
            (End::Crashed, Some(1 | 2), message) if run.line.is_none() => {
                Ok(Some(say!("checker.says", message).trim_end().to_owned()))
            }
            _ => Err(checker.fault(&case.name, &run)),
        }
    }

    /// The validator's words, if it refuses the input.
    fn refusal(&self, case: &Case) -> Result<Option<String>, Halt> {
        let Some(validator) = &self.validator else { return Ok(None) };
        let run = validator.program.run(Job { input: &case.input, ..Job::default() })?;
        match run.end {
            End::Finished => Ok(None),
            End::Crashed if run.status.is_some() || run.line.is_some() => {
                Ok(Some(abridged(&run.errors)))
            }
            _ => Err(validator.fault(&case.name, &run)),
        }
    }

    fn work_out(&self, case: &Case) -> Result<String, Halt> {
        let (name, input) = (&case.name, abridged(&case.input));
        if let Some(words) = self.refusal(case)? {
            return Err(Halt(say!("aid.refused", name, words)));
        }
        let mut first = case.stored.clone().map(|answer| (say!("aid.stored"), answer));
        for reference in &self.references {
            let job = Job { small: case.small, ..Job::small(&case.input) };
            let with_input = |Halt(why)| Halt(why + "\n" + &say!("aid.input", input));
            let run = reference.program.run(job)?;
            if !run.finished() {
                return Err(with_input(reference.fault(name, &run)));
            }
            let (one, right) =
                first.get_or_insert_with(|| (reference.name.clone(), run.output.clone()));
            if let Some(why) = self.compare(case, right, &run.output)? {
                let (other, [right, given]) =
                    (&reference.name, [&*right, &run.output].map(|it| abridged(it)));
                let told = say!("aid.disagree", one, other, name, right, given, why);
                return Err(with_input(Halt(told.trim_end().to_owned())));
            }
        }
        Ok(first.expect("a case has an answer or a reference").1)
    }

    /// Replays a Python generator on lower draws. Says whether it has any to replay.
    fn shrink_draws(
        &self,
        best: &mut Case,
        attempt: &mut dyn FnMut(Case) -> Tried,
    ) -> Result<bool, Halt> {
        let Some((generator, seed)) = best.origin else { return Ok(false) };
        let generate = |draws: Draws| {
            let job = Job { seed: Some(seed), draws, seconds: Some(2.0), ..Job::small("") };
            let run = self.generators[generator].program.run(job)?;
            Ok(Run { output: tidy(&run.output), ..run })
        };
        let Run { draws: mut old, output, .. } = generate(Draws::Record)?;
        if old.is_empty() || output != best.input {
            return Ok(false);
        }
        let mut tried = HashSet::from([output]);
        draws::shrink(old.clone(), &mut |draws| {
            let Ok(made) = generate(Draws::Replay(draws)) else { return Replay::Stop };
            let is_simpler = made.finished()
                && (made.output.len(), made.draws.len(), &made.draws)
                    < (best.input.len(), old.len(), &old);
            // An input that is as it was costs no run, but the clock must still be asked.
            let is_new = is_simpler && tried.insert(made.output.clone());
            let case = Case { origin: best.origin, ..Case::new(&best.name, made.output) };
            match attempt(if is_new { case.clone() } else { Case::default() }) {
                Tried::Late => return Replay::Stop,
                Tried::Alike => *best = case,
                _ if is_simpler && case.input == best.input => {}
                _ => return Replay::Useless(made.draws.len()),
            }
            old.clone_from(&made.draws);
            Replay::Simpler(made.draws)
        });
        Ok(true)
    }
}

impl Problem for Generated<'_> {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn cases(&self) -> &[Case] {
        &self.cases
    }

    fn answer<'a>(&self, case: &'a Case) -> Result<&'a str, Halt> {
        if case.answer.get().is_none() {
            case.answer.set(self.work_out(case)?).ok();
        }
        Ok(case.answer.get().expect("it has just been set"))
    }

    fn confirm(&self, case: &Case) -> Result<(), Halt> {
        let Some(reference) = self.references.first() else { return Ok(()) };
        let job = Job { small: case.small, anew: true, ..Job::small(&case.input) };
        let (first, again) = (self.answer(case)?, reference.output(job, &case.name)?);
        let [input, one, other] = [&case.input, first, &again].map(|it| abridged(it.trim()));
        let varies = say!("aid.varies", name = reference.name, one, other);
        match self.compare(case, first, &again)? {
            Some(_) => Err(Halt(varies + "\n" + &say!("aid.input", input))),
            None => Ok(()),
        }
    }

    fn answer_name(&self) -> String {
        match &self.references[..] {
            [only, ..] => say!("text.reference", name = only.name),
            [] => say!("text.answer"),
        }
    }

    fn objection(&self, case: &Case, output: &str) -> Result<Option<String>, Halt> {
        self.compare(case, self.answer(case)?, output)
    }

    fn shrink(&self, case: &Case, attempt: &mut dyn FnMut(Case) -> Tried) -> Result<bool, Halt> {
        if self.references.is_empty() {
            return Ok(false);
        }
        let mut best = case.clone();
        let has_draws = self.shrink_draws(&mut best, attempt)?;
        if self.validator.is_some() {
            // One that the validator refuses has no answer, and so is not alike.
            let simpler = |input| Case { origin: case.origin, ..Case::new(&case.name, input) };
            lines::shrink(&best.input, &mut |input| attempt(simpler(input)));
        }
        Ok(has_draws || self.validator.is_some())
    }
}
