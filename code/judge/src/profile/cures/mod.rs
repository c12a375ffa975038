//! Trying each known kind of cut on a copy, and keeping those that change no output and save work.
//!
//! The edits are guesses from the shape of the code, and most are wrong. Only the runs decide.

mod bench;
mod cuts;
mod first;
mod inputs;
mod loops;
mod memory;
mod search;
mod state;

use pruning_search::words::grouped;

use super::count::Counted;
use crate::edit::{Edit, apply};
use crate::report::{Chapter, Cure, rounded};
use crate::source::{Language, Source};
use crate::trial::Case;
use crate::{Halt, Host, Program, Report, pool};
use bench::{BASE_SECONDS, Bench, Gain, Input};
use search::Search;

/// The seconds for running the cures.
const BUDGET: f64 = 30.0;

const MEMO: &str = "paths/memo";

/// An edited program to try.
pub struct Guess {
    name: &'static str,
    line: usize,
    edits: Vec<Edit>,
}

pub fn word(cure: &str, part: &str) -> String {
    say!(format!("cure.{cure}.{part}"))
}

pub fn chapter(cure: &str) -> Chapter {
    Chapter::at(match cure {
        "start-after-last" | "combinations" | "cut-before-loop" => "ladder/combinations",
        "seen-set" | "seen-better" | "memo" => MEMO,
        "best-so-far" => "ladder/best-so-far",
        "bound" => "tetromino/bound",
        "fix-first" | "mirror" => "paths/symmetry",
        "first-open" => "practice",
        _ => "ladder/deepening",
    })
}

/// Adds the cures to the report, the best first. The input that matters comes with whether the
/// program finishes it.
pub fn add(
    host: &dyn Host,
    (program, source): (&dyn Program, &Source),
    own: (Input, bool),
    others: Vec<&Case>,
    report: &mut Report,
) -> Result<Vec<Cure>, Halt> {
    let (mut guesses, recurses) = (loops::unordered(source), source.searches().next().is_some());
    if guesses.is_empty() && !recurses {
        return Ok(Vec::new());
    }
    let derived = if others.is_empty() { inputs::derived(own.0.0) } else { Vec::new() };
    let inputs = others.iter().map(|case| (case.input.as_str(), case.known()));
    let inputs = inputs.chain(derived.iter().map(|input| (input.as_str(), None))).collect();
    let bench = Bench::new(host, (program, source), own, inputs)?;
    let Some(measure) = bench.bases.first() else {
        report.note(say!("cure.no-input"), None);
        return Ok(Vec::new());
    };

    let budget = (BASE_SECONDS, Some(source.language.pace() / 4));
    let count = || Counted::new((program, source), measure.input, budget);
    let states = (source.language == Language::Python).then(count).transpose()?.flatten();
    for search in source.searches().filter_map(Search::new) {
        guesses.extend(
            [first::guesses, loops::guesses, cuts::guesses].iter().flat_map(|it| it(&search)),
        );
        let parts = match &states {
            Some(counted) => counted.states(search.function).map(|it| it.parts.clone()),
            None => matches!(source.language, Language::Cpp | Language::Java)
                .then(|| state::parts(&search)),
        };
        guesses.extend(memory::guesses(&search, &parts.unwrap_or_default()));
    }

    let (is_spent, mut cures) = (host.timer(BUDGET), Vec::new());
    let on_own = own.0.0 == measure.input;
    // An input that was made from the reader's may not be legal. It can refute, but counts for little.
    let runs = if on_own && !derived.is_empty() { 1 } else { bench.bases.len() };
    let work = |guess: &Guess, _: &_| {
        host.progress(say!("doing.cure", what = word(guess.name, "what")));
        let (program, keeps_states) =
            (apply(&source.text, &guess.edits), chapter(guess.name).page == MEMO);
        let gain = bench.gain(&program, keeps_states, &is_spent)?;
        Ok(gain.map(|gain| (gain, program)))
    };
    pool::each(host, &guesses, work, |&Guess { name, line, .. }, found| {
        if let Some((how @ (Gain::Measured(gain) | Gain::AtLeast(gain)), program)) = found {
            let chapter = chapter(name).title;
            cures.push((Cure { name, line, chapter, gain, runs, program }, how));
        }
        !is_spent()
    })?;
    cures.sort_by(|one, other| other.0.gain.total_cmp(&one.0.gain));
    let mut names = std::collections::HashSet::new();
    cures.retain(|cure| names.insert(cure.0.name));

    for (Cure { name, line, gain, program, .. }, how) in &cures {
        let (what, gain, runs) = (word(name, "what"), rounded(*gain), grouped(runs));
        let work = if recurses { say!("cure.calls") } else { say!("cure.turns") };
        let tried = match (how, on_own, runs == "1") {
            (Gain::AtLeast(_), ..) => say!("cure.on-slow", gain, work, runs),
            (_, true, true) => say!("cure.on-one", gain, work),
            (_, true, false) => say!("cure.on-own", gain, work, runs),
            (_, false, _) => say!("cure.on-smaller", gain, work, runs),
        };
        let said = say!("cure.found", line, what, tried, safe = word(name, "safe"));
        report.lesson(said, Some(*line), &chapter(name));
        report.change(&source.text, program.clone());
    }
    match (cures.is_empty(), is_spent()) {
        (_, true) => report.note(say!("cure.no-time", seconds = BUDGET), None),
        (true, false) => report.note(say!("cure.none"), None),
        (false, false) => {}
    }
    if !cures.is_empty() && others.is_empty() {
        let weak = if on_own { say!("cure.weak") } else { say!("cure.weak-derived") };
        report.note(weak, None);
    }
    Ok(cures.into_iter().map(|it| it.0).collect())
}
