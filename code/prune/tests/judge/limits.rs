//! Time is the processor's, and memory is limited.

use crate::{Desk, contestant, text};

#[test]
fn time_spent_off_the_processor_is_not_counted() {
    let desk = Desk::new();
    let result = desk.expect("AC", "ladder", &contestant("nap"), &["--tle", "1.4"]);
    assert!(desk.path("napped").exists() && result["slowest"]["seconds"].as_f64() < Some(1.4));
}

#[test]
fn the_clock_on_the_wall_ends_a_program_that_sleeps() {
    let result = Desk::new().expect("TLE", "ladder", &contestant("hang beat"), &["-t", "0.5"]);
    assert!(text(&result["failure"]["message"]).contains("asleep"), "{result}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_wrapper_is_charged_for_what_it_starts() {
    let command = format!("sh -c '{}; true'", contestant("spin"));
    let result = Desk::with_one_case().expect("TLE", "one", &command, &["-t", "0.3"]);
    assert!(result["slowest"]["seconds"].as_f64() > Some(0.3), "{result}");
}

#[test]
fn memory_beyond_the_limit_is_mle() {
    for flag in ["--memory-limit", "--mle"] {
        let report =
            Desk::new().report(&["judge", "ladder", "-c", &contestant("hog"), flag, "100"]);
        assert!(report.starts_with("MLE: over 100 MB on "), "{report}");
    }
    Desk::new().expect_usage_error("never-run", &["--mle", "0"], "megabytes above 0");
}

#[test]
fn the_judges_own_memory_is_not_charged_to_the_program() {
    Desk::new().expect("AC", "ladder", &contestant("ladder right"), &["--mle", "8"]);
}

#[test]
fn a_program_that_never_ends_is_not_run_on_every_small_case() {
    let desk = Desk::new();
    desk.expect("TLE", "ladder", &contestant("spin"), &["-t", "0.05"]);
    assert!((10..30).contains(&desk.read("runs").len()), "{}", desk.read("runs"));
}
