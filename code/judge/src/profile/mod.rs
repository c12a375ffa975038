//! Where a search spends its calls, how large it is, and what cures it.

mod count;
mod cures;
mod estimate;
mod findings;
mod tables;

use pruning_figures::Room;
use serde::Serialize;

use crate::report::{Cure, Estimate, Hint, abridged, duration, rounded};
use crate::source::{Language, Source};
use crate::trial::{Aid, Case, Generated, Trial};
use crate::{End, Halt, Host, Job, Program, Report, Verdict};
use count::Counted;

/// The seconds that counting may take, unless the reader says otherwise.
pub const BUDGET: f64 = 5.0;

/// A timeout that cannot be estimated is run for this much longer, in seconds.
const OVERTIME: f64 = 8.0;

const SEEDS: u64 = 500;

pub struct Request<'a> {
    pub input: &'a str,
    pub seconds: f64,
    pub steps: Option<u64>,
    /// The inputs to try cures on, besides that one. With `None`, no cure is tried.
    pub others: Option<&'a [Case]>,
    /// For the call tree.
    pub room: Room,
}

/// The JSON of `profile`. The reference explains each field.
#[derive(Clone, Default, Serialize)]
pub struct Profile {
    pub finished: bool,
    pub end: &'static str,
    pub output: String,
    pub errors: String,
    functions: Vec<tables::Function>,
    conditions: Vec<tables::Condition>,
    loops: Vec<tables::Loop>,
    hints: Vec<findings::Finding>,
    estimate: Option<Estimate>,
    cures: Vec<Cure>,
    /// The call tree, as a file of its own.
    #[serde(skip)]
    pub tree: Option<String>,
}

/// Counts, estimates and cures. `show` gets what is known before each slow part.
pub fn profile(
    host: &dyn Host,
    program: &dyn Program,
    request: &Request,
    show: &dyn Fn(&Report, &Profile),
) -> Result<(Report, Profile), Halt> {
    let source = program.source().filter(|source| source.language != Language::Rust);
    let source = source.ok_or_else(|| Halt(say!("profile.languages")))?;
    host.progress(say!("doing.profile"));
    let counted = Counted::new((program, source), request.input, (request.seconds, request.steps))?;
    let counted = counted.ok_or_else(|| Halt(say!("profile.no-copy")))?;
    let (mut report, mut profile) = (Report::default(), Profile::default());

    // A copy's crash has the copy's line numbers.
    let mut run = counted.run.clone();
    if matches!(run.end, End::Crashed | End::OutOfMemory) {
        let seconds = Some(request.seconds + 1.0);
        let plain = program.run(Job { input: request.input, seconds, ..Job::default() })?;
        run = if plain.end == run.end { plain } else { crate::Run { line: None, ..run } };
    }
    (profile.end, report.title) = match (run.end, run.line) {
        (End::Finished, _) => ("finished", say!("profile.finished")),
        (End::Flooded, _) => ("flooded", say!("profile.flooded")),
        _ if counted.run.counts.stopped => ("stopped", say!("profile.stopped")),
        (End::OutOfTime | End::Stalled, _) => ("crashed", say!("profile.stuck")),
        (_, Some(line)) => ("crashed", say!("profile.crashed-at", line)),
        (_, None) => ("crashed", say!("profile.crashed")),
    };
    let has_run = matches!(profile.end, "finished" | "stopped");
    report.facts.verdict = if has_run { Verdict::Accepted } else { Verdict::RuntimeError };
    if let Some((line, code)) = source.opens().filter(|_| !run.read_input) {
        report.note(say!("setup.opens", line, code = abridged(&code)), Some(line));
    }
    report.text(say!("text.printed"), &run.output);
    if !run.errors.is_empty() {
        report.text(say!("text.errors"), &abridged(&run.errors));
    }
    (profile.finished, profile.output, profile.errors) = (run.finished(), run.output, run.errors);
    tables::add(&counted, &mut report, &mut profile);
    profile.hints = findings::add(&counted, &profile, &mut report);
    profile.tree = counted.tree(request.room, &mut report);

    if profile.end == "stopped" {
        show(&report, &profile);
        profile.estimate = estimate::estimate(host, (program, source), request.input)?;
        report.note(size(source, profile.estimate), None);
    }
    if let Some(others) = request.others.filter(|_| has_run) {
        show(&report, &profile);
        let own = ((request.input, None), profile.finished);
        let others = others.iter().collect();
        profile.cures = cures::add(host, (program, source), own, others, &mut report)?;
    }
    Ok((report, profile))
}

