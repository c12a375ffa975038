//! The chapter "Judge your own solution" shows what the judge really prints.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::Desk;

/// Each `text` block that begins with a `prune judge` command: the command, and the lines under it.
fn transcripts(page: &str) -> Vec<(&str, Vec<&str>)> {
    let blocks = page.split("```text\n$ prune judge ").skip(1);
    let lines = blocks.map(|rest| rest.lines().take_while(|line| *line != "```"));
    lines.map(|mut lines| (lines.next().unwrap(), lines.collect())).collect()
}

/// `…` stands for any text in a line, and a line of only `…` for any lines.
fn matches(shown: &[&str], printed: &[&str]) -> bool {
    fn same(shown: &str, printed: &str) -> bool {
        let Some((start, rest)) = shown.split_once('…') else { return shown == printed };
        let Some(printed) = printed.strip_prefix(start) else { return false };
        (0..=printed.len()).filter_map(|at| printed.get(at..)).any(|tail| same(rest, tail))
    }
    match shown {
        [] => printed.is_empty(),
        ["…", rest @ ..] => (0..=printed.len()).any(|at| matches(rest, &printed[at..])),
        [line, rest @ ..] => {
            printed.first().is_some_and(|first| same(line, first)) && matches(rest, &printed[1..])
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn the_chapter_shows_real_runs() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let [english, korean] = ["en", "ko"]
        .map(|lang| fs::read_to_string(root.join("book").join(lang).join("judge.md")).unwrap());
    let shown = transcripts(&english);
    assert!(shown.len() >= 4 && shown == transcripts(&korean));

    // A version manager's `python3` script, and loading `site`, take longer than most cases do.
    let ask = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    let python = format!("\"{}\" -S", String::from_utf8(ask.unwrap().stdout).unwrap().trim());

    let desk = Desk::new();
    for program in root.join("code/python/judge").read_dir().unwrap().flatten() {
        fs::copy(program.path(), desk.0.path().join(program.file_name())).ok();
    }
    for (command, lines) in shown {
        let words = shlex::split(command).unwrap();
        let flags: Vec<&str> = words[3..].iter().map(String::as_str).collect();
        let program = words[2].replace("python3", &python);
        let printed = String::from_utf8(desk.run(&words[0], &program, &flags).stdout).unwrap();
        assert!(matches(&lines, &printed.lines().collect::<Vec<_>>()), "{command}\n{printed}");
    }
}
