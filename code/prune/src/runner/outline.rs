//! What is known of a C, C++, Java or Rust source without compiling it.

use std::ops::Range;

use pruning_checks::judge::Reading;

#[derive(Default)]
pub struct Outline {
    pub reading: Reading,
    /// One for each of the reading's conditions.
    pub switches: Vec<Switch>,
    pub java: JavaNames,
}

pub struct Switch {
    pub bytes: Range<usize>,
    /// Whether the condition guards a call, and so is switched off by making it true.
    pub guards: bool,
}

#[derive(Default)]
pub struct JavaNames {
    pub package: Option<String>,
    /// The class that the file must be named for.
    pub public: Option<String>,
    /// The class that has `main`, as in `Outer$Inner`.
    pub main: Option<String>,
}

impl Outline {
    /// A copy of the source in which condition `n` is off when `function(n)` is true, so that one
    /// compilation serves for them all. Every line keeps its number.
    pub(super) fn switched(&self, source: &str, function: &str) -> String {
        let mut insertions = Vec::new();
        for (index, Switch { bytes, guards }) in self.switches.iter().enumerate() {
            let (not, joiner) = if *guards { ("", "||") } else { ("!", "&&") };
            insertions.push((bytes.start, format!("({not}{function}({index}) {joiner} (")));
            insertions.push((bytes.end, "))".to_owned()));
        }
        insertions.sort_by_key(|insertion| insertion.0);
        let mut copy = source.to_owned();
        insertions.iter().rev().for_each(|(at, text)| copy.insert_str(*at, text));
        copy
    }

    /// A digit for each condition, 1 if it is off: what a switched copy finds in `PRUNE_OFF`.
    pub(super) fn digits(&self, off: &[usize]) -> String {
        (0..self.switches.len()).map(|index| if off.contains(&index) { '1' } else { '0' }).collect()
    }
}
