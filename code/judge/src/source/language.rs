//! The languages that a source may be in, and how each spells the little that an edit writes.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
    Rust,
}

impl Language {
    /// What the original judge is reported to allow, where it allows C these seconds and megabytes.
    pub fn allowance(self, (seconds, megabytes): (f64, u64), pypy: bool) -> (f64, u64) {
        match self {
            Self::Python => (3.0 * seconds + 2.0, 2 * megabytes + if pypy { 128 } else { 32 }),
            Self::Java => (2.0 * seconds + 1.0, 2 * megabytes + 16),
            Self::C | Self::Cpp | Self::Rust => (seconds, megabytes),
        }
    }

    /// About how many calls and turns of loops a watched copy makes in a second.
    pub fn pace(self) -> u64 {
        if self == Self::Python { 4_000_000 } else { 100_000_000 }
    }

    pub fn boolean(self, value: bool) -> &'static str {
        let words = match self {
            Self::Python => ["False", "True"],
            Self::C => ["0", "1"],
            _ => ["false", "true"],
        };
        words[usize::from(value)]
    }

    /// Python's word, or the others'.
    pub fn either<T>(self, python: T, other: T) -> T {
        if self == Self::Python { python } else { other }
    }

    /// `if test: statement`, on one line.
    pub fn when(self, test: &str, statement: &str) -> String {
        self.either(format!("if {test}: {statement}"), format!("if ({test}) {statement};"))
    }
}
