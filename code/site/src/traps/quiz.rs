//! A few small inputs whose outputs tell the known mistakes apart.
//!
//! `code/lab/web/program/quiz.js` takes what a reader's program printed for them.

use anyhow::Result;
use pruning_checks::suite::{CRASHED, Case, Judged, Trap, cases, traps};
use pruning_search::words::Lang;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::WORDS;
use crate::cache;

/// The inputs are this many, or more if that does not yet tell every mistake from every other.
const DOZEN: usize = 12;
const MOST: usize = 16;

/// They are chosen among the traps' own boards and this many of the shortest small cases.
const SHORTEST: usize = 120;

/// An input, with its right answer and then what each form of a mistake prints.
#[derive(Clone, Serialize, Deserialize)]
struct Question {
    input: String,
    outputs: Vec<i32>,
}

type Model<B> = Box<dyn Fn(&B) -> Option<i32>>;

/// One way to make a mistake, and what it prints.
struct Form<P: Judged> {
    trap: Trap<P>,
    prints: Model<P::Board>,
}

/// Those whose output can be worked out, as in the judge's hints.
fn forms<P: Judged>() -> Vec<Form<P>> {
    let mut forms = Vec::new();
    for trap in traps::<P>() {
        if trap.wrong_answer(&trap.board()).is_some() {
            forms.push(Form { trap, prints: Box::new(move |board| trap.wrong_answer(board)) });
        }
        for variant in P::variants(trap.name) {
            forms.push(Form { trap, prints: Box::new(move |board| Some(variant(board))) });
        }
    }
    forms
}

fn questions<P: Judged>(forms: &[Form<P>]) -> Vec<Question> {
    let mut small: Vec<Case<P>> = cases::<P>().into_iter().filter(Case::is_small).collect();
    small.sort_by_key(|case| case.input.len());
    small.truncate(SHORTEST);
    small
        .extend(traps::<P>().map(|trap| Case::new(trap.name, trap.board())).filter(Case::is_small));
    let question = |case: &Case<P>| {
        let wrong = forms.iter().map(|form| (form.prints)(&case.board));
        let outputs =
            [Some(case.solution.answer)].into_iter().chain(wrong).collect::<Option<_>>()?;
        Some(Question { input: case.board.to_string(), outputs })
    };
    let names: Vec<&str> =
        [""].into_iter().chain(forms.iter().map(|form| form.trap.name)).collect();
    choose(small.iter().filter_map(question).collect(), &names)
}

/// Takes, each time, the input that parts the most pairs of programs that none has parted yet,
/// then the most that only one has, and is shortest. Two with the same name need no parting.
fn choose(mut pool: Vec<Question>, names: &[&str]) -> Vec<Question> {
    let all = (0..names.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let all: Vec<_> = all.filter(|&(one, other)| names[one] != names[other]).collect();
    let pairs = || all.iter().copied();
    let mut chosen: Vec<Question> = Vec::new();
    while chosen.len() < MOST {
        let parts =
            |it: &Question, (one, other): (usize, usize)| it.outputs[one] != it.outputs[other];
        let times: Vec<usize> =
            pairs().map(|pair| chosen.iter().filter(|it| parts(it, pair)).count()).collect();
        let gain = |it: &Question, before| {
            pairs().zip(&times).filter(|&(pair, &times)| times == before && parts(it, pair)).count()
        };
        let worth = |it: &&Question| (gain(it, 0), gain(it, 1), std::cmp::Reverse(it.input.len()));
        let best =
            pool.iter().max_by_key(worth).filter(|it| chosen.len() < DOZEN || gain(it, 0) > 0);
        let Some(best) = best.cloned() else { break };
        pool.retain(|it| it.input != best.input);
        chosen.push(best);
    }
    chosen.sort_by_key(|it| it.input.len());
    chosen
}

/// What `traps.hbs` needs for the quiz. Null if no mistake's output can be worked out.
pub fn describe<P: Judged>(lang: Lang) -> Result<Value> {
    let forms = forms::<P>();
    if forms.is_empty() {
        return Ok(Value::Null);
    }
    let questions = cache::json(&format!("quiz {}", P::NAME), || Ok(questions(&forms)))?;
    let said = |output| if output == CRASHED { json!("error") } else { json!(output) };
    let outputs =
        |program: usize| questions.iter().map(|it| said(it.outputs[program])).collect::<Vec<_>>();
    let mistake = |(index, Form { trap, .. }): (usize, &Form<P>)| {
        let (text, card) = (trap.mistake().say(lang), super::card_id(trap));
        json!({ "name": trap.name, "text": text, "card": card, "outputs": outputs(index + 1) })
    };
    let mistakes: Vec<_> = forms.iter().enumerate().map(mistake).collect();
    Ok(json!({
        "config": json!({ "right": outputs(0), "mistakes": mistakes }).to_string(),
        "how": say!(lang, "quiz.how", count = questions.len()),
        "inputs": Vec::from_iter(questions.iter().map(|it| &it.input)),
    }))
}

#[cfg(test)]
mod tests {
    use pruning_problems::ladder::Ladders;
    use pruning_problems::{ProblemName, with_problem};
    use pruning_search::{Ladder, read};

    use super::*;

    /// A program as students write it, with rounds and a loop over every place, less its undo.
    #[test]
    fn a_missing_undo_fits_its_own_name_alone() {
        fn add(ladder: &mut Ladder, left: usize) -> bool {
            let places: Vec<_> = ladder.places().collect();
            match left {
                0 => ladder.is_solved(),
                _ => places.into_iter().any(|at| ladder.give(at).is_ok() && add(ladder, left - 1)),
            }
        }
        let printed = |it: &Question| {
            let ladder = &mut read::<Ladder>(it.input.as_bytes()).unwrap()[0];
            (0..=3).find(|&rungs| add(ladder, rungs)).map_or(-1, |rungs| rungs as i32)
        };
        let forms = forms::<Ladders>();
        let questions = questions(&forms);
        let fits = |&at: &usize| questions.iter().all(|it| it.outputs[at + 1] == printed(it));
        let mut names = Vec::from_iter((0..forms.len()).filter(fits).map(|at| forms[at].trap.name));
        names.dedup();
        assert_eq!(names, ["no-undo"]);
    }

    #[test]
    fn every_mistake_shows_on_some_input_of_its_quiz() {
        fn check<P: Judged>() {
            let forms = forms::<P>();
            let questions = questions(&forms);
            let shows = |at: usize| questions.iter().any(|it| it.outputs[at + 1] != it.outputs[0]);
            for Form { trap, .. } in &forms {
                let mut own = (0..forms.len()).filter(|&at| forms[at].trap.name == trap.name);
                assert!(own.any(shows), "{} of {}", trap.name, P::NAME);
            }
        }
        ProblemName::ALL.iter().for_each(|&problem| with_problem!(problem, P => check::<P>()));
    }
}
