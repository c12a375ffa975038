//! Programs that misbehave are stopped, and nothing of them is left.

use std::thread::sleep;
use std::time::Duration;

use crate::{Desk, contestant, text};

/// The contestant's child makes the file `beat` grow for as long as it lives.
fn assert_child_is_gone(desk: &Desk) {
    sleep(Duration::from_millis(100));
    let before = desk.read("beat");
    sleep(Duration::from_millis(300));
    assert!(!before.is_empty() && before == desk.read("beat"), "a child outlived the judge");
}

#[test]
fn a_program_that_hangs_is_stopped_with_its_child() {
    let desk = Desk::new();
    let result = desk.expect("TLE", "ladder", &contestant("hang beat"), &["-t", "1.5"]);
    assert_eq!((&result["passed"], &result["failed"]), (&0.into(), &1.into()));
    assert_child_is_gone(&desk);
}

#[test]
fn a_child_left_behind_is_stopped_and_not_waited_for() {
    let desk = Desk::new();
    desk.expect("WA", "ladder", &contestant("leave-child beat"), &[]);
    assert_child_is_gone(&desk);
}

#[test]
fn a_flood_is_stopped_and_abridged() {
    let flood = Desk::new().expect("WA", "ladder", &contestant("flood"), &[]);
    assert!(text(&flood["failure"]["message"]).contains("far more than an answer"));
    assert!(flood.to_string().len() < 2000);
    Desk::new().expect("TLE", "ladder", &contestant("flood-stderr"), &["-t", "0.2"]);
}

#[test]
fn a_program_need_not_read_its_input() {
    let desk = Desk::new();
    desk.write(
        "mine/large.in",
        format!("500 500\n{}", format!("{}\n", "9 ".repeat(500)).repeat(500)),
    );
    let result = desk.expect("WA", "tetromino", &contestant("ignore-input"), &["-d", "mine"]);
    assert!(result["passed"].as_u64() >= Some(1), "the large case comes to 36");
}

#[cfg(unix)]
#[test]
fn ctrl_c_and_termination_stop_the_program_too() {
    use std::process::{Command, Stdio};

    for signal in ["INT", "TERM", "QUIT", "HUP", "KILL"] {
        let desk = Desk::new();
        let mut command = desk.command("ladder", &contestant("hang beat"), &[]);
        let mut judge = command.stderr(Stdio::null()).spawn().unwrap();
        while !desk.path("beat").metadata().is_ok_and(|about| about.len() > 0) {
            assert!(judge.try_wait().unwrap().is_none());
            sleep(Duration::from_millis(5));
        }
        let kill = format!("kill -{signal} {}", judge.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(judge.wait().unwrap().code(), Some(130).filter(|_| signal != "KILL"));
        assert_child_is_gone(&desk);
    }
}

#[test]
fn a_command_that_cannot_start_is_a_usage_error() {
    let desk = Desk::new();
    desk.expect_usage_error("./no-such-program", &[], "cannot start \"./no-such-program\"");
    desk.expect_usage_error(" ", &[], "the command is empty");
    desk.expect_usage_error("python3 \"mine.py", &[], "never closed");
    desk.expect_usage_error("g++ mine.cpp && ./a.out", &[], "without a shell");
    for limit in ["0", "NaN", "inf", "soon"] {
        desk.expect_usage_error("./no-such-program", &["-t", limit], "seconds above 0");
    }
}

#[cfg(unix)]
#[test]
fn under_nohup_a_hangup_changes_nothing() {
    let desk = Desk::new();
    let script = r#"nohup "$0" judge ladder -c "$1" -t 0.5 & until [ -s beat ]; do sleep 0.05; done; kill -HUP $!; wait $!"#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_prune"), &contestant("hang beat")]);
    let output = shell.current_dir(&desk.0).output().unwrap();
    assert!(output.status.code() == Some(1) && output.stdout.starts_with(b"TLE"), "{output:?}");
}

#[cfg(unix)]
#[test]
#[ignore = "needs python3"]
fn ctrl_c_during_the_search_for_a_mend_keeps_the_verdict() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let desk = Desk::new();
    desk.write("a.py", "import time\nn = int(input())\nfor i in range(n, n + n): time.sleep(0.05)\nprint(n + n * n + 5)");
    let mut command = desk.prune(&["judge", "queens", "a.py", "--json"]);
    let mut judge = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut progress = BufReader::new(judge.stderr.take().unwrap()).lines();
    assert!(progress.any(|line| line.unwrap().starts_with("looking for a mend")));
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -INT {}", judge.id())])
            .status()
            .unwrap()
            .success()
    );
    let output = judge.wait_with_output().unwrap();
    let result: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &result["verdict"]), (Some(130), &"WA".into()));
    assert_eq!(desk.read(text(&result["failure"]["saved"])), "1\n");
}
