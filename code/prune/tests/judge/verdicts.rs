//! Right programs pass; wrong ones are caught, shrunk and explained.

use pruning_checks::suite::Judged;
use pruning_problems::ladder::Ladders;
use pruning_search::{Grid, Ladder, Problem, read};

use crate::{Desk, contestant, step, text};

#[test]
fn the_fastest_steps_are_accepted() {
    let desk = Desk::new();
    for (problem, name) in [("ladder", "ladder-cycles"), ("tetromino", "tetromino-simd")] {
        let result = desk.expect("AC", problem, &step(name), &["--random", "20"]);
        assert_eq!(result["passed"], result["cases"]);
        assert!(result["failure"].is_null() && result["slowest"]["seconds"].as_f64() > Some(0.0));
    }
    assert!(!desk.path("counterexamples").exists());
}

#[test]
#[ignore = "slow"]
fn every_step_that_is_fast_enough_is_accepted() {
    let ladder = Ladder::STEPS.iter().skip_while(|step| step.name != "ladder-combinations");
    let ladder = ladder.map(|step| (Ladder::NAME, step.name));
    for (problem, name) in ladder.chain(Grid::STEPS.iter().map(|step| (Grid::NAME, step.name))) {
        Desk::new().expect("AC", problem, &format!("{} --time-limit 0", step(name)), &[]);
    }
}

#[test]
fn a_bom_spare_white_space_and_notes_on_standard_error_do_no_harm() {
    Desk::with_one_case().expect("AC", "one", &contestant("untidy"), &[]);
}

#[test]
fn a_wrong_answer_is_shrunk_saved_and_named() {
    let desk = Desk::new();
    let result = desk.expect("WA", "ladder", &contestant("ladder kept-start"), &[]);
    let failure = &result["failure"];
    assert_eq!(result["hints"][0]["name"], "kept-start");
    assert_eq!(failure["minimal"], true);
    let board = read::<Ladder>(text(&failure["input"]).as_bytes()).unwrap().remove(0);
    assert!(board.places().count() <= 8, "{board}");
    assert_eq!(failure["answer"], Ladders::oracle(&board).answer);
    assert_eq!(failure["output"], "-1");
    assert_eq!(desk.read(text(&failure["saved"])), board.to_string());
    assert_eq!(desk.read("counterexamples/ladder/1.out").trim(), failure["answer"].to_string());
}

#[test]
fn the_report_draws_the_board_and_names_the_chapter() {
    let output = Desk::new().run("ladder", &contestant("ladder odd-gaps-left"), &[]);
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(report.starts_with("WA: wrong answer on trap-"), "{report}");
    assert!(
        report.contains("`odd-gaps-left`")
            && report.contains("See the chapter \"Cuts that look right\"."),
        "{report}"
    );
    assert!(report.contains("The slowest took ") && report.contains("|--"), "{report}");
    assert!(String::from_utf8_lossy(&output.stderr).starts_with("case 1 of "));
}

#[test]
fn a_program_that_needs_its_rungs_in_order_is_caught_shrunk_and_told() {
    let result = Desk::new().expect("WA", "ladder", &contestant("ladder sorted-input"), &[]);
    let failure = &result["failure"];
    assert!(text(&failure["case"]).starts_with("braids-"));
    assert_eq!(text(&failure["input"]).lines().count(), 3, "two rungs are enough: {failure}");
    assert!(text(&failure["message"]).contains("promises no order"), "{failure}");
}

#[test]
fn a_crash_shows_its_own_message() {
    for (problem, arguments) in [
        ("ladder", "ladder skip-loop".to_owned()),
        ("ladder", "ladder swapped-sides".to_owned()),
        ("tetromino", format!("grid swapped-sides {}", step("tetromino-simd"))),
    ] {
        let failure = &Desk::new().expect("RE", problem, &contestant(&arguments), &[])["failure"];
        assert!(text(&failure["message"]).contains("index out of bounds"), "{failure}");
        assert!(text(&failure["input"]).len() < 50, "{failure}");
    }
}

#[test]
#[ignore = "slow"]
fn recursion_once_a_cell_needs_a_judges_stack() {
    let command = contestant(&format!("grid deep {}", step("tetromino-simd")));
    let desk = Desk::new();
    desk.write("mine/1.in", format!("500 500\n{}", format!("{}\n", "9 ".repeat(500)).repeat(500)));
    let output = desk.run("tetromino", &command, &["-d", "mine", "--mle", "8"]);
    assert!(output.stdout.starts_with(b"MLE") || output.stdout.starts_with(b"RE"), "{output:?}");
    if cfg!(target_os = "linux") {
        desk.expect("AC", "tetromino", &command, &[]);
    }
}

#[test]
#[ignore = "slow"]
fn shrinking_a_slow_program_gives_up_and_says_so() {
    let desk = Desk::new();
    desk.write("mine/1.in", "5 3 6\n1 1\n2 2\n5 4\n");
    let result = desk.expect("RE", "ladder", &contestant("slow-crash"), &["-d", "mine"]);
    assert_eq!(result["failure"]["minimal"], false);
}

#[test]
fn extra_output_is_wrong_and_never_reaches_the_terminal_raw() {
    let output = Desk::with_one_case().run("one", &contestant("chatty"), &[]);
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(report.contains("It ends with the right answer."), "{report}");
    assert!(report.contains("thinking") && !report.contains('\x1b'), "{report}");
}

#[test]
fn a_label_round_the_answer_is_pointed_out() {
    let result = Desk::new().expect("WA", "ladder", &contestant("labelled"), &[]);
    assert!(text(&result["failure"]["message"]).contains("extra output"), "{result}");
}

#[test]
fn a_number_that_is_right_by_chance_is_not_called_the_right_answer() {
    let result = Desk::new().expect("WA", "ladder", &contestant("rows"), &[]);
    assert!(!result.to_string().contains("right answer"), "{result}");
}

#[test]
fn standard_error_is_shown_on_a_wrong_answer_and_a_timeout() {
    for (problem, mode, limit) in [("ladder", "noisy", "60"), ("one", "spin", "0.3")] {
        let args = ["judge", problem, "-c", &contestant(mode), "-t", limit];
        let report = Desk::with_one_case().report(&args);
        assert!(report.contains("Its standard error: searching"), "{report}");
    }
}

#[test]
fn a_crash_with_no_words_of_its_own_is_explained() {
    let result = Desk::with_one_case().expect("RE", "one", &contestant("bad-address"), &[]);
    let message = text(&result["failure"]["message"]);
    assert!(message.contains("an index out of range"), "{message}");
    assert!(message.contains(if cfg!(windows) { "0xc0000005" } else { "SIGSEGV" }), "{message}");
}

#[test]
fn a_crash_that_is_a_known_mistake_is_named() {
    let result = Desk::new().expect("RE", "ladder", &contestant("ladder skip-down"), &[]);
    assert_eq!(result["hints"][0]["name"], "skip-loop", "{result:#}");
}

#[cfg(windows)]
#[test]
#[ignore = "needs a Korean Windows"]
fn a_message_in_the_systems_code_page_is_readable() {
    let result = Desk::with_one_case().expect("RE", "one", &contestant("cp949"), &[]);
    assert_eq!(result["failure"]["stderr"], "사다리");
}
