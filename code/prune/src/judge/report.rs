//! A judgement, for a person or as JSON.

use std::path::Path;

use pruning_checks::judge::{Failed, Setup, Trial, Verdict, abridged};
use pruning_problems::Practice;
use serde_json::{Value, json};

use super::Judgement;
use super::judgement::Advice;
use crate::report::{self, headed, headline, indented};
use crate::table::duration;

pub fn text<P: Practice>(judgement: &Judgement<P>, saved: Option<&Path>) -> String {
    let Trial { passed, run, total, slowest, failed, incomplete, .. } = match &judgement.trial {
        Ok(trial) => trial,
        Err(message) => return report::compile_error(message),
    };
    let mut out = match failed {
        None => format!("AC: all {total} cases passed\n"),
        Some(Failed { case, marked, .. }) => format!(
            "{} on {}\n{passed} passed, {} failed, {} not run\n",
            headline(marked.verdict, judgement.limits),
            case.name,
            run - passed,
            total - run
        ),
    };
    out += &format!("slowest: {} on {}\n", duration(slowest.1), slowest.0);
    out.extend(failed.as_ref().map(failure));
    out.extend(judgement.hints.iter().map(hint));
    out.extend(incomplete.as_ref().map(|text| format!("\n{text}\n")));
    out.extend(judgement.remedy.map(|remedy| format!("\n{remedy}\n")));
    out.extend(saved.map(|path| format!("\nSaved as {}\n", path.display())));
    out
}

fn failure<P: Practice>(failed: &Failed<P>) -> String {
    let Failed { case, marked, setup, blame, .. } = failed;
    let shown_input = format!("\n{}\n{}", failed.heading(), report::input(&case.input));
    let mut out = match setup {
        None => shown_input,
        Some(varies @ Setup::Varies(..)) => format!("\n{}\n{shown_input}", varies.text()),
        Some(setup) => format!("\n{}\n", setup.text()),
    };
    let mut story = String::new();
    if !marked.verdict.is_limit() {
        if setup.is_none() {
            story += &format!("The answer is {}. ", case.solution.answer);
        }
        story += &report::output("Your program printed", &marked.run.output);
    }
    story.extend(failed.message().map(|message| format!("{message}\n")));
    story += &report::standard_error(marked);
    out.extend((!story.is_empty()).then(|| format!("\n{story}")));
    if setup.is_none() && !marked.verdict.is_limit() {
        out += &format!("\n{}", indented(&P::text(&case.board, &case.solution.witness)));
    }
    out + &report::blame(blame.as_ref())
}

fn hint(Advice { name, mistake, chapter, fit }: &Advice) -> String {
    match fit {
        Some(fit) => {
            let mistake = headed(&format!("Hint, from a known mistake: {mistake}"));
            format!("\n{mistake}{fit}\nSee {name} in the chapter \"{chapter}\".\n")
        }
        None => format!("\nHint, from a small board: {mistake}\nSee the chapter \"{chapter}\".\n"),
    }
}

pub fn json<P: Practice>(judgement: &Judgement<P>, saved: Option<&Path>) -> Value {
    let (trial, failed) = (judgement.trial.as_ref().ok(), judgement.failed());
    let failure = match &judgement.trial {
        Ok(_) => failed.map(|failed| failure_json(failed, saved)),
        Err(message) => Some(json!({
            "case": null, "input": null, "answer": null, "witness": [], "output": "",
            "message": message, "stderr": "", "minimal": false, "saved": null,
        })),
    };
    let slowest = trial.map(|trial| &trial.slowest);
    let hint =
        |it: &Advice| json!({ "name": it.name, "mistake": it.mistake, "chapter": it.chapter });
    json!({
        "problem": P::NAME,
        "verdict": judgement.verdict().code(),
        "cases": judgement.total,
        "passed": trial.map_or(0, |trial| trial.passed),
        "failed": trial.map_or(0, |trial| trial.run - trial.passed),
        "slowest": slowest.map(|(case, time)| json!({ "case": case, "seconds": time.as_secs_f64() })),
        "failure": failure,
        "setup": report::setup_json(failed.and_then(|failed| failed.setup.as_ref())),
        "blame": report::blame_json(failed.and_then(|failed| failed.blame.as_ref())),
        "hints": judgement.hints.iter().map(hint).collect::<Value>(),
        "hints_complete": trial.is_none_or(|trial| trial.incomplete.is_none()),
    })
}

fn failure_json<P: Practice>(failed: &Failed<P>, saved: Option<&Path>) -> Value {
    let Failed { case, marked, minimal, setup, .. } = failed;
    let witness: Vec<_> = case.solution.witness.iter().map(|at| [at.row, at.col]).collect();
    let errors = abridged(&marked.run.errors);
    let texts = setup.iter().map(Setup::text).chain(failed.message());
    let mut message: Vec<String> = texts.map(|text| text.to_string()).collect();
    if marked.verdict == Verdict::RuntimeError && !errors.is_empty() {
        message.push(errors.clone());
    }
    json!({
        "case": case.name,
        "input": case.input,
        "answer": case.solution.answer,
        "witness": witness,
        "output": abridged(marked.run.output.trim()),
        "message": (!message.is_empty()).then(|| message.join("\n")),
        "stderr": errors,
        "minimal": minimal.unwrap_or(false),
        "saved": saved.map(Path::to_string_lossy),
    })
}
