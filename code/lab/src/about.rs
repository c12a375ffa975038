//! What a lab must know of its problem before it can show anything.

use pruning_figures::rule_label;
use pruning_problems::Worked;
use pruning_search::{Family, Goal, Problem, Rule, Step, words::Lang};
use serde_json::{Value, json};

pub fn about<P: Worked>(lang: Lang) -> Value {
    let word = |group, name| P::word(group, name).say(lang);
    let rule = |&rule: &Rule| json!({ "name": rule.name(), "label": rule_label::<P>(rule, lang) });
    let step = |Step { name, worst, rules, .. }: &Step<P::Board>| {
        let (sound, rules) =
            (P::Board::step(name).is_some(), Value::from_iter(rules.iter().map(rule)));
        json!({ "name": name, "sound": sound, "worst": worst, "rules": rules })
    };
    let family = |it: &Family<_>| json!({ "name": it.name, "about": word("family", it.name) });
    let name = |&name| json!({ "name": name, "meaning": word("name", name) });
    json!({
        // The sound steps in the book's order, then the wrong ideas.
        "steps": Value::from_iter(P::STEPS.iter().chain(P::WRONG).map(step)),
        "families": Value::from_iter(P::FAMILIES.iter().map(family)),
        "seconds": P::SECONDS,
        "cap": P::Board::CAP.map(|cap| json!({ "usual": cap.usual, "label": word("play", "cap") })),
        "counts": P::Board::GOAL == Goal::Count,
        // The step that a reader's cut is added to, and what it may be made of.
        "cut": { "step": P::BASE.name, "names": Value::from_iter(P::NAMES.iter().map(name)), "starters": P::STARTERS },
    })
}
