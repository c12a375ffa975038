//! `{{#caught PROBLEM}}`: how often each kind of test input shows up each wrong idea.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};
use pruning_checks::suite::{Case, Judged, Trap, cases, hunt, traps};

use crate::directive::{Args, Page};
use crate::subject::{problem_of, with_problem};

const RANDOM: usize = 1000;
const HUNTED: usize = 300;

/// For the random boards, the hunted ones and the suite: the boards tried, and a count for each idea.
type Counts = [(usize, Vec<usize>); 3];

pub fn render(page: &Page, args: &mut Args) -> Result<String> {
    with_problem!(problem_of(&args.word("PROBLEM")?)?, P => table::<P>(page))
}

fn table<P: Judged>(page: &Page) -> Result<String> {
    // Counted once, however many editions are built and however often.
    static COUNTED: Mutex<BTreeMap<&str, Counts>> = Mutex::new(BTreeMap::new());
    let mut counted = COUNTED.lock().unwrap_or_else(PoisonError::into_inner);
    if !counted.contains_key(P::NAME) {
        counted.insert(P::NAME, count::<P>()?);
    }
    let counts = &counted[P::NAME];

    let [random, hunted, suite] = counts.each_ref().map(|column| page.number(column.0));
    let mut table = page.lang.pick(
        format!(
            "| Wrong idea | Of {random} random | Of {hunted} built | Of {suite} in the suite |"
        ),
        format!(
            "| 틀린 발상 | 무작위 {random}개 중 | 설계한 {hunted}개 중 | 내장 테스트 {suite}개 중 |"
        ),
    );
    table += "\n|---|---:|---:|---:|\n";
    for (index, idea) in ideas::<P>().enumerate() {
        let [random, hunted, suite] = counts.each_ref().map(|column| page.number(column.1[index]));
        table += &format!("| `{}` | {random} | {hunted} | {suite} |\n", idea.name);
    }
    Ok(table)
}

fn ideas<P: Judged>() -> impl Iterator<Item = Trap<P>> {
    traps::<P>().filter(Trap::is_idea)
}

fn count<P: Judged>() -> Result<Counts> {
    let family = P::family("small").context("there is no family called `small`")?;
    let is_small = |case: &Case<P>| case.board.is_small();
    let columns: [Vec<Case<P>>; 3] = [
        (1..=RANDOM as u64).map(|seed| Case::new("", family.board(seed))).collect(),
        hunt(1).filter(is_small).take(HUNTED).collect(),
        cases().into_iter().filter(is_small).collect(),
    ];
    Ok(columns.map(|cases| {
        let caught = |idea: Trap<P>| {
            let fails = |case: &&Case<P>| {
                idea.wrong_answer(&case.board).is_some_and(|answer| answer != case.solution.answer)
            };
            cases.iter().filter(fails).count()
        };
        (cases.len(), ideas().map(caught).collect())
    }))
}
