//! The reader's own cases of a built-in problem, from the folder after `-d`.

use std::path::{Path, PathBuf};

use pruning_checks::suite::{Case, Judged};
use pruning_judge::{Halt, lang};
use pruning_search::Problem;

use super::samples::{Sample, listing, samples};
use crate::exit::tell;
use crate::input::read_file;
use crate::languages::read_text;
use crate::{about, halted};

/// Every case in the folder, all checked before any is run.
pub fn cases<P: Judged>(folder: &Path) -> Result<Vec<Case<P>>, Halt> {
    let (files, mut all) = (listing(folder)?, Vec::new());
    for Sample { input, answers, is_sure } in samples(&files) {
        let path = input.display();
        let is_numbers = |line: &str| line.trim_start().starts_with(char::is_numeric);
        if !is_sure && !read_text(&input)?.lines().any(is_numbers) {
            tell(say!("own.no-case", path));
            continue;
        }
        let cases = cases_in::<P>(&input)?;
        answers.iter().try_for_each(|answers| check_answers(answers, &cases))?;
        if !cases.iter().all(|case| case.board.within_judge_limits()) {
            tell(say!("own.outside", path, limits = P::word("problem", "limits").say(lang())));
        }
        all.extend(cases);
    }
    if all.is_empty() {
        let has_inputs =
            |path: &&PathBuf| listing(path).is_ok_and(|files| !samples(&files).is_empty());
        let below = files.iter().filter(has_inputs).min_by_key(|path| !path.ends_with(P::NAME));
        let advice = below.map(|path| say!("own.try", path = path.display()));
        return Err(about(folder)(say!("own.none", advice = advice.unwrap_or_default())));
    }
    Ok(all)
}

fn cases_in<P: Judged>(path: &Path) -> Result<Vec<Case<P>>, Halt> {
    let boards = read_file(path).map_err(halted)?.boards;
    let several = boards.len() > 1;
    let name = |number| match several {
        true => say!("own.case", path = path.display(), number),
        false => path.display().to_string(),
    };
    let mut cases: Vec<_> = (1..).zip(boards).map(|(n, board)| Case::new(name(n), board)).collect();

    // A file with just the board's lines keeps their order, which may be what it is there to test.
    if let [case] = &mut cases[..] {
        let text = read_text(path)?;
        let tidy = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n";
        let written: String = text.lines().map(tidy).filter(|line| line != "\n").collect();
        if sorted_lines(&written) == sorted_lines(&case.input) {
            case.input = written;
        }
    }
    Ok(cases)
}

fn sorted_lines(text: &str) -> Vec<&str> {
    let mut lines: Vec<&str> = text.lines().collect();
    lines.sort_unstable();
    lines
}

/// A wrong answer in a file would fail a right program, so it is the file that is reported.
fn check_answers<P: Judged>(path: &Path, cases: &[Case<P>]) -> Result<(), Halt> {
    let text = read_text(path)?;
    let lines = (1..).zip(text.lines());
    let answers: Vec<(usize, &str)> = lines
        .map(|(number, line)| (number, line.trim().trim_end_matches([',', ';'])))
        .filter(|(_, line)| !line.is_empty())
        .filter(|(_, line)| !line.starts_with(|first: char| first == '#' || first.is_alphabetic()))
        .collect();
    if answers.len() != cases.len() {
        let (answers, cases) = (answers.len(), cases.len());
        return Err(about(path)(say!("own.count", answers, cases)));
    }
    for ((line, written), case) in answers.into_iter().zip(cases) {
        let right = case.solution.answer;
        if written.parse() != Ok(right) {
            let written: String = written.chars().take(40).collect();
            let written = format!("{written:?}");
            return Err(about(path)(say!("own.wrong", line, written, right)));
        }
    }
    Ok(())
}
