//! Every program in the judge's corpus gets what its annotations say. Its README has the form.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;
use std::process::Stdio;

use serde_json::Value;

use crate::Desk;

fn check(folder: &str) {
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("../judge/corpus");
    let only = std::env::var("PRUNING_ONLY").unwrap_or_default();
    let files = corpus.join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = files.filter(|path| path.to_string_lossy().contains(&only)).collect();
    assert!(!files.is_empty() || !only.is_empty());
    let faults: Vec<String> = files.iter().filter_map(|path| fault(&corpus, path)).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

fn fault(corpus: &Path, path: &Path) -> Option<String> {
    let source = std::fs::read_to_string(path).unwrap();
    let mut header = source.lines().next().unwrap().split_once("run: ").unwrap().1.split(" => ");
    let (command, outcome, words) = (header.next().unwrap(), header.next().unwrap(), header.next());
    let (command, input) = command.split_once(" input=").unwrap_or((command, ""));
    let whole = |word: &str| match corpus.join("aids").join(word) {
        _ if word == "FILE" => path.display().to_string(),
        aid if aid.exists() => aid.display().to_string(),
        _ => word.to_owned(),
    };
    let arguments: Vec<String> = command.split(' ').map(whole).collect();
    let desk = Desk::new();
    let mut prune = desk.prune(&arguments.iter().map(String::as_str).collect::<Vec<_>>());
    prune.arg("--json").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = prune.spawn().unwrap();
    writeln!(child.stdin.take().unwrap(), "{}", input.replace('_', " ").replace('/', "\n")).ok();
    let output = child.wait_with_output().unwrap();
    let said = String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned();
    let result: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();

    let lines = (1..).zip(source.lines());
    let notes = lines.flat_map(|(line, text)| {
        text.split(" @").skip(1).map(move |note| format!("{line} {note}"))
    });
    let listed = |field: &str| result[field].as_array().cloned().unwrap_or_default();
    let found = (listed("blame").into_iter().map(|it| format!("{} blame", it["line"])))
        .chain(listed("cuts").iter().map(|it| {
            format!("{} {}", it["line"], if it["fired"] == 0 { "idle" } else { "fires" })
        }))
        .chain(
            listed("cures")
                .iter()
                .map(|it| format!("{} cure:{}", it["line"], it["name"].as_str().unwrap())),
        )
        .collect::<BTreeSet<_>>();
    let wanted: BTreeSet<_> = notes.collect();
    let ended = result["verdict"].as_str().or(result["end"].as_str()).unwrap_or("error");
    let is_right =
        ended == outcome && found == wanted && words.is_none_or(|words| said.contains(words));
    (!is_right).then(|| {
        format!(
            "{}: wanted {outcome} {wanted:?} {words:?}, got {ended} {found:?}\n{said}",
            path.display()
        )
    })
}

#[test]
#[ignore = "needs python3, g++ and a JDK"]
fn marked_cuts_are_switched_off_whatever_their_shape() {
    check("cuts");
}

#[test]
#[ignore = "needs python3, g++ and a JDK"]
fn what_a_judge_accepts_is_accepted() {
    check("accepted");
}

#[test]
#[ignore = "needs python3, g++ and a JDK"]
fn only_a_complete_mend_or_a_crash_names_a_line() {
    check("mends");
}

#[test]
#[ignore = "needs python3, g++ and a JDK"]
fn the_cures_that_work_are_found_and_no_others() {
    check("cures");
}
