//! The user's own cases, and the files that the judge saves.

use crate::{Desk, contestant, text};

#[test]
fn own_cases_read_like_any_input_and_are_added_to_the_suite() {
    let desk = Desk::new();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    desk.write("mine/a.in", utf16("\u{feff}2\r\n2 0 3\r\n\r\n3,1,2\r\n1,1"));
    desk.write("mine/a.out", utf16("\u{feff}0 \r\n1\r\n"));
    desk.write("mine/b.in", "예제 입력 1\n2 1 1\n1 1\n");
    desk.write("mine/b.ans", "예제 출력 1\n-1");
    desk.write("mine/no-answer.in", "2 0 1\n");
    desk.write("mine/input1.txt", "3 1 2\n1 1\n");
    desk.write("mine/output1.txt", "1\n");
    desk.write("mine/hard.txt", "2 0 2\n");
    desk.write("mine/notes.txt", "Cases of my own.\n");
    let result = desk.expect("AC", "ladder", &contestant("ladder right"), &["-d", "mine"]);
    let suite = pruning_checks::suite::cases::<pruning_problems::ladder::Ladders>().len();
    assert_eq!(result["passed"], suite + 6);
}

#[test]
fn an_own_case_runs_first_and_keeps_the_order_of_its_lines() {
    let desk = Desk::new();
    desk.write("mine/a.in", "2 2 2\r\n2  1\r\n1 1\r\n");
    let result = desk.expect("WA", "ladder", &contestant("ladder sorted-input"), &["-d", "mine"]);
    assert!(text(&result["failure"]["case"]).ends_with("a.in"));
    assert_eq!(result["failure"]["input"], "2 2 2\n2 1\n1 1\n");
}

#[test]
fn a_bad_folder_is_a_usage_error_that_names_the_file() {
    let desk = Desk::new();
    let refused = |words| desk.expect_usage_error("never-run", &["-d", "mine"], words);
    refused("error: mine: ");
    desk.write("mine/a.out", "\n2\n");
    refused("there is no case here");
    desk.write("mine/a.in", "3 1 2\n1 1\n");
    refused("a.out: line 2: it says \"2\", but the answer is 1");
    desk.write("mine/a.out", "1\n1\n");
    refused("a.out: it has 2 answers");
    desk.write("mine/a.in", "3 1 2\n9 1\n");
    refused("a.in: line 2");
}

#[test]
fn saving_replaces_nothing_and_repeats_nothing() {
    let desk = Desk::new();
    desk.write("counterexamples/ladder/1.in", "mine");
    desk.write("counterexamples/ladder/2.out", "mine too");
    for _ in 0..2 {
        let result = desk.expect("RE", "ladder", &contestant("ladder skip-loop"), &[]);
        assert!(text(&result["failure"]["saved"]).ends_with("3.in"));
    }
    assert_eq!(desk.read("counterexamples/ladder/1.in"), "mine");
    assert_eq!(desk.read("counterexamples/ladder/2.out"), "mine too");
    assert_eq!(desk.path("counterexamples/ladder").read_dir().unwrap().count(), 4);
}

#[test]
fn the_verdict_survives_a_failure_to_save() {
    let desk = Desk::new();
    desk.write("counterexamples", "a file is in the way");
    let result = desk.expect("RE", "ladder", &contestant("ladder skip-loop"), &[]);
    assert!(result["failure"]["saved"].is_null() && result["failure"]["input"].is_string());
}

#[test]
fn a_folder_is_read_as_macos_and_windows_leave_it() {
    let desk = Desk::new();
    desk.write("mine/._1.in", [0, 5, 22, 7, 0, 2]);
    desk.write("mine/2.IN", "3 1 2\n1 1\n");
    desk.write("mine/2.OUT", "2\n");
    desk.expect_usage_error("never-run", &["-d", "mine"], "2.OUT: line 1: it says \"2\"");
}

#[test]
fn the_folder_of_counterexamples_points_to_the_problems_own() {
    let desk = Desk::new();
    desk.write("counterexamples/a-stress/1.in", "");
    desk.write("counterexamples/ladder/1.in", "3 1 2\n1 1\n");
    let advice = format!("try -d counterexamples{}ladder", std::path::MAIN_SEPARATOR);
    desk.expect_usage_error("never-run", &["-d", "counterexamples"], &advice);
}
