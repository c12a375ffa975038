//! Shrinking an input of unknown form, by dropping lines and words and lowering numbers.
//!
//! Most of what this makes is no legal input. It relies on a validator to refuse those.

use std::collections::HashSet;
use std::ops::Range;

use pruning_checks::bites;

use super::Tried;

/// The counts of what follows are looked for among this many numbers.
const MOST_COUNTS: usize = 4;

type Lines = Vec<Vec<String>>;

/// Tries simpler inputs until none is alike, or time is up.
pub fn shrink(input: &str, attempt: &mut dyn FnMut(String) -> Tried) {
    let words = |line: &str| line.split_whitespace().map(str::to_owned).collect();
    let (mut lines, mut asked): (Lines, _) = (input.lines().map(words).collect(), HashSet::new());
    // After a gain it goes on from the same place, and only then starts over.
    let mut skipped = 0;
    loop {
        let found = simpler(&lines).enumerate().skip(skipped).find_map(|(place, simpler)| {
            let text: String = simpler.iter().map(|line| line.join(" ") + "\n").collect();
            match asked.insert(text.clone()).then(|| attempt(text))? {
                Tried::Alike => Some(Some((place, simpler))),
                Tried::Late => Some(None),
                _ => None,
            }
        });
        match found {
            Some(Some(better)) => (skipped, lines) = better,
            None if skipped > 0 => skipped = 0,
            _ => return,
        }
    }
}

fn simpler(lines: &Lines) -> impl Iterator<Item = Lines> {
    let fewer_lines = bites(lines.len() - 1).flat_map(move |bite| {
        let mut rest = lines.clone();
        rest.drain(bite.start + 1..bite.end + 1);
        // A square loses a column with each row.
        let square = narrower(&rest, widest(lines), &bite);
        [rest, square].into_iter().flat_map(move |rest| recounted(rest, bite.len(), bite.start))
    });
    let fewer_words = bites(widest(lines))
        .flat_map(move |bite| recounted(narrower(lines, widest(lines), &bite), bite.len(), 0));
    let places = (0..lines.len()).flat_map(|row| (0..lines[row].len()).map(move |at| (row, at)));
    let lower = places.flat_map(move |(row, at)| {
        let number: i64 = lines[row][at].parse().unwrap_or(0);
        let lower = [0, 1, number / 2, number - number.signum()].into_iter();
        lower.filter(move |it| it.unsigned_abs() < number.unsigned_abs()).map(move |it| {
            let mut lowered = lines.clone();
            lowered[row][at] = it.to_string();
            lowered
        })
    });
    fewer_lines.chain(fewer_words).chain(lower)
}

/// A row of a grid that has no spaces is as wide as its letters.
fn width(line: &[String]) -> usize {
    if let [word] = line { word.chars().count() } else { line.len() }
}

fn widest(lines: &Lines) -> usize {
    lines.iter().skip(1).map(|line| width(line)).max().unwrap_or(0)
}

/// Without some columns, in each line after the first that is as `wide`.
fn narrower(lines: &Lines, wide: usize, columns: &Range<usize>) -> Lines {
    let mut lines = lines.clone();
    for line in lines.iter_mut().skip(1).filter(|line| width(line) == wide && columns.end <= wide) {
        match &mut line[..] {
            [word] => {
                let mut places = 0..;
                word.retain(|_| places.next().is_some_and(|it| !columns.contains(&it)));
            }
            _ => drop(line.drain(columns.clone())),
        }
    }
    lines
}

/// The lines as they are, and with each number that may count what was dropped lowered `by` that
/// much: those of the first line, and of the line `near` it.
fn recounted(lines: Lines, by: usize, near: usize) -> Vec<Lines> {
    let counts = [0, near].into_iter().flat_map(|row| (0..MOST_COUNTS).map(move |at| (row, at)));
    let lowered = counts.filter_map(|(row, at)| {
        let count = lines[row].get(at)?.parse::<usize>().ok()?.checked_sub(by)?;
        let mut lowered = lines.clone();
        lowered[row][at] = count.to_string();
        Some(lowered)
    });
    lowered.chain([lines.clone()]).collect()
}
