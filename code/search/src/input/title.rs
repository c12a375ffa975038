//! Telling a title from input that is written in some other way, which must not be passed over.

use super::cases::Format;

/// For a line between cases that is not plain numbers.
pub fn may_be_input<P: Format>(text: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let starts_a_case = |numbers: &[u32]| !numbers.is_empty() && P::begin(numbers, None).is_ok();
    let leading = |text: &str| text.split(|c| !is_digit(c)).next()?.parse::<u32>().ok();

    // Numbers side by side: `2 0 3 (no rungs)`, `Case 1: 2 0 3`, `1O O 3O`.
    let in_word = |c: char| c.is_alphanumeric() || "+-−./".contains(c);
    let in_a_row = text.split([':', '(', '[']).enumerate().any(|(index, part)| {
        let words: Vec<&str> = part.split(|c| !in_word(c)).filter(|it| !it.is_empty()).collect();
        words.split(|word| !is_like_a_number(word)).enumerate().any(|(after, row)| {
            let numbers = Vec::from_iter(row.iter().filter_map(|word| word.parse().ok()));
            let opens = index == 0 && after == 0 && text.starts_with(is_digit);
            match row.len() {
                0 | 1 => opens && starts_a_case(&numbers),
                2 => opens || starts_a_case(&numbers) || !has_a_word(text),
                _ => true,
            }
        })
    });
    // Numbers with names or signs between them: `N = 8`, `rows: 4, columns: 5`, `4x5`.
    let numbers: Vec<u32> = match has_a_word(text) {
        true => text.split([':', '=']).skip(1).filter_map(|it| leading(it.trim_start())).collect(),
        false => text.split(|c| !is_digit(c)).filter_map(leading).collect(),
    };
    in_a_row || starts_a_case(&numbers) || has_one_slip::<P>(text)
}

/// Digits, or the letters that are typed for them. `1.` numbers a title.
fn is_like_a_number(word: &str) -> bool {
    (word == "O" || word.contains(|c: char| c.is_ascii_digit()))
        && word.chars().all(|c| c.is_ascii_digit() || "OolI+-−.".contains(c))
        && !word.ends_with('.')
        && word.rfind('-').is_none_or(|at| at == 0)
}

fn has_a_word(text: &str) -> bool {
    text.split(|c: char| c.is_ascii() && !c.is_alphabetic()).any(|word| word.len() > 1)
}

/// Numbers but for one character, or but for one word among several numbers.
fn has_one_slip<P: Format>(text: &str) -> bool {
    let separates = |c: char| matches!(c, ' ' | ',' | ';' | '"');
    let words = || text.split(separates).filter(|word| !word.is_empty());
    let (all, numbers) = (words().count(), words().filter(|word| is_like_a_number(word)).count());
    let strays = text.chars().filter(|&c| !c.is_ascii_digit() && !separates(c)).count();
    let could_start_a_case = all > 1 || P::STARTS_ALONE;
    (numbers > 1 && all <= numbers + 1)
        || (strays <= 1 && could_start_a_case && text.contains(|c: char| c.is_ascii_digit()))
}
