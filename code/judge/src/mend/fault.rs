//! The line on which a program crashes, or goes out of range without crashing.

use crate::report::{Blame, abridged};
use crate::source::Language;
use crate::trial::Case;
use crate::{Build, End, Halt, Job, Program, Report, Run};

/// Adds it to the report, if there is one.
pub fn fault(
    program: &dyn Program,
    case: &Case,
    run: &Run,
    report: &mut Report,
) -> Result<(), Halt> {
    let Some(source) = program.source() else { return Ok(()) };
    let mut checked = None;
    if matches!(source.language, Language::C | Language::Cpp)
        && let Ok(copy) = program.copy(source.text.clone(), Build::Checked)?
    {
        let seconds = Some(5.0 * program.limits().seconds);
        checked = Some(copy.run(Job { seconds, ..Job::small(&case.input) })?);
    }
    let crash = checked.as_ref().unwrap_or(run);
    let Some(line) = crash.line.filter(|_| crash.end == End::Crashed) else { return Ok(()) };
    let (text, lines) = (source.line(line).trim().to_owned(), || crash.errors.lines());
    let cause = match source.language {
        Language::Python => lines().last(),
        Language::Rust => lines().skip_while(|it| !it.contains("panicked")).nth(1),
        Language::Java => lines().find_map(|it| it.find("java.").map(|at| &it[at..])),
        _ => lines().find_map(|it| {
            let said = ["runtime error: ", "Sanitizer: ", "Assertion "]
                .iter()
                .find_map(|sign| it.split_once(sign));
            said?.1.split(" on ").next()
        }),
    };
    let (code, cause) = (abridged(&text), abridged(cause.unwrap_or_default()));
    let said = match run.end {
        End::Crashed => say!("fault.crash", line, code, cause),
        _ => say!("fault.silent", line, code, cause),
    };
    report.note(said, Some(line));
    report.facts.blame = vec![Blame { line, text, fix: None }];
    Ok(())
}
