//! `{{#caught PROBLEM}}`: how often each kind of test input shows up each wrong idea.

use anyhow::{Context, Result};
use pruning_checks::suite::{Case, Judged, Trap, cases, hunt, traps};
use pruning_problems::with_worked;
use pruning_search::{Problem, words::grouped};

use super::WORDS;
use crate::directive::{Args, Page};
use crate::{cache, subject::problem_of};

const RANDOM: usize = 1000;
const HUNTED: usize = 300;

pub fn render(page: &Page, args: &mut Args) -> Result<String> {
    let problem = problem_of(&args.word("PROBLEM")?)?;
    let count = || with_worked!(problem, P => count::<P>());
    let ([random, hunted, suite], rows) =
        cache::json(&format!("caught {}", problem.name()), count)?;
    let head = say!(page.lang, "caught", random, hunted, suite);
    Ok(format!("{head}\n|---|---:|---:|---:|\n{rows}"))
}

/// How many boards were tried of the random ones, the hunted ones and the suite, and each idea's row.
fn count<P: Judged>() -> Result<([String; 3], String)> {
    let family = P::Board::family("small").context("there is no family called `small`")?;
    let columns: [Vec<Case<P>>; 3] = [
        (1..=RANDOM as u64).map(|seed| Case::new("", family.board(seed))).collect(),
        hunt(1).filter(Case::is_small).take(HUNTED).collect(),
        cases::<P>().into_iter().filter(Case::is_small).collect(),
    ];
    let row = |idea: Trap<P>| {
        let fails = |case: &&Case<P>| {
            idea.wrong_answer(&case.board).is_some_and(|answer| answer != case.solution.answer)
        };
        let counts = columns.each_ref().map(|cases| grouped(cases.iter().filter(fails).count()));
        format!("| `{}` | {} |\n", idea.name, counts.join(" | "))
    };
    let rows = traps::<P>().filter(Trap::is_idea).map(row).collect();
    Ok((columns.map(|cases| grouped(cases.len())), rows))
}
