//! The user's own cases: `NAME.in`, with `NAME.out` or `NAME.ans`.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use pruning_checks::suite::{Case, Judged};
use pruning_search::Problem;
use pruning_search::input::{MAX_INPUT_BYTES, text};

use crate::exit::{Failure, tell};
use crate::input::read_file;
use pruning_problems::Practice;

/// Every case in the folder, all checked before any is run.
pub fn cases<P: Practice>(folder: &Path) -> Result<Vec<Case<P>>, Failure> {
    let files = listing(folder).map_err(|error| about(folder, error))?;
    let inputs: Vec<_> = files.iter().filter(|path| has_extension(path, "in")).collect();
    if inputs.is_empty() {
        let has_inputs = |path: &&PathBuf| {
            listing(path).is_ok_and(|files| files.iter().any(|path| has_extension(path, "in")))
        };
        let below = files.iter().filter(has_inputs).min_by_key(|path| !path.ends_with(P::NAME));
        let advice = below.map(|path| format!("; try -d {}", path.display())).unwrap_or_default();
        return Err(about(folder, format!("there is no .in file here{advice}")));
    }

    let mut all = Vec::new();
    for path in inputs {
        let cases = cases_in::<P>(path)?;
        for answers in files.iter().filter(|other| other.file_stem() == path.file_stem()) {
            if has_extension(answers, "out") || has_extension(answers, "ans") {
                check_answers(answers, &cases)?;
            }
        }
        if !cases.iter().all(|case| case.board.within_judge_limits()) {
            let (path, limits) = (path.display(), P::word("problem", "limits"));
            tell(format_args!(
                "note: {path} is outside the judge's ranges ({limits}); running it anyway"
            ));
        }
        all.extend(cases);
    }
    Ok(all)
}

/// Less the `._NAME` files that macOS leaves in archives and on other systems' disks.
fn listing(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"._"));
    entries.sort_by_key(fs::DirEntry::file_name);
    Ok(entries.iter().map(fs::DirEntry::path).collect())
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

fn cases_in<P: Judged>(path: &Path) -> Result<Vec<Case<P>>, Failure> {
    let boards = read_file(path)?.boards;
    let several = boards.len() > 1;
    let name = |number| match several {
        true => format!("{}, case {number}", path.display()),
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
fn check_answers<P: Judged>(path: &Path, cases: &[Case<P>]) -> Result<(), Failure> {
    let text = read_text(path)?.replace("\r\n", "\n");
    let lines = (1..).zip(text.split(['\r', '\n']));
    let answers: Vec<(usize, &str)> = lines
        .map(|(number, line)| (number, line.trim().trim_end_matches([',', ';'])))
        .filter(|(_, line)| !line.is_empty())
        .filter(|(_, line)| !line.starts_with(|first: char| first == '#' || first.is_alphabetic()))
        .collect();
    if answers.len() != cases.len() {
        let (answers, cases) = (answers.len(), cases.len());
        return Err(about(
            path,
            format!("it has {answers} answers, one a line, for {cases} cases"),
        ));
    }
    for ((line, written), case) in answers.into_iter().zip(cases) {
        let right = case.solution.answer;
        if written.parse() != Ok(right) {
            let written: String = written.chars().take(40).collect();
            let cause = format!("line {line}: it says {written:?}, but the answer is {right}");
            return Err(about(path, cause));
        }
    }
    Ok(())
}

fn read_text(path: &Path) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_INPUT_BYTES).read_to_end(&mut bytes))
        .map_err(|error| about(path, error))?;
    Ok(text(&bytes))
}

fn about(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::usage(format!("{}: {cause}", path.display()))
}
