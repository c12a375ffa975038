//! More inputs from the reader's one, whose form is unknown.

use pruning_search::random::Random;

const MOST_NUMBERS: usize = 4;
const SHUFFLES: u64 = 3;

/// The input with the numbers on its first line lowered, alone and together, and with its other
/// lines shuffled. Those numbers are usually sizes, and each stays odd or even.
pub fn derived(input: &str) -> Vec<String> {
    let (first, rest) = input.split_once('\n').unwrap_or((input, ""));
    let sizes: Vec<u64> =
        first.split_whitespace().map(str::parse).collect::<Result<_, _>>().unwrap_or_default();
    let mut all = Vec::new();
    for most in [3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 24] {
        let lowered = |size: u64| if size > most { most - (size - most) % 2 } else { size };
        for only in (0..sizes.len().min(MOST_NUMBERS)).map(Some).chain([None]) {
            let sizes = (0..).zip(&sizes).map(|(at, &size)| {
                if only.is_none_or(|only| only == at) { lowered(size) } else { size }
            });
            let head = sizes.map(|size| size.to_string()).collect::<Vec<_>>().join(" ");
            let rests = (0..SHUFFLES).map(|seed| shuffled(rest, SHUFFLES * most + seed));
            all.extend(rests.chain([rest.to_owned()]).map(|rest| format!("{head}\n{rest}")));
        }
    }
    all.sort();
    all.dedup();
    all.retain(|derived| !sizes.is_empty() && derived.trim() != input.trim());
    all
}

/// Each column is shuffled among the lines that are as wide. A word that is alone is a row of letters.
fn shuffled(text: &str, seed: u64) -> String {
    let cells = |line: &str| match line.trim() {
        word if word.len() > 1 && !word.contains(' ') => {
            (word.chars().map(String::from).collect(), "")
        }
        words => (words.split_whitespace().map(str::to_owned).collect::<Vec<_>>(), " "),
    };
    let (mut rows, mut random): (Vec<_>, _) =
        (text.lines().map(cells).collect(), Random::new(seed));
    for row in 0..rows.len() {
        for column in 0..rows[row].0.len() {
            let other = random.within(0..=row);
            if rows[other].0.len() == rows[row].0.len() {
                let cell = rows[row].0[column].clone();
                rows[row].0[column] = std::mem::replace(&mut rows[other].0[column], cell);
            }
        }
    }
    rows.iter().map(|(cells, gap)| cells.join(gap) + "\n").collect()
}
