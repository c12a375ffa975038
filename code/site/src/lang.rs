//! The book's editions.

/// The language of an edition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Lang {
    En,
    Ko,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::En, Self::Ko];

    /// The name of its folder, and its `lang` attribute.
    pub fn code(self) -> &'static str {
        self.pick("en", "ko")
    }

    /// What the language calls itself.
    pub fn name(self) -> &'static str {
        self.pick("English", "한국어")
    }

    /// The same language for the figures, whose way of writing times the tables share.
    pub fn for_figures(self) -> pruning_figures::Lang {
        self.pick(pruning_figures::Lang::En, pruning_figures::Lang::Ko)
    }

    /// The one of two values that belongs to this language.
    pub fn pick<T>(self, en: T, ko: T) -> T {
        match self {
            Self::En => en,
            Self::Ko => ko,
        }
    }
}
