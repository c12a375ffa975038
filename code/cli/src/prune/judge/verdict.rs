//! What one run of a program is worth.

use std::time::Duration;

use serde::Serialize;

use super::program::{End, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Verdict {
    #[serde(rename = "AC")]
    Accepted,
    #[serde(rename = "WA")]
    WrongAnswer,
    #[serde(rename = "TLE")]
    TimeLimit,
    #[serde(rename = "RE")]
    RuntimeError,
}

pub struct Marked {
    pub verdict: Verdict,
    pub time: Duration,
    /// What the program printed, if that was one number.
    pub number: Option<i64>,
    /// Its standard output, abridged.
    pub output: String,
    /// What went wrong beyond a wrong number. For a crash, the program's own words follow.
    pub message: Option<String>,
}

/// Marks a run as a judge would: white space round the answer is ignored, and nothing else is.
pub fn mark(run: &Run, right: i32) -> Marked {
    let (printed, right) = (run.stdout.trim(), right.to_string());
    let wrong = |message: &str| (Verdict::WrongAnswer, Some(message.to_owned()));
    let (verdict, message) = match run.end {
        End::OutOfTime => (Verdict::TimeLimit, None),
        End::Flooded => wrong("It printed far more than an answer, and was stopped."),
        End::Exited(status) if !status.success() => {
            let message = format!("It ended with {status}.\n{}", abridged(&run.stderr));
            (Verdict::RuntimeError, Some(message.trim_end().to_owned()))
        }
        End::Exited(_) if printed == right => (Verdict::Accepted, None),
        End::Exited(_) if printed.split_whitespace().last() == Some(&right) => {
            wrong("It ends with the right answer. Print nothing else, or use standard error.")
        }
        End::Exited(_) => (Verdict::WrongAnswer, None),
    };
    let number = printed.parse().ok().filter(|_| verdict != Verdict::RuntimeError);
    Marked { verdict, time: run.time, number, output: abridged(printed), message }
}

/// The first and last few lines, each cut short, with nothing in them that a terminal would obey.
fn abridged(text: &str) -> String {
    const FIRST: usize = 4;
    const LAST: usize = 8;
    const WIDTH: usize = 200;
    let mut lines: Vec<&str> = text.trim_end().lines().collect();
    if lines.len() > FIRST + 1 + LAST {
        lines.splice(FIRST..lines.len() - LAST, ["…"]);
    }
    let harmless = |line: &&str| {
        let mut shown = String::new();
        for (index, character) in line.chars().take(WIDTH + 1).enumerate() {
            match character {
                _ if index == WIDTH => shown.push('…'),
                _ if character.is_control() && character != '\t' => {
                    shown.extend(character.escape_default());
                }
                _ => shown.push(character),
            }
        }
        shown
    };
    lines.iter().map(harmless).collect::<Vec<_>>().join("\n")
}