/// A generator's inputs, to try cures on.
pub fn inputs_of(host: &dyn Host, program: &dyn Program) -> Result<Vec<Case>, Halt> {
    let (mut problem, name) = (Generated::default(), say!("aid.generator"));
    problem.generate(host, Aid { name, program }, (1, SEEDS, 16 << 20), |seed| seed.to_string())?;
    Ok(problem.cases)
}

/// The one to profile on where the reader gives none: the longest.
pub fn usual_input(cases: &[Case]) -> Option<String> {
    cases.iter().map(|case| case.input.clone()).max_by_key(String::len)
}

impl Profile {
    /// Of a program that does not compile.
    pub fn unbuilt(report: &Report) -> Self {
        let errors = report.facts.message.clone().unwrap_or_default();
        Self { end: "crashed", errors, ..Self::default() }
    }
}

fn size(source: &Source, estimate: Option<Estimate>) -> String {
    match estimate.map(|it| (rounded_count(it.calls), duration(it.seconds), it.at_most)) {
        Some((calls, time, true)) => say!("estimate.at-most", calls, time),
        Some((calls, time, false)) => say!("estimate.about", calls, time),
        None if source.searches().next().is_none() => say!("estimate.no-recursion"),
        None => say!("estimate.failed"),
    }
}

/// As in "27 million", by the powers of ten that the language has words for.
fn rounded_count(count: f64) -> String {
    let powers = say!("count.powers");
    let mut powers = powers.split(',').filter_map(|it| it.split_once(':'));
    let unit = |power: &str| 10_f64.powi(power.parse().unwrap_or_default());
    match powers.find(|(power, _)| count >= unit(power)) {
        Some((power, _)) if count >= 1e4 * unit(power) => format!("{count:.1e}"),
        Some((power, word)) => rounded(count / unit(power)) + word,
        None => rounded(count),
    }
}

/// By what factor the program misses its limit on a case, and the cures that the others bear out.
pub(crate) fn explain_timeout(trial: &Trial, case: &Case, report: &mut Report) -> Result<(), Halt> {
    let Trial { host, program, problem, .. } = *trial;
    let source = program.source().filter(|source| source.language != Language::Rust);
    let estimate = source.map(|source| estimate::estimate(host, (program, source), &case.input));
    let (estimate, limit) = (estimate.transpose()?.flatten(), program.limits().seconds);
    report.facts.estimate = estimate;
    // An estimate is good to a factor of two, so a near miss is timed.
    if let (Some(source), Some(it)) = (source, estimate.filter(|it| it.seconds > 2.0 * limit)) {
        let factor = rounded_count(it.seconds / limit);
        let factor =
            if it.at_most { say!("miss.at-most", factor) } else { say!("miss.about", factor) };
        report.note(size(source, estimate) + " " + &factor, None);
    } else {
        host.progress(say!("doing.overtime"));
        let seconds = limit + OVERTIME.min(3.0 * limit);
        let run =
            program.run(Job { input: &case.input, seconds: Some(seconds), ..Job::default() })?;
        let (time, factor) = (duration(run.seconds), rounded(run.seconds.min(seconds) / limit));
        match run.end {
            End::Finished => report.note(say!("miss.timed", time, factor), None),
            End::OutOfTime => {
                report.note(say!("miss.more", factor = rounded(seconds / limit)), None)
            }
            _ => {}
        }
    }
    host.show(report);

    let Some(source) = source else { return Ok(()) };
    let spare = problem.spare();
    let others = problem.cases().iter().chain(&spare).filter(|it| it.small || it.is_short());
    let own = ((case.input.as_str(), case.known()), false);
    report.facts.cures = cures::add(host, (program, source), own, others.collect(), report)?;
    for Cure { name, line, chapter, .. } in report.facts.cures.clone() {
        let mistake = say!("cure.hint", line, what = cures::word(name, "what"));
        report.facts.hints.push(Hint { name, mistake, chapter });
    }
    if let Some(best) = report.facts.cures.first() {
        let what = say!("tally.cured", what = cures::word(best.name, "what"));
        report.mistake = Some((what, cures::chapter(best.name)));
    }
    Ok(())
}
