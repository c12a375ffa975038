//! The careful path: one line with spreadsheet cells, unusual spaces, a title or a mistake.

use super::WORDS;
use super::cases::{Cases, Format};
use super::title::may_be_input;
use crate::words::Text;

/// Far more than any board has on a line; it bounds the memory that one line can take.
pub const MAX_NUMBERS: usize = 100_000;

/// Reads the line with this `number` into `cases`.
pub fn read<P: Format>(line: &str, number: usize, cases: &mut Cases<P>) -> Result<(), Text> {
    let line = normalised(line);
    let whole = line.trim_matches([' ', '`']);
    let line = without_comment(whole);
    if line.is_empty() {
        let comment = whole.trim_start_matches(['#', '/', ' ']).split('/').next();
        if comment.is_some_and(|text| numbers(text).is_ok_and(|found| !found.is_empty())) {
            cases.commented.get_or_insert(number);
        }
    }
    // The book prints a board on one line, with a slash for each line break.
    if line.split('/').any(is_several_numbers) {
        return line.split('/').try_for_each(|part| read_part(part, number, cases));
    }
    read_part(line, number, cases)
}

fn read_part<P: Format>(text: &str, line: usize, cases: &mut Cases<P>) -> Result<(), Text> {
    // A spreadsheet pads short rows with empty cells.
    let mut text = text.trim_start().trim_end_matches([' ', ',', ';']);
    while let Some(rest) = text.strip_suffix("\"\"") {
        text = rest.trim_end_matches([' ', ',', ';']);
    }
    let cause = match numbers(text) {
        Ok(numbers) => return cases.numbers(line, &numbers),
        Err(cause) => cause,
    };
    let is_bare = text.chars().all(|c| c.is_ascii_digit() || " ,;\"+-−.".contains(c));
    match text.trim_matches('"').replace('−', "-").parse() {
        Ok(answer) if cases.takes_answer() => cases.answer(line, answer),
        _ if cases.in_body() && text.trim_start_matches('"').starts_with(char::is_alphabetic) => {
            cases.title(&excerpt(text))
        }
        _ if cases.in_body() => Err(cause),
        _ if !may_be_input::<P>(text) => cases.title(text),
        _ if is_bare => Err(cause),
        _ => Err(text!("mistyped", text = excerpt(text))),
    }
}

fn is_several_numbers(text: &str) -> bool {
    text.trim().contains(' ') && text.chars().all(|c| c == ' ' || c.is_ascii_digit())
}

/// The line with every kind of space as ` `, and full-width digits and signs as ASCII.
fn normalised(line: &str) -> String {
    let simple = |c: char| match c {
        // A byte order mark, a zero-width space, and the end-of-file mark of old Windows tools.
        '\u{feff}' | '\u{200b}' | '\u{1a}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => narrow(c),
    };
    line.chars().map(simple).collect()
}

/// The ASCII character for a full-width one, as an East Asian keyboard may type it.
pub fn narrow(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        _ => c,
    }
}

/// The `#` of `Case #1` starts no comment. Nor do two slashes with numbers on both sides: they are an
/// empty line of a board on one line.
fn without_comment(line: &str) -> &str {
    let is_numbering = |at: usize| {
        line[..at].trim_end().ends_with(char::is_alphabetic)
            && line[at + 1..].starts_with(|c: char| c.is_ascii_digit())
    };
    let comment = line.match_indices('#').find(|&(at, _)| !is_numbering(at));
    let line = comment.map_or(line, |(at, _)| &line[..at]);
    match line.split_once("//") {
        Some((before, after))
            if before.is_empty() || after.contains(|c| !" /-0123456789".contains(c)) =>
        {
            before
        }
        _ => line,
    }
}

fn numbers(text: &str) -> Result<Vec<u32>, Text> {
    let mut numbers = Vec::new();
    let Some(delimiter) = [';', ','].into_iter().find(|&mark| text.contains(mark)) else {
        text.split_whitespace().try_for_each(|word| push(word, &mut numbers))?;
        return Ok(numbers);
    };
    let mixed = delimiter == ';' || text.split(',').any(|cell| cell.trim().contains(' '));
    if let Some(word) = grouped_thousands(text, mixed) {
        return Err(text!("thousands", text = excerpt(word)));
    }
    for (index, cell) in text.split(delimiter).map(str::trim).enumerate() {
        if matches!(cell, "" | "\"\"") {
            return Err(text!("empty-cell", cell = index + 1));
        }
        if is_several_numbers(cell) {
            return Err(text!("mixed-separators", text = excerpt(cell)));
        }
        push(cell, &mut numbers)?;
    }
    Ok(numbers)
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

fn push(word: &str, numbers: &mut Vec<u32>) -> Result<(), Text> {
    let unquoted = word.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let word = unquoted.unwrap_or(word);
    let made_of = |extra: &str| {
        word.contains(|c: char| c.is_ascii_digit())
            && word.chars().all(|c| c.is_ascii_digit() || extra.contains(c))
    };
    let key = if numbers.len() == MAX_NUMBERS {
        return Err(text!("long-line", most = MAX_NUMBERS));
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
    Err(WORDS.text(key).with("text", &excerpt(word)))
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
