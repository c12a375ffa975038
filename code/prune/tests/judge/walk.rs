//! The chapter "Judge your own solution" shows what the judge really prints.

use std::fs;
use std::path::Path;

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

    let desk = Desk::new();
    for program in root.join("code/python/judge").read_dir().unwrap().flatten() {
        fs::copy(program.path(), desk.0.path().join(program.file_name())).ok();
    }
    for (command, lines) in shown {
        let mut words: Vec<&str> = ["judge"].into_iter().chain(command.split(' ')).collect();
        // A limit on the page is moved far to the side that it shows, so no machine's speed matters.
        let shown_limit = words.iter().position(|word| *word == "-t").map(|flag| {
            assert!(lines[0].starts_with("TLE"));
            std::mem::replace(&mut words[flag + 1], "0.3")
        });
        // A mend that is too slow is run to the limit, which the tests would make a minute.
        if lines[0].starts_with("WA") {
            words.extend(["-t", "2"]);
        }
        let over = format!("over {} s", shown_limit.unwrap_or_default());
        let printed = desk.report(&words).replace("over 0.3 s", &over);
        assert!(fits(&lines.join("\n"), &printed), "{command}\n{printed}");
    }
}
