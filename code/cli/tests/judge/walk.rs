//! The chapter "Judge your own solution" shows what the judge really prints.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::Desk;
use crate::ellipsis::fits;

/// Each `text` block that begins with a `prune judge` command: the command, and the lines under it.
fn transcripts(page: &str) -> Vec<(&str, Vec<&str>)> {
    let blocks = page.split("```text\n$ prune judge ").skip(1);
    let lines = blocks.map(|rest| rest.lines().take_while(|line| *line != "```"));
    lines.map(|mut lines| (lines.next().unwrap(), lines.collect())).collect()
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
        let mut flags: Vec<&str> = words[3..].iter().map(String::as_str).collect();
        // The page's limit is moved far to the side that it shows, so no machine's speed matters.
        let [flag, shown_limit, ..] = flags[..] else { panic!("{command} sets no limit") };
        assert_eq!(flag, "-t");
        flags[1] = if lines[0].starts_with("TLE") { "0.2" } else { "60" };
        let program = words[2].replace("python3", &python);
        let printed = String::from_utf8(desk.run(&words[0], &program, &flags).stdout).unwrap();
        let printed = printed.replace("over 0.2 s", &format!("over {shown_limit} s"));
        assert!(fits(&lines.join("\n"), &printed), "{command}\n{printed}");
    }
}
