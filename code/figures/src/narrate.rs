//! A search told in words, and a cut in the numbers that made it.

use pruning_search::Rule;
use pruning_search::observer::Cut;

use crate::draw::join;
use crate::{Draw, Event, Lang, Marks, Trace, WORDS};

/// A problem whose search can be told in words and drawn as a tree.
pub trait Narrate: Draw {
    /// The short label of a node or cut branch in the tree. Empty for a call that chose nothing.
    fn label(trace: &Trace<Self>, event: usize, lang: Lang) -> String;

    /// One line about a visit or a check.
    fn narrate(trace: &Trace<Self>, event: usize, lang: Lang) -> String;

    /// The test that a cut made, such as `10 + 2 × 7 = 24 ≤ 25`, if its rule has a formula.
    fn formula(board: &Self::Board, rule: Rule, values: &[i64]) -> Option<String>;

    /// Shows on the board what a cut is about, where that is more than the branch not taken.
    fn mark_cut(_board: &Self::Board, _cut: &Cut, _marks: &mut Marks) {}

    /// The label of a check that a node makes on the side, without ending there.
    fn side_check(_event: &Event) -> Option<&'static str> {
        None
    }
}

/// A rule's name, short enough to label a branch.
pub fn rule_label<P: Narrate>(rule: Rule, lang: Lang) -> String {
    match rule {
        Rule::Unproved => say!(lang, "unproved"),
        _ => P::word("rule", rule.name()).say(lang),
    }
}

/// One line: the rule, its numbers, and why nothing is lost.
pub fn explain_cut<P: Narrate>(board: &P::Board, cut: &Cut, lang: Lang) -> String {
    let (rule, numbers) = (rule_label::<P>(cut.rule, lang), cut_numbers::<P>(board, cut));
    let what =
        if numbers.is_empty() { text!("cut-bare", rule) } else { text!("cut", rule, numbers) };
    let why = match cut.rule {
        Rule::Unproved => text!("unproved-why"),
        rule => P::word("why", rule.name()),
    };
    format!("{} {}", what.say(lang), why.say(lang))
}

/// The rule's formula, or else each number with its name: `odd_gaps = 2, left = 1`.
pub fn cut_numbers<P: Narrate>(board: &P::Board, cut: &Cut) -> String {
    let values: Vec<i64> = cut.numbers.iter().map(|&(_, value)| value).collect();
    let named = cut.numbers.iter().map(|(name, value)| format!("{name} = {value}"));
    P::formula(board, cut.rule, &values).unwrap_or_else(|| join(named, ", "))
}
