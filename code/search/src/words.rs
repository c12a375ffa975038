//! Words in both languages.
//!
//! A folder's words lie beside its code in `en.txt` and `ko.txt`, one `key = text` a line. A text
//! names its slots, as in `{row}`, and `\n` in it breaks the line. A line that starts with `#` is a
//! comment. The browser's catalogues have the same form.

use std::fmt::{self, Display};

/// An edition's language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Lang {
    #[default]
    En,
    Ko,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::En, Self::Ko];

    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lang| lang.code() == code)
    }

    /// The name of its edition's folder and of its catalogues, and its `lang` attribute.
    pub const fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ko => "ko",
        }
    }
}

/// The keys and texts of one catalogue file.
pub fn entries(file: &str) -> impl Iterator<Item = (&str, &str)> {
    file.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(" = "))
}

/// One folder's files, in the order of [`Lang::ALL`].
#[derive(PartialEq, Eq)]
pub struct Catalogue(pub [&'static str; Lang::ALL.len()]);

impl Catalogue {
    /// The text as it is written, with its slots unfilled.
    pub fn find(&self, lang: Lang, key: &str) -> Option<&'static str> {
        entries(self.0[lang as usize]).find(|entry| entry.0 == key).map(|entry| entry.1)
    }

    /// For a key that is worked out. One that is written out goes through `text!` or `say!`.
    pub fn text(&'static self, key: impl Into<String>) -> Text {
        Text { catalogue: self, key: key.into(), values: Vec::new() }
    }
}

/// Something to say, in a language that is chosen later. `Display` says it in English.
#[derive(Clone, PartialEq, Eq)]
pub struct Text {
    catalogue: &'static Catalogue,
    key: String,
    /// May hold the reader's own text, so it is never markup.
    values: Vec<(&'static str, String)>,
}

impl Text {
    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn with(mut self, slot: &'static str, value: &dyn Display) -> Self {
        self.values.push((slot, value.to_string()));
        self
    }

    /// Fills the slots in one pass, so a value that looks like a slot stays as it is.
    ///
    /// # Panics
    /// If the catalogue lacks the key, or the text has a slot with no value.
    pub fn say(&self, lang: Lang) -> String {
        let Self { catalogue, key, values } = self;
        let template = catalogue.find(lang, key).unwrap_or_else(|| panic!("no words for {key}"));
        let mut said = String::new();
        for (index, part) in template.replace("\\n", "\n").split(['{', '}']).enumerate() {
            let value = || values.iter().find(|value| value.0 == part).map(|value| &*value.1);
            said += match index % 2 {
                0 => part,
                _ => value().unwrap_or_else(|| panic!("{key} was given no {part}")),
            };
        }
        said
    }
}

impl Display for Text {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.say(Lang::En))
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: {self}", self.key)
    }
}

impl std::error::Error for Text {}

/// Declares `WORDS`, the catalogue in the calling file's folder.
#[macro_export]
macro_rules! catalogue {
    () => {
        static WORDS: $crate::words::Catalogue =
            $crate::words::Catalogue([include_str!("en.txt"), include_str!("ko.txt")]);
    };
}

/// A [`Text`] from the `WORDS` in scope: `text!("range", name, min = 1)`.
#[macro_export]
macro_rules! text {
    ($key:literal $(, $slot:ident $(= $value:expr)?)* $(,)?) => {
        WORDS.text($key)$(.with(stringify!($slot), &$crate::named!($slot $(= $value)?)))*
    };
}

/// The same, said at once: `say!(lang, "range", name, min = 1)`.
#[macro_export]
macro_rules! say {
    ($lang:expr, $($text:tt)+) => {
        $crate::text!($($text)+).say($lang)
    };
}

/// The value of `name = value`, or of `name` alone.
#[macro_export]
macro_rules! named {
    ($name:ident) => {
        $name
    };
    ($name:ident = $value:expr) => {
        $value
    };
}

/// Declares an enum, with a list of `ALL` its variants and the `name` that each is given.
#[macro_export]
macro_rules! named_enum {
    ($(#[$about:meta])* pub enum $type:ident { $($(#[$doc:meta])* $it:ident = $name:literal,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $type { $($(#[$doc])* $it),* }

        impl $type {
            pub const ALL: [Self; [$($name),*].len()] = [$(Self::$it),*];

            pub const fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }
        }
    };
}

/// `2,129`, as both languages write it.
pub fn grouped(number: impl Display) -> String {
    let mut text = number.to_string();
    let digits = text.trim_start_matches('-').len();
    let length = text.len();
    (3..digits).step_by(3).for_each(|from_end| text.insert(length - from_end, ','));
    text
}
