//! Every `console` block in the book and the READMEs is run, and must print what it shows.
//!
//! A block holds `$ cargo run …` commands, which may be joined by pipes, each followed by what a
//! terminal would show. `…` stands for any text, and a line of only `…` for any lines.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use crate::ellipsis::fits;
use crate::{binary, root};

#[test]
fn an_ellipsis_matches_only_where_it_stands() {
    assert!(fits("a\n…\ntime … ms", "a\nb\nc\ntime   0.5 ms"));
    assert!(!fits("a\ntime … ms", "a\nb\ntime 1 ms"));
    assert!(!fits("nodes 289", "nodes 2890"));
    assert!(!fits("time … ms", "time 1 s"));
}

#[test]
fn shown_commands_print_what_the_page_says() {
    check_shown(|command| !command.contains(".py"));
}

#[test]
#[ignore = "needs python3"]
fn shown_commands_that_run_python_print_what_the_page_says() {
    check_shown(|command| command.contains(".py"));
}

fn check_shown(chosen: fn(&str) -> bool) {
    let mut pages = vec![root().join("README.md"), root().join("code/README.md")];
    find_pages(&root().join("book"), &mut pages);
    let mut outputs = BTreeMap::new();
    let mut wrong = Vec::new();
    for page in pages {
        let text = fs::read_to_string(&page).unwrap();
        for block in text.split("```console\n").skip(1) {
            let block = format!("\n{}", block.split("```").next().unwrap());
            assert!(block.starts_with("\n$ "), "{}: no command in{block}", page.display());
            for entry in block.split("\n$ ").skip(1) {
                let (command, shown) = entry.split_once('\n').unwrap_or((entry, ""));
                if !chosen(command) {
                    continue;
                }
                let real = outputs.entry(command.to_owned()).or_insert_with(|| terminal(command));
                if !fits(shown, real) {
                    wrong.push(format!(
                        "{}\n$ {command}\n{shown}\nbut it prints\n{real}",
                        page.display()
                    ));
                }
            }
        }
    }
    assert!(!outputs.is_empty(), "no shown command was found");
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

fn find_pages(folder: &Path, pages: &mut Vec<PathBuf>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            find_pages(&path, pages);
        } else if path.extension().is_some_and(|extension| extension == "md") {
            pages.push(path);
        }
    }
}

/// Standard output and standard error together, in the order written.
///
/// The command runs in an empty folder, so that what it saves is gone. A word that begins with
/// `code/` is a path in the project.
fn terminal(line: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let screen_path = folder.path().join(".screen");
    let screen = File::create(&screen_path).unwrap();
    let mut words = shlex::split(line).unwrap();
    for word in words.iter_mut().filter(|word| word.starts_with("code/")) {
        *word = root().join(&*word).display().to_string();
    }
    let stages: Vec<&[String]> = words.split(|word| word == "|").collect();
    let mut children: Vec<std::process::Child> = Vec::new();
    for (index, stage) in stages.iter().enumerate() {
        let mut parts = stage.splitn(2, |word| word == "--");
        let cargo: Vec<&str> = parts.next().unwrap().iter().map(String::as_str).collect();
        let mut command = match cargo[..] {
            ["cargo", "run", "--release"] => binary("prune"),
            ["cargo", "run", "--release", "--bin", name] => binary(name),
            _ => panic!("cannot run `{line}`; show it in an `sh` block instead"),
        };
        let input = children.last_mut().map_or(Stdio::null(), |c| c.stdout.take().unwrap().into());
        let last = index + 1 == stages.len();
        let output = if last { screen.try_clone().unwrap().into() } else { Stdio::piped() };
        command.args(parts.next().unwrap_or_default()).current_dir(&folder);
        command.stdin(input).stdout(output).stderr(screen.try_clone().unwrap());
        children.push(command.spawn().unwrap());
    }
    for mut child in children {
        child.wait().unwrap();
    }
    fs::read_to_string(screen_path).unwrap()
}
