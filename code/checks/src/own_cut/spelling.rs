//! From what a reader types to what the expression parser takes.
//!
//! The result is ASCII with one byte for each character typed, so the parser's places stay true.

use super::{Mistake, Name};

/// The most characters in a condition.
pub const MAX_LENGTH: usize = 200;

/// Python's spellings and the book's own signs, each padded to its length.
const ACCEPTED: &[(&str, &str)] = &[
    ("and", "&& "),
    ("or", "||"),
    ("not", "!  "),
    ("True", "true"),
    ("False", "false"),
    ("//", "/ "),
    ("×", "*"),
    ("−", "-"),
];

const CORRECTED: &[(&str, &str)] = &[
    ("=<", "<="),
    ("=>", ">="),
    ("<>", "!="),
    ("===", "=="),
    ("=", "=="),
    ("&", "&&"),
    ("|", "||"),
    ("≤", "<="),
    ("≥", ">="),
    ("≠", "!="),
];

/// Signs of several characters, longest first. `**` is here to be refused whole.
const LONG_SIGNS: &[&str] =
    &["===", "==", "!=", "<=", ">=", "&&", "||", "//", "**", "=<", "=>", "<>"];

const SIGNS: &[&str] =
    &["+", "-", "*", "/", "%", "<", "<=", ">", ">=", "==", "!=", "&&", "||", "!", "(", ")"];

/// The text for the parser, and the names in it, each once.
pub(super) fn normalise(
    text: &str,
    names: &[Name],
) -> Result<(String, Vec<&'static str>), Mistake> {
    let length = text.chars().count();
    if length > MAX_LENGTH {
        return Err(Mistake::new("too-long", MAX_LENGTH..length, &[&MAX_LENGTH.to_string()]));
    }
    if text.trim().is_empty() {
        return Err(Mistake::new("empty", 0..0, &[]));
    }

    let (mut plain, mut used, mut rest) = (String::new(), Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let token;
        (token, rest) = rest.split_at(token_length(rest, first));
        let place = plain.len()..plain.len() + token.chars().count();
        let among = |table: &[(&str, &'static str)]| {
            table.iter().find(|(typed, _)| *typed == token).map(|&(_, meant)| meant)
        };
        plain += if first.is_whitespace() {
            " "
        } else if let Some(meant) = among(ACCEPTED) {
            meant
        } else if let Some(meant) = among(CORRECTED) {
            return Err(Mistake::new("spelling", place, &[token, meant]));
        } else if SIGNS.contains(&token) || ["true", "false"].contains(&token) {
            token
        } else if first.is_ascii_digit() {
            if token.len() > 18 || !token.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(Mistake::new("number", place, &[token]));
            }
            token
        } else if let Some(known) = names.iter().find(|known| known.name == token) {
            if rest.trim_start().starts_with('(') {
                return Err(Mistake::new("function", place, &[token]));
            }
            if !used.contains(&known.name) {
                used.push(known.name);
            }
            token
        } else if in_word(first) {
            let names: Vec<&str> = names.iter().map(|known| known.name).collect();
            return Err(Mistake::new("unknown-name", place, &[token, &names.join(", ")]));
        } else {
            let shown = if first.is_control() { &format!("U+{:04X}", first as u32) } else { token };
            return Err(Mistake::new("character", place, &[shown]));
        };
    }
    Ok((plain, used))
}

fn in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The bytes in the word, number, sign or single other character at the start of `text`.
fn token_length(text: &str, first: char) -> usize {
    if in_word(first) {
        let goes_on = |letter| in_word(letter) || (letter == '.' && first.is_ascii_digit());
        return text.find(|letter| !goes_on(letter)).unwrap_or(text.len());
    }
    LONG_SIGNS.iter().find(|sign| text.starts_with(**sign)).map_or(first.len_utf8(), |s| s.len())
}
