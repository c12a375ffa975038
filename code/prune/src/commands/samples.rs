//! Telling the inputs in a folder from their answers, by their names.

use std::path::{Path, PathBuf};

use pruning_judge::Halt;

use crate::about;

/// What becomes of a part of an input's name in its answer's. The third pair is Korean.
const RENAMINGS: [(&str, &[&str]); 5] = [
    (".in", &[".out", ".ans"]),
    ("input", &["output", "answer"]),
    ("\u{c785}\u{b825}", &["\u{cd9c}\u{b825}"]),
    ("in", &["out", "ans"]),
    (".txt", &[".out", ".ans", ".out.txt", ".ans.txt"]),
];

pub struct Sample {
    pub input: PathBuf,
    pub answers: Vec<PathBuf>,
    /// False for a `.txt` file that has no answer and no input's name. It may be only a note.
    pub is_sure: bool,
}

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// In order, and less hidden files, such as the `._NAME` that macOS leaves in archives.
pub fn listing(folder: &Path) -> Result<Vec<PathBuf>, Halt> {
    let entries = folder.read_dir().and_then(|entries| entries.map(|it| Ok(it?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.map_err(about(folder))?;
    paths.retain(|path| !name(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

pub fn samples(files: &[PathBuf]) -> Vec<Sample> {
    let names: Vec<String> = files.iter().map(|path| name(path).to_lowercase()).collect();
    let sample = |(input, name): (&PathBuf, &String)| {
        let ways = RENAMINGS.iter().flat_map(|(old, new)| new.iter().map(move |new| (old, new)));
        let renamed = Vec::from_iter(ways.map(|(old, new)| name.replacen(old, new, 1)));
        let answers = files.iter().zip(&names).filter(|it| it.1 != name && renamed.contains(it.1));
        let answers: Vec<_> = answers.map(|it| it.0.clone()).collect();
        let has = |extension| name.split('.').skip(1).any(|it| it == extension);
        let is_named = has("in") || name.starts_with("testcase") || name.starts_with("input");
        let is_sure = is_named || !answers.is_empty();
        (input.is_file() && !has("out") && !has("ans") && (is_named || name.ends_with(".txt")))
            .then(|| Sample { input: input.clone(), answers, is_sure })
    };
    let mut all: Vec<Sample> = files.iter().zip(&names).filter_map(sample).collect();
    let answers: Vec<PathBuf> = all.iter().flat_map(|it| it.answers.clone()).collect();
    all.retain(|it| !answers.contains(&it.input));
    all
}
