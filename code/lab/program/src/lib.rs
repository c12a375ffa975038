//! Internal to Pruning, Step by Step: the WebAssembly entry of the "Your program" page.
//!
//! It judges, stresses and profiles with the code that `prune` uses, and hands the reports to
//! `web/program` to draw. It is apart from the labs' entry so that no chapter has to load it.

#[macro_use]
extern crate pruning_judge;

mod page;

use pruning_figures::Room;
use pruning_judge::profile::{BUDGET, Request, inputs_of, profile, usual_input};
use pruning_judge::python::{self, Python, WATCHER};
use pruning_judge::source::{Language, Source};
use pruning_judge::trial::{Aid, Case, Generated, Problem, Suite, judge, tidy};
use pruning_judge::{Halt, Limits, Report, Verdict, stress};
use pruning_problems::{Practice, ProblemName, with_problem};
use pruning_search::words::Lang;
use serde::Deserialize;
use serde_json::{Value, json};

use page::Page;

pruning_search::catalogue!();

/// A page has little memory to spare.
const MOST_OUTPUT: usize = 2 << 20;

#[derive(Deserialize)]
struct Job {
    /// `check` judges or stresses, and then profiles. `profile` does only that.
    kind: String,
    lang: String,
    /// `None` for a problem that the book lacks.
    problem: Option<String>,
    source: String,
    generator: String,
    slow: String,
    /// How many to give the generator.
    seeds: u64,
    /// What to profile on, unless it is blank.
    input: String,
}

/// Asks the worker for its job, and does it. `send` gives the worker's answer to a message.
pub fn run(send: &(dyn Fn(Value) -> Value + Sync)) {
    let job: Job =
        serde_json::from_value(send(json!({ "watcher": WATCHER }))).expect("it has a job");
    pruning_judge::speak(Lang::from_code(&job.lang).unwrap_or_default());
    let page = Page::new(send);
    if let Err(Halt(error)) = work(&page, &job) {
        send(json!({ "error": error }));
    }
}

fn work(page: &Page, job: &Job) -> Result<(), Halt> {
    let source = match python::read(page, job.source.clone())? {
        Ok(source) => source,
        Err(fault) => {
            page.draw("verdict", &Report::uncompiled(&fault.message, fault.line));
            return Ok(());
        }
    };
    match job.problem.as_deref().and_then(ProblemName::find) {
        Some(problem) => with_problem!(problem, P => on_problem::<P>(page, job, &source)),
        None => on_other(page, job, &source),
    }
}

fn program<'a>(page: &'a Page, source: &'a Source, problem: (f64, u64)) -> Python<'a> {
    let seconds = Language::Python.allowance(problem, false).0;
    let limits = Limits { seconds, megabytes: None, output: MOST_OUTPUT };
    let (text, source) = (source.text.clone(), Some(source));
    Python { interpreter: page, name: "main.py", folders: &[], limits, text, source }
}

fn on_problem<P: Practice>(page: &Page, job: &Job, source: &Source) -> Result<(), Halt> {
    let program = program(page, source, (P::SECONDS, P::MEGABYTES));
    let suite = Suite::<P>::new(Vec::new(), [].into_iter());
    let report = (job.kind == "check").then(|| judge(page, &suite, &program)).transpose()?;
    let small: Vec<Case> =
        suite.cases().iter().filter(|case| case.small).cloned().chain(suite.spare()).collect();
    follow_up(page, (job, &program), report, (say!("on.hard"), P::hard_board().to_string()), &small)
}

fn on_other(page: &Page, job: &Job, source: &Source) -> Result<(), Halt> {
    let read = |text: &str, name: &str| {
        let source =
            (!text.trim().is_empty()).then(|| python::read(page, text.to_owned())).transpose()?;
        source.transpose().map_err(|it| {
            Halt(say!("unreadable", name, line = it.line.unwrap_or(1), message = it.message))
        })
    };
    let name = say!("slow");
    let (generator, slow) = (read(&job.generator, &say!("generator"))?, read(&job.slow, &name)?);
    let [generator, slow] =
        [&generator, &slow].map(|it| it.as_ref().map(|it| program(page, it, Limits::USUAL)));
    let program = program(page, source, Limits::USUAL);
    let has_input = !job.input.trim().is_empty();
    let (report, inputs) = match &generator {
        Some(generator) if job.kind == "check" => {
            let references =
                slow.iter().map(|it| Aid { name: name.clone(), program: it }).collect();
            let problem = Generated { references, ..Generated::default() };
            let not_tested = |Halt(why)| {
                let mut report = Report { title: say!("not-tested"), ..Report::default() };
                report.facts.verdict = Verdict::Untested;
                report.note(why, None);
                page.draw("verdict", &report);
                (report, inputs_of(page, generator).unwrap_or_default())
            };
            let stressed = stress::stress(page, &program, (problem, generator), (1, job.seeds));
            let (report, inputs) = stressed.unwrap_or_else(not_tested);
            if inputs.is_empty() && !has_input {
                return Ok(());
            }
            (Some(report), inputs)
        }
        Some(generator) => (None, inputs_of(page, generator)?),
        None if job.kind != "check" && has_input => (None, Vec::new()),
        None => return Err(Halt(say!("no-generator"))),
    };
    let usual = (say!("on.generated"), usual_input(&inputs).unwrap_or_default());
    follow_up(page, (job, &program), report, usual, &inputs)
}

/// Shows the verdict, and then a profile on the reader's input or else the `usual` one.
fn follow_up(
    page: &Page,
    (job, program): (&Job, &Python),
    mut verdict: Option<Report>,
    usual: (String, String),
    others: &[Case],
) -> Result<(), Halt> {
    if let Some(report) = &mut verdict {
        if report.facts.slowest.is_some() {
            report.detail(say!("times"));
        }
        page.draw("verdict", report);
    }
    if verdict.as_ref().is_some_and(|it| it.facts.setup.is_some()) {
        return Ok(());
    }
    // A timeout has had its cures already, and a wrong program needs a mend first.
    let cures =
        verdict.is_none_or(|it| matches!(it.facts.verdict, Verdict::Accepted | Verdict::Untested));
    let own = (!job.input.trim().is_empty()).then(|| (say!("on.own"), tidy(&job.input)));
    let ((name, input), others) = (own.unwrap_or(usual), cures.then_some(others));
    let request = Request { input: &input, seconds: BUDGET, steps: None, others, room: Room::PAGE };
    let show = |report: &Report| {
        let mut shown = Report { title: say!("profile"), ..Report::default() };
        shown.detail(report.title.clone());
        shown.text(name.clone(), &input);
        shown.parts.extend(report.parts.clone());
        page.draw("profile", &shown);
    };
    show(&profile(page, program, &request, &|report, _| show(report))?.0);
    Ok(())
}
