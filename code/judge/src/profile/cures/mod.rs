//! Trying each known kind of cut on a copy, and keeping those that change no output and save work.
//!
//! The edits are guesses from the shape of the code, and most are wrong. Only the runs decide.

mod cuts;
mod inputs;
mod loops;
mod memory;
mod search;

use pruning_search::words::grouped;

use super::count::Counted;
use crate::edit::{Edit, Probes, Watched, apply, diff};
use crate::report::{Chapter, Cure, Part, rounded};
use crate::source::{Kind, Language, Node, Source};
use crate::trial::Case;
use crate::verdict::alike;
use crate::{Build, End, Halt, Host, Job, Program, Report, WORDS, lang, pool};
use search::Search;

/// The seconds for running the program as it is, and then for its cures.
const BASE_SECONDS: f64 = 5.0;
const CURE_SECONDS: f64 = 20.0;

const MOST_BEYOND: usize = 300;

/// Less is not worth a reader's attention.
const LEAST_GAIN: f64 = 1.2;

/// An edited program to try.
pub struct Guess {
    name: &'static str,
    line: usize,
    edits: Vec<Edit>,
}

/// What the program as it is does on one input.
struct Base<'a> {
    input: &'a str,
    output: String,
    calls: u64,
    steps: u64,
}

struct Bench<'a> {
    program: &'a dyn Program,
    source: &'a Source,
    /// Gains are measured on the first.
    bases: Vec<Base<'a>>,
    /// Inputs that it does not finish, with their right answers. A wrong cure may hold on all others.
    beyond: Vec<(&'a str, &'a str)>,
}

pub fn word(cure: &str, part: &str) -> String {
    WORDS.text(format!("cure.{cure}.{part}")).say(lang())
}

pub fn chapter(cure: &str) -> Chapter {
    Chapter::at(match cure {
        "start-after-last" | "cut-before-loop" => "ladder/combinations",
        "seen-set" | "memo" => "paths/memo",
        "best-so-far" => "ladder/best-so-far",
        "bound" => "tetromino/bound",
        "fix-first" => "paths/symmetry",
        _ => "ladder/deepening",
    })
}

/// Adds the cures to the report, the best first. The reader's `own` input comes with whether the
/// program finishes it.
pub fn add(
    host: &dyn Host,
    (program, source): (&dyn Program, &Source),
    own: Option<(&str, bool)>,
    others: Vec<&Case>,
    report: &mut Report,
) -> Result<Vec<Cure>, Halt> {
    if source.searches().next().is_none() {
        return Ok(Vec::new());
    }
    let derived =
        own.filter(|_| others.is_empty()).map(|own| inputs::derived(own.0)).unwrap_or_default();
    let inputs = others
        .iter()
        .map(|it| it.input.as_str())
        .chain(derived.iter().map(String::as_str))
        .collect();
    let own_ends = own.filter(|own| own.1).map(|own| own.0);
    let mut bench = Bench::new(host, (program, source), own_ends, inputs)?;
    let beyond = others.iter().filter(|case| bench.bases.iter().all(|it| it.input != case.input));
    bench.beyond = beyond.filter_map(|case| Some((case.input.as_str(), case.known()?))).collect();
    let Some(measure) = bench.bases.first() else {
        report.note(say!(lang(), "cure.no-input"), None);
        return Ok(Vec::new());
    };

    let states = (source.language == Language::Python).then(|| {
        Counted::new(
            (program, source),
            measure.input,
            (BASE_SECONDS, Some(source.language.pace() / 4)),
        )
    });
    let states = states.transpose()?.flatten();
    let mut guesses = Vec::new();
    for search in source.searches().filter_map(Search::new) {
        guesses.extend(loops::guesses(&search).into_iter().chain(cuts::guesses(&search)));
        let its = states.as_ref().and_then(|counted| counted.states(search.function));
        guesses.extend(its.map(|its| memory::guesses(&search, &its.parts)).unwrap_or_default());
    }

    let (is_spent, mut cures) = (host.timer(CURE_SECONDS), Vec::<Cure>::new());
    let on_own = own_ends == Some(measure.input);
    // An input that was made from the reader's may not be legal. It can refute, but counts for little.
    let runs = if on_own && own.is_some() && !derived.is_empty() { 1 } else { bench.bases.len() };
    let work = |guess: &Guess, _: &_| {
        host.progress(say!(lang(), "doing.cure", what = word(guess.name, "what")));
        let program = apply(&source.text, &guess.edits);
        Ok(bench.gain(guess, &program, &is_spent)?.map(|gain| (gain, program)))
    };
    pool::each(host, &guesses, work, |&Guess { name, line, .. }, found| {
        let chapter = chapter(name).title;
        cures.extend(found.map(|(gain, program)| Cure {
            name,
            line,
            chapter,
            gain,
            runs,
            program,
        }));
        !is_spent()
    })?;
    cures.sort_by(|one, other| other.gain.total_cmp(&one.gain));
    let mut names = std::collections::HashSet::new();
    cures.retain(|cure| names.insert(cure.name));

    for Cure { name, line, gain, program, .. } in &cures {
        let (what, gain, runs) = (word(name, "what"), rounded(*gain), grouped(runs));
        let tried = match (on_own, runs == "1") {
            (true, true) => say!(lang(), "cure.on-one", gain),
            (true, false) => say!(lang(), "cure.on-own", gain, runs),
            (false, _) => say!(lang(), "cure.on-smaller", gain, runs),
        };
        let said = say!(lang(), "cure.found", line, what, tried, safe = word(name, "safe"));
        report.lesson(said, Some(*line), &chapter(name));
        report
            .parts
            .push(Part::Change { diff: diff(&source.text, program), program: program.clone() });
    }
    match (cures.is_empty(), is_spent()) {
        (_, true) => report.note(say!(lang(), "cure.no-time", seconds = CURE_SECONDS), None),
        (true, false) => report.note(say!(lang(), "cure.none"), None),
        (false, false) => {}
    }
    if !cures.is_empty() && own.is_some() && (runs == 1 || !derived.is_empty()) {
        let weak =
            if on_own { say!(lang(), "cure.weak") } else { say!(lang(), "cure.weak-derived") };
        report.note(weak, None);
    }
    Ok(cures)
}

