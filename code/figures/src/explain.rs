//! A cut, told in the numbers that made it.

use pruning_search::Rule;
use pruning_search::observer::Cut;

use crate::draw::join;
use crate::{Lang, labels};

/// One line: the rule, its numbers, and why nothing is lost.
pub fn explain_cut(cut: &Cut, lang: Lang) -> String {
    let (rule, numbers) = (lang.rule(cut.rule), cut_numbers(cut));
    let what = if numbers.is_empty() { labels::CUT_BARE } else { labels::CUT };
    let what = lang.say(what, &[&rule, &numbers]);
    match labels::rule(cut.rule) {
        Some((_, reason)) => format!("{what} {}", lang.pick(reason)),
        None => what,
    }
}

/// The test that the cut made, such as `10 + 2 × 7 = 24 ≤ 25`. Where the rule has no formula of
/// its own, each number is named: `odd_gaps = 2, left = 1`.
pub fn cut_numbers(cut: &Cut) -> String {
    let values: Vec<i64> = cut.numbers.iter().map(|&(_, value)| value).collect();
    match (cut.rule, &values[..]) {
        (Rule::Cap | Rule::GivenRungs | Rule::CycleBound | Rule::NoLarger, [have, most]) => {
            format!("{have} > {most}")
        }
        (Rule::BestSoFar, [placed, best]) => format!("{placed} ≥ {best}"),
        (Rule::CandidateList, [row, gap]) => format!("({row},{gap})"),
        (Rule::EarlyExit, [line, end]) => format!("{line} → {end}"),
        (Rule::Slide, [row, gap, above]) => format!("({row},{gap}) → ({above},{gap})"),
        (Rule::Parity, [need, left]) => format!("{need} % 2 ≠ {left} % 2"),
        (Rule::Bound | Rule::TightBound, [sum, left, max, best]) => {
            format!("{sum} + {left} × {max} = {} ≤ {best}", sum + left * max)
        }
        _ => join(cut.numbers.iter().map(|(name, value)| format!("{name} = {value}")), ", "),
    }
}

/// The cut's number with this name.
pub(crate) fn number(cut: &Cut, name: &str) -> Option<usize> {
    cut.numbers.iter().find(|(known, _)| *known == name).map(|&(_, value)| value as usize)
}
