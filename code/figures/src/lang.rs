//! The book's languages, and how each writes numbers and labels.

use std::fmt::Display;

use pruning_search::Rule;

use crate::labels::{self, Label};

/// An edition's language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Lang {
    #[default]
    En,
    Ko,
}

impl Lang {
    pub fn from_code(code: &str) -> Option<Self> {
        [Self::En, Self::Ko].into_iter().find(|lang| lang.code() == code)
    }

    pub const fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ko => "ko",
        }
    }

    /// A rule's name, short enough to label a branch.
    pub fn rule(self, rule: Rule) -> &'static str {
        labels::rule(rule).map_or(rule.name(), |(name, _)| self.pick(name))
    }

    /// `2,129`.
    pub fn count(self, count: u64) -> String {
        match count {
            0..1000 => count.to_string(),
            _ => format!("{},{:03}", self.count(count / 1000), count % 1000),
        }
    }

    /// A time to two figures, in a unit that suits it: `1.8 s`, `0.25 s`, `12 ms`, `40 µs`.
    pub fn seconds(self, seconds: f64) -> String {
        let (amount, unit) = match seconds {
            0.0995.. => (seconds, labels::SECONDS),
            0.000_099_5.. => (seconds * 1e3, labels::MILLISECONDS),
            _ => (seconds * 1e6, labels::MICROSECONDS),
        };
        let step = match amount {
            9.95.. => 100.0,
            0.995.. => 10.0,
            _ => 1.0,
        };
        let hundredths = ((amount * 100.0 / step).round() * step) as u64;
        let digits = format!("{}.{:02}", self.count(hundredths / 100), hundredths % 100);
        self.say(unit, &[&digits.trim_end_matches('0').trim_end_matches('.')])
    }

    /// `over 3 s`, for a run that was stopped.
    pub fn over(self, amount: &str) -> String {
        self.say(labels::OVER, &[&amount])
    }

    /// Ten to this power, short enough for an axis.
    pub(crate) fn power_of_ten(self, power: usize) -> String {
        let name = self.pick(labels::POWERS_OF_TEN).split(' ').nth(power);
        name.map_or_else(|| format!("1e{power}"), str::to_string)
    }

    pub(crate) fn pick(self, Label(english, korean): Label) -> &'static str {
        match self {
            Self::En => english,
            Self::Ko => korean,
        }
    }

    /// The label with `{0}`, `{1}`, … filled in.
    pub(crate) fn say(self, label: Label, values: &[&dyn Display]) -> String {
        let mut parts = self.pick(label).split('{');
        let mut text = parts.next().unwrap_or_default().to_string();
        for (index, rest) in parts.filter_map(|part| part.split_once('}')) {
            let value = index.parse().ok().and_then(|index: usize| values.get(index));
            text += &value.map_or("?".to_string(), |value| value.to_string());
            text += rest;
        }
        text
    }
}
