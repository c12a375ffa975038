//! Source files, in the one language that every machine with cargo has.

use crate::setup::assert_is_setup;
use crate::{Desk, line_of, text};

/// The contestant as a file of its own, with one `mistake`.
pub fn ladder(mistake: &str) -> String {
    let source = include_str!("contestant.rs");
    let solver =
        &source[source.find("fn numbers").unwrap()..source.find("/// Stores the").unwrap()];
    format!("use std::io;\nfn main() {{ println!(\"{{}}\", ladder({mistake:?})) }}\n{solver}")
}

#[test]
fn a_file_is_compiled_aside_and_its_cut_is_blamed() {
    let (desk, source) = (Desk::new(), ladder("odd-gaps-left"));
    desk.write("내 풀이.rs", format!("\u{feff}{}", source.replace('\n', "\r\n")));
    let result = desk.json("WA", &["judge", "ladder", "내 풀이.rs"]);
    assert_eq!(result["blame"].as_array().unwrap().len(), 1, "{result:#}");
    assert_eq!(result["blame"][0]["line"], line_of(&source, "mistake == \"odd-gaps-left\""));
    assert_eq!(desk.path("").read_dir().unwrap().count(), 2, "the file and its counterexample");
}

#[test]
fn with_no_mend_no_line_is_blamed() {
    let desk = Desk::new();
    desk.write("mine.rs", ladder("").replace("(0..=3)", "(0..=2)"));
    let report = desk.report(&["judge", "ladder", "mine.rs"]);
    assert!(report.contains("No mend was found") && !report.contains("mends it"), "{report}");
}

#[test]
fn a_compile_error_is_ce_in_the_compilers_words() {
    let desk = Desk::new();
    desk.write("mine.rs", "fn main() {\n    nothing();\n}\n");
    let result = desk.json("CE", &["judge", "ladder", "mine.rs"]);
    let message = text(&result["failure"]["message"]);
    assert!(message.contains("`nothing`") && message.contains("mine.rs:2:5"), "{message}");
}

#[test]
fn a_file_opened_in_place_of_standard_input_is_named() {
    let desk = Desk::new();
    desk.write(
        "mine.rs",
        "use std::fs::File;\nfn main() {\n    File::open(\"in.txt\").unwrap();\n}",
    );
    desk.write("in.txt", "2 0 1\n");
    let result = desk.json("RE", &["judge", "ladder", "mine.rs"]);
    assert_is_setup(&desk, &result, "opens-file");
    assert_eq!(result["setup"]["line"], 3);
}

#[test]
fn what_is_missing_is_named() {
    let desk = Desk::new();
    desk.refuses(&["judge", "ladder", "mine.py"], "mine.py: ");
    desk.refuses(
        &["judge", "ladders", "-c", "mine"],
        "no folder, and none of the built-in problems",
    );
    desk.refuses(&["judge", "ladder", "mine.kt"], ".py, .c, .cpp, .java, .rs");
    for (file, tool) in [("a.c", "gcc"), ("a.CPP", "g++"), ("a.java", "javac"), ("a.py", "py")] {
        desk.write(file, "");
        let output = desk.prune(&["judge", "ladder", file]).env("PATH", "").output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(said.starts_with(&format!("error: {tool}")) && said.contains("install"), "{said}");
        assert_eq!(output.status.code(), Some(2));
    }
}
