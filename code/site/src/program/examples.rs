//! The book's Python programs, as "Edit and run" opens them.

use std::fs;
use std::path::Path;

use anyhow::Result;
use pruning_problems::{ProblemName, WorkedName};
use serde_json::{Map, Value, json};
use walkdir::WalkDir;

use crate::finish::Rendered;
use crate::listing::comments::translate;
use crate::listing::source::cut;

/// Writes a draft of each program that a finished page shows, so a class's copy gets no model answer.
pub fn install(root: &Path, edition: &Rendered) -> Result<()> {
    let mut drafts = Map::new();
    let shown = edition.chapters.iter().flat_map(|chapter| &chapter.document.files);
    for name in
        shown.filter_map(|it| it.strip_prefix("code/python/")).filter(|it| it.ends_with(".py"))
    {
        let read = |path: &Path| Ok(translate(root, edition.lang, name, &read(path)?));
        if !drafts.contains_key(name) {
            drafts.insert(name.into(), draft(&root.join("code/python"), name, read)?);
        }
    }
    let file = edition.dir.join("lab/program/examples.json");
    mdbook_core::utils::fs::write(file, Value::from(drafts).to_string())
}

/// A program is for the problem that begins its path, or whose wrong idea it is. One
/// beside a generator or an `input.txt` is for another problem, and comes with those.
fn draft(folder: &Path, name: &str, read: impl Fn(&Path) -> Result<String>) -> Result<Value> {
    let path = folder.join(name);
    let beside = |name: &str| Some(path.with_file_name(name)).filter(|it| it.is_file());
    let (generator, mut source) = (beside("gen.py").or(beside("generator.py")), read(&path)?);
    let input = fs::read_to_string(path.with_file_name("input.txt")).unwrap_or_default();
    if generator.as_ref() == Some(&path) {
        // It opens with the first program that it can stress.
        let all = WalkDir::new(path.with_file_name("")).max_depth(1).sort_by_file_name();
        let mut all = all.into_iter().filter_map(|entry| read(entry.ok()?.path()).ok());
        source = all.find(|source| source.contains("# cut")).unwrap_or_default();
    }
    if generator.is_some() || !input.is_empty() {
        let generator = generator.as_deref().map(read).transpose()?.unwrap_or_default();
        return Ok(
            json!({ "problem": "other", "source": source, "generator": generator, "input": input }),
        );
    }
    // The editor holds one file, so a neighbour that the program imports is written in first.
    let import =
        |line: &str| beside(&format!("{}.py", line.strip_prefix("from ")?.split(' ').next()?));
    if let Some((line, neighbour)) = source.lines().find_map(|line| Some((line, import(line)?))) {
        source = format!("{}\n\n{}", read(&neighbour)?, source.replace(&format!("{line}\n"), ""));
    }
    let idea = name.trim_end_matches(".py").replace(['/', '_'], "-");
    let own = ProblemName::ALL.iter().map(|it| it.name()).find(|it| name.starts_with(it));
    let problem = own.or(WorkedName::find(&idea).map(WorkedName::name));
    Ok(json!({ "problem": problem.unwrap_or(ProblemName::ALL[0].name()), "source": source }))
}

/// Less the comments that mark its anchors.
fn read(path: &Path) -> Result<String> {
    Ok(cut(&fs::read_to_string(path)?, None)?.into_iter().map(|line| line.text + "\n").collect())
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use pruning_checks::suite::Judged;
    use pruning_problems::with_problem;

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
                let draft = draft(&folder, name, read).unwrap();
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
