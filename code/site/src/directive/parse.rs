//! The text of a directive's arguments.

use anyhow::{Result, ensure};
use pruning_figures::Args;

/// Reads arguments up to the closing `}}`, and returns the text after it too.
pub fn parse_args(text: &str) -> Result<(Args, &str)> {
    let (mut items, mut rest) = (Vec::new(), text.trim_start());
    while !rest.starts_with("}}") {
        ensure!(!rest.is_empty(), "the directive has no closing `}}}}` on its line");
        items.push(parse_one(&mut rest)?);
        rest = rest.trim_start();
    }
    Ok((Args::new(items), &rest["}}".len()..]))
}

fn parse_one(rest: &mut &str) -> Result<(Option<String>, String)> {
    let (mut key, mut value, mut quoted) = (None, String::new(), false);
    while let Some(character) = rest.chars().next() {
        if !quoted && (character.is_whitespace() || rest.starts_with("}}")) {
            break;
        }
        *rest = &rest[character.len_utf8()..];
        match character {
            '"' => quoted = !quoted,
            '\\' if quoted && rest.starts_with('"') => {
                value.push('"');
                *rest = &rest[1..];
            }
            '=' if !quoted && key.is_none() => key = Some(std::mem::take(&mut value)),
            other => value.push(other),
        }
    }
    ensure!(!quoted, "a quotation mark is never closed");
    Ok((key, value))
}