impl<'a> Bench<'a> {
    fn new(
        host: &dyn Host,
        (program, source): (&'a dyn Program, &'a Source),
        own: Option<&'a str>,
        mut inputs: Vec<&'a str>,
    ) -> Result<Self, Halt> {
        let mut bench = Self { program, source, bases: Vec::new(), beyond: Vec::new() };
        let Some(copy) = Probes::steps().build((program, source), Build::Quick)? else {
            return Ok(bench);
        };
        let base = |input: &'a str, steps| {
            let run = copy.run(input, &copy.layout.watch(steps))?;
            let (calls, steps) = (bench.calls(source, &copy, &run.counts), run.counts.steps);
            Ok(run.finished().then_some(Base { input, output: run.output, calls, steps }))
        };
        let own = own.map(|input| base(input, 1 << 50)).transpose()?.flatten();
        // In a scattered order, so that running out of time leaves inputs of every kind.
        inputs.sort_by_key(|input| {
            input.bytes().fold(0_u32, |sum, it| (sum ^ u32::from(it)).wrapping_mul(16_777_619))
        });
        let (is_spent, mut bases) = (host.timer(BASE_SECONDS), Vec::new());
        // The quick ones first, so that the slow ones cannot use up the time.
        for steps in [source.language.pace() / 100, source.language.pace() / 2] {
            inputs.retain(|input| !is_spent() && bases.iter().all(|it: &Base| it.input != *input));
            pool::each(
                host,
                &inputs,
                |input, _| base(input, steps),
                |_, base| {
                    host.progress(say!(lang(), "doing.base", done = bases.len()));
                    bases.extend(base);
                    !is_spent()
                },
            )?;
        }
        bases.sort_by_key(|base| base.calls);
        let measure = own.or_else(|| bases.pop());
        bench.bases = measure.into_iter().chain(bases).collect();
        Ok(bench)
    }

    /// The calls of the original's searches, by name, in a copy of `source`.
    fn calls(&self, source: &Source, copy: &Watched, counts: &crate::Counts) -> u64 {
        let is_search = |it: &Node| self.source.is_recursive(it.name());
        source.all(Kind::Function).filter(is_search).map(|it| copy.layout.hits(counts, it)).sum()
    }

    /// Calls before ÷ after, if the edited `text` agrees on every input and is no slower.
    fn gain(
        &self,
        guess: &Guess,
        text: &str,
        is_spent: &dyn Fn() -> bool,
    ) -> Result<Option<f64>, Halt> {
        let Some(source) = self.program.read(text.to_owned())? else { return Ok(None) };
        let Some(copy) = Probes::steps().build((self.program, &source), Build::Quick)? else {
            return Ok(None);
        };
        let mut gain = None;
        for base in &self.bases {
            let steps = if gain.is_none() { base.steps } else { 3 * base.steps + 1000 };
            let run = copy.run(base.input, &copy.layout.watch(steps))?;
            let calls = self.calls(&source, &copy, &run.counts).max(1);
            let gain = *gain.get_or_insert(base.calls as f64 / calls as f64);
            if !run.finished()
                || !alike(&run.output, &base.output)
                || gain < LEAST_GAIN
                || is_spent()
            {
                return Ok(None);
            }
        }
        let watch = copy.layout.watch(self.source.language.pace() / 200);
        for (input, answer) in self.beyond.iter().take(MOST_BEYOND) {
            let run = copy.run(input, &watch)?;
            if is_spent()
                || run.end != End::OutOfTime && !(run.finished() && alike(&run.output, answer))
            {
                return Ok(None);
            }
        }
        if !["seen-set", "memo"].contains(&guess.name) {
            return Ok(gain);
        }
        // Keeping states costs time that steps do not show. A run too short to time needs a clear gain.
        let job = Job {
            seconds: Some(10.0 * self.program.limits().seconds),
            ..Job::small(self.bases[0].input)
        };
        let Ok(cured) = self.program.copy(text.to_owned(), Build::Plain)? else { return Ok(None) };
        let (before, after) = (self.program.run(job)?.seconds, cured.run(job)?.seconds);
        Ok(gain.filter(|&gain| if before > 0.03 { after < 0.9 * before } else { gain >= 2.0 }))
    }
}
