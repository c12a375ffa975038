//! The text of a directive's arguments.

use anyhow::{Result, bail};
use pruning_figures::Args;

/// Reads arguments up to the closing `}}`, and returns the text after it too.
pub fn parse_args(text: &str) -> Result<(Args, &str)> {
    let mut items = Vec::new();
    let mut rest = text.trim_start();
    loop {
        if let Some(after) = rest.strip_prefix("}}") {
            return Ok((Args::new(items), after));
        }
        if rest.is_empty() {
            bail!("the directive has no closing `}}}}` on its line");
        }
        items.push(parse_one(&mut rest)?);
        rest = rest.trim_start();
    }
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
    if quoted {
        bail!("a quotation mark is never closed");
    }
    Ok((key, value))
}
