//! The careful path: one line with spreadsheet cells, unusual spaces, a title or a mistake.

use super::Cause;

/// Far more than any board has on a line; it bounds the memory that one line can take.
pub const MAX_NUMBERS: usize = 100_000;

pub enum Line {
    Numbers,
    /// Starts with a letter or `#`. Holds the start of its text, for a message.
    Title(String),
}

pub fn read(bytes: &[u8], numbers: &mut Vec<u32>) -> Result<Line, Cause> {
    numbers.clear();
    let text = normalised(bytes);
    // A spreadsheet pads short rows with empty cells.
    let mut text = text.trim_start().trim_end_matches([' ', ',', ';']);
    while let Some(rest) = text.strip_suffix("\"\"") {
        text = rest.trim_end_matches([' ', ',', ';']);
    }
    let opens_title = |first: char| first.is_alphabetic() || matches!(first, '#' | '\u{fffd}');
    if text.trim_start_matches('"').starts_with(opens_title) {
        return Ok(Line::Title(excerpt(text)));
    }

    let delimiter = [';', ','].into_iter().find(|&mark| text.contains(mark));
    let Some(delimiter) = delimiter else {
        text.split_whitespace().try_for_each(|word| push(word, numbers))?;
        return Ok(Line::Numbers);
    };
    let mixed = delimiter == ';' || text.split(',').any(|cell| cell.trim().contains(' '));
    if let Some(word) = grouped_thousands(text, mixed) {
        return Err(Cause::new("thousands", &[&excerpt(word)]));
    }
    for (index, cell) in text.split(delimiter).map(str::trim).enumerate() {
        if matches!(cell, "" | "\"\"") {
            return Err(Cause::new("empty-cell", &[&(index + 1)]));
        }
        if cell.contains(' ') && cell.chars().all(|c| c == ' ' || c.is_ascii_digit()) {
            return Err(Cause::new("mixed-separators", &[&excerpt(cell)]));
        }
        push(cell, numbers)?;
    }
    Ok(Line::Numbers)
}

/// The line with every kind of space as ` `, and full-width digits and signs as ASCII.
fn normalised(bytes: &[u8]) -> String {
    let Ok(text) = std::str::from_utf8(bytes) else {
        return legacy(bytes);
    };
    let simple = |c: char| match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        // A byte order mark, a zero-width space, and the end-of-file mark of old Windows tools.
        '\u{feff}' | '\u{200b}' | '\u{1a}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    text.chars().map(simple).collect()
}

/// CP949 or a Western code page. Only their spaces matter; any other text is a title or a mistake.
fn legacy(mut bytes: &[u8]) -> String {
    let mut text = String::new();
    loop {
        let (c, rest) = match bytes {
            [] => return text,
            [0xa1, 0xa1, rest @ ..] | [0xa0 | b'\t'..=b'\r', rest @ ..] => (' ', rest),
            [0x80..=0xff, 0x80..=0xff, rest @ ..] | [0x80..=0xff, rest @ ..] => ('\u{fffd}', rest),
            [ascii, rest @ ..] => (char::from(*ascii), rest),
        };
        text.push(c);
        bytes = rest;
    }
}

/// A number such as `1,000`. Where commas could also part cells (`mixed` is false), only a group
/// that starts with 0 or stands in quotes counts: `1,200` is two cells, and the row's length tells.
fn grouped_thousands(text: &str, mixed: bool) -> Option<&str> {
    let digits = |c: char| c.is_ascii_digit();
    let mut quoted = false;
    text.match_indices([',', '"']).find_map(|(at, mark)| {
        quoted ^= mark == "\"";
        let start = text[..at].trim_end_matches(digits).len();
        let end = text.len() - text[at + 1..].trim_start_matches(digits).len();
        let group = mark == "," && (1..=3).contains(&(at - start)) && end - at == 4;
        (group && (mixed || quoted || text[at + 1..].starts_with('0'))).then(|| &text[start..end])
    })
}

fn push(word: &str, numbers: &mut Vec<u32>) -> Result<(), Cause> {
    let unquoted = word.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let word = unquoted.unwrap_or(word);
    let made_of = |extra: &str| {
        word.contains(|c: char| c.is_ascii_digit())
            && word.chars().all(|c| c.is_ascii_digit() || extra.contains(c))
    };
    let code = if numbers.len() == MAX_NUMBERS {
        return Err(Cause::new("long-line", &[&MAX_NUMBERS]));
    } else if made_of("") {
        match word.parse() {
            Ok(number) => {
                numbers.push(number);
                return Ok(());
            }
            Err(_) => "huge-number",
        }
    } else if word.starts_with(['+', '-', '−']) && made_of("+-−.") {
        "sign"
    } else if made_of(".,") {
        "decimal"
    } else {
        "word"
    };
    Err(Cause::new(code, &[&excerpt(word)]))
}

/// The start of a reader's text, safe to print on a terminal.
fn excerpt(text: &str) -> String {
    let printable = |c: char| if c.is_control() { '\u{fffd}' } else { c };
    let mut shown: String = text.chars().take(24).map(printable).collect();
    if text.chars().nth(24).is_some() {
        shown.push('…');
    }
    shown
}
