//! `prune try` and `prune audit`.

use pruning_problems::{WorkedName, with_worked};
use pruning_search::Subject;

use crate::{Ran, binary, feed, run};

fn try_cut(problem: &str, condition: &str) -> Ran {
    feed(binary("prune").args(["try", problem, condition]), b"")
}

#[test]
fn a_wrong_cut_exits_1_with_a_board_that_the_steps_can_read() {
    let ran = try_cut("ladder", "odd_gaps > left");
    assert_eq!(ran.status, 1, "{}", ran.err);
    let board = ran.out.split("\n\n").nth(1).unwrap();
    let answer = run("ladder-cycles", board).out;
    assert!(ran.out.contains(&format!("The answer is {}; with", answer.trim())), "{}", ran.out);
}

#[test]
fn a_sound_cut_exits_0_and_is_not_called_proved() {
    let ran = try_cut("tetromino", "-best + sum + left * max <= 0");
    assert_eq!(ran.status, 0, "{}", ran.err);
    assert!(ran.out.starts_with("No counterexample in these ") && !ran.out.contains("proved"));
    let nodes = |name| ran.out.lines().find(|line| line.contains(name))?.split(' ').next_back();
    assert_eq!((nodes("your cut"), nodes("tetromino-bound")), (Some("271"), Some("271")));
}

#[test]
fn a_side_that_is_never_true_is_pointed_at_as_untested() {
    let ran = try_cut("paths", "regions > 1 || left > 70");
    assert!(ran.status == 0 && ran.out.starts_with("Untested"), "{}", ran.out);
    assert!(ran.out.ends_with("left > 70\n                 ^^^^^^^^^\n"), "{}", ran.out);
}

#[test]
fn a_mistake_exits_2_with_carets_under_it() {
    let ran = try_cut("ladder", "left > 0 && odd > left");
    assert_eq!((ran.status, ran.out.as_str()), (2, ""));
    assert!(ran.err.contains("odd_gaps"), "{}", ran.err);
    assert!(ran.err.ends_with("  left > 0 && odd > left\n              ^^^\n"), "{}", ran.err);
    for condition in ["", "left >", &"(".repeat(5000), "1 / left > 0", "\u{1b}[2J"] {
        let ran = try_cut("ladder", condition);
        assert_eq!(ran.status, 2, "{condition}");
        assert!(ran.err.contains('^') && !ran.err.contains('\u{1b}') && ran.err.len() < 600);
    }
}

fn the_audit_covers_every_rule<P: Subject>() {
    let ran = run(&format!("prune audit {} --quick", P::NAME), "");
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    let mut rules = P::STEPS.iter().flat_map(|step| step.rules);
    assert!(rules.all(|rule| ran.out.contains(&format!("  {} ", rule.name()))), "{}", ran.out);
}

#[test]
fn the_audit_passes_the_steps() {
    for &name in WorkedName::ALL {
        with_worked!(name, P => the_audit_covers_every_rule::<P>());
    }
}

#[test]
fn the_audit_fails_a_wrong_idea_and_refuses_an_unknown_name() {
    let ran = run("prune audit ladder wrong-runs-once --quick", "");
    assert_eq!(ran.status, 1);
    assert!(ran.out.contains("`slide` fired") && !ran.out.contains("claim held"), "{}", ran.out);
    let ran = run("prune audit ladder tetromino-bound", "");
    assert_eq!(ran.status, 2);
    assert!(ran.err.contains("ladder-sliding"), "{}", ran.err);
}

#[test]
fn a_file_of_boards_is_tried_too() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("own.in"), "2 2\n1 2\n3 4\n2 2\n1 2\n3 2000\n").unwrap();
    let mut command = binary("prune");
    let ran =
        feed(command.current_dir(&folder).args(["try", "tetromino", "max > 1000", "own.in"]), b"");
    assert!(ran.status == 1 && ran.out.starts_with("Counterexample"), "{}{}", ran.out, ran.err);
}

#[test]
fn a_counterexample_exits_1_though_nobody_reads_it() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let ended = binary("prune").args(["try", "ladder", "misplaced > left"]).stdout(writer).status();
    assert_eq!(ended.unwrap().code(), Some(1));
}
