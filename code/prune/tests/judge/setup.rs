//! A broken set-up is told from a broken program, and is neither shrunk nor saved.

use serde_json::Value;

use crate::{CONTESTANT, Desk, contestant, text};

pub fn assert_is_setup(desk: &Desk, result: &Value, name: &str) {
    assert_eq!(result["setup"]["name"], name, "{result:#}");
    assert_eq!(result["failure"]["minimal"], false);
    assert!(result["failure"]["saved"].is_null() && !desk.path("counterexamples").exists());
}

#[test]
fn a_command_that_fails_before_reading_is_a_usage_error() {
    let desk = Desk::new();
    desk.expect_usage_error(&contestant("nofile.py"), &[], "before it reads its input");
    desk.expect_usage_error(&contestant("nofile.py"), &[], "no such mode: nofile.py");
    assert!(!desk.path("counterexamples").exists());
}

#[test]
fn missing_quotes_are_shown_where_they_belong() {
    let desk = Desk::new();
    desk.refuses(&["judge", "ladder", "-c", "python3", "mine.py"], "-c \"python3 mine.py\"");
    desk.refuses(&["judge", "ladder", "my", "ladder.py"], "in quotes: \"my ladder.py\"");
    desk.refuses(&["judge", "ladder", "-c", "mine.py"], "leave out -c");
    desk.refuses(&["judge", "ladder", "-c", "python3"], "names no file");
    let python = if cfg!(windows) { "\"py mine.py\"" } else { "\"python3 mine.py\"" };
    desk.expect_usage_error("no-such-program", &[], python);
}

#[test]
fn a_program_is_found_as_the_shell_would_find_it() {
    let desk = Desk::new();
    let name = format!("sol{}", std::env::consts::EXE_SUFFIX);
    std::fs::create_dir(desk.path("내 폴더")).unwrap();
    for copy in [name.clone(), format!("내 폴더/{name}")] {
        std::fs::copy(&*CONTESTANT, desk.path(&copy)).unwrap();
    }
    // It starts, and then finds that it was given no mode.
    desk.expect_usage_error(&format!("내 폴더/{name}"), &[], "index out of bounds");
    for bare in if cfg!(windows) { ["sol.exe", "sol"] } else { ["./sol"; 2] } {
        desk.expect_usage_error(bare, &[], "index out of bounds");
    }
}

#[test]
fn the_same_output_on_every_case_is_no_counterexample() {
    for (mode, words) in [("always-none", "how it reads"), ("ignore-input", "never reads")] {
        let desk = Desk::new();
        let result = desk.expect("WA", "ladder", &contestant(mode), &[]);
        assert_is_setup(&desk, &result, "same-output");
        assert!(text(&result["setup"]["message"]).contains(words), "{result}");
    }
}

#[test]
fn an_output_that_varies_is_no_counterexample() {
    let desk = Desk::new();
    assert_is_setup(&desk, &desk.expect("WA", "ladder", &contestant("fickle"), &[]), "varies");
}
