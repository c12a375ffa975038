//! The book's Python programs, as "Edit and run" opens them.

use std::fs;
use std::path::Path;

use anyhow::Result;
use pruning_checks::suite::Judged;
use pruning_problems::{ProblemName, with_problem};
use regex::Regex;
use serde_json::{Map, Value, json};

use crate::finish::Rendered;
use crate::listing::comments::translate;
use crate::listing::source::cut;

/// Writes a draft of each program that a finished page shows, so a class's copy gets no model answer.
pub fn install(root: &Path, edition: &Rendered) -> Result<()> {
    let folder = edition.dir.join("lab/program");
    if !folder.is_dir() {
        return Ok(());
    }
    let (shown, mut drafts) = (Regex::new(r#"data-file="code/python/([^"]+\.py)""#)?, Map::new());
    for chapter in &edition.chapters {
        for found in shown.captures_iter(&fs::read_to_string(edition.dir.join(&chapter.path))?) {
            let mut draft = draft(&root.join("code/python"), &found[1])?;
            for part in ["source", "generator"] {
                if let Some(Value::String(code)) = draft.get_mut(part) {
                    *code = translate(root, edition.lang, &found[1], code);
                }
            }
            drafts.insert(found[1].into(), draft);
        }
    }
    Ok(fs::write(folder.join("examples.json"), Value::from(drafts).to_string())?)
}

/// A program is for the problem that begins its path, or whose wrong idea it is. One
/// beside a generator or an `input.txt` is for another problem, and comes with those.
fn draft(folder: &Path, name: &str) -> Result<Value> {
    let path = folder.join(name);
    let generators = ["gen.py", "generator.py"].map(|name| path.with_file_name(name));
    let generator = generators.into_iter().find(|it| it.exists());
    let input = fs::read_to_string(path.with_file_name("input.txt")).unwrap_or_default();
    if generator.is_some() || !input.is_empty() {
        let is_generator = generator.as_ref() == Some(&path);
        let source = if is_generator { with_marked_cuts(&path)? } else { read(&path)? };
        let generator = generator.as_deref().map(read).transpose()?.unwrap_or_default();
        return Ok(
            json!({ "problem": "other", "source": source, "generator": generator, "input": input }),
        );
    }
    let idea = name.trim_end_matches(".py").replace(['/', '_'], "-");
    let problem = ProblemName::ALL.iter().find(|&&problem| {
        name.starts_with(problem.name())
            || with_problem!(problem, P => P::WRONG.iter().any(|wrong| wrong.name == idea))
    });
    Ok(
        json!({ "problem": problem.unwrap_or(&ProblemName::ALL[0]).name(), "source": whole(&path)? }),
    )
}

/// The first program beside a generator that it can stress.
fn with_marked_cuts(generator: &Path) -> Result<String> {
    let beside = generator.with_file_name("").read_dir()?.map(|entry| Ok(entry?.path()));
    let mut beside = beside.collect::<Result<Vec<_>>>()?;
    beside.sort();
    let mut sources = beside.iter().filter_map(|path| read(path).ok());
    Ok(sources.find(|source| source.contains("# cut")).unwrap_or_default())
}

/// The program in one file, with the neighbour that it imports written in first.
fn whole(path: &Path) -> Result<String> {
    let source = read(path)?;
    for import in Regex::new(r"(?m)^from (\w+) import .*\n")?.captures_iter(&source) {
        let neighbour = path.with_file_name(format!("{}.py", &import[1]));
        if neighbour.is_file() {
            let own = source.replace(&import[0], "");
            return Ok(format!("{}\n\n{own}", read(&neighbour)?));
        }
    }
    Ok(source)
}

/// Less the comments that mark its anchors.
fn read(path: &Path) -> Result<String> {
    Ok(cut(&fs::read_to_string(path)?, None)?.into_iter().map(|line| line.text + "\n").collect())
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;

    #[test]
    #[ignore = "needs python3"]
    fn a_wrong_idea_in_one_file_prints_what_it_does_in_two() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../python");
        let scratch = tempfile::tempdir().unwrap();
        let [joined, input] = ["joined.py", "input"].map(|name| scratch.path().join(name));
        let output = |program: &Path| {
            let stdin = fs::File::open(&input).unwrap();
            let ran = Command::new("python3").arg("-B").arg(program).stdin(stdin).output().unwrap();
            assert!(ran.status.success(), "{ran:?}");
            ran.stdout
        };
        let mut tried = 0;
        for &problem in ProblemName::ALL {
            let ideas: Vec<_> = with_problem!(problem, P => {
                P::WRONG.iter().map(|idea| (idea.name, idea.example_board().to_string())).collect()
            });
            for (idea, board) in ideas {
                let Some(path) = crate::listing::python_path(&folder.join("../.."), idea) else {
                    continue;
                };
                let name = path.trim_start_matches("code/python/");
                let draft = draft(&folder, name).unwrap();
                assert_eq!(draft["problem"], problem.name(), "{name}");
                fs::write(&joined, draft["source"].as_str().unwrap()).unwrap();
                fs::write(&input, board).unwrap();
                assert_eq!(output(&joined), output(&folder.join(name)), "{name}");
                tried += 1;
            }
        }
        assert!(tried > 0);
    }
}
