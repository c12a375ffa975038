//! `cargo book measure --check`, and what `--missing` keeps.

use serde_json::{Value, json};

use crate::project::{Project, assert_has};

const KEY: &str = "rust tetromino-bound on 4 5/3 1 4 1 5/9 2 6 5 3/5 8 9 7 9/3 2 3 8 4";

fn project_with(runs: Value) -> Project {
    let project = Project::new();
    let board = KEY.split_once(" on ").unwrap().1;
    project.write("book/ko/index.md", &format!("{{{{#time tetromino-bound \"{board}\"}}}}"));
    project.write("book/measured.json", &json!({ "runs": runs }).to_string());
    project
}

fn entry(nodes: u64) -> Value {
    use pruning_search::{Grid, Options, Problem, Rule, read_inline};
    let board: Grid = read_inline(KEY.split_once(" on ").unwrap().1).unwrap();
    let counts = Grid::step("tetromino-bound").unwrap().run(&board, &Options::default()).counts;
    let cuts = json!({ "bound": counts.cuts(Rule::Bound) });
    let counts = json!({ "answer": 33, "nodes": nodes, "checks": counts.checks, "cuts": cuts });
    json!({ "seconds": 0.5, "counts": counts })
}

#[test]
fn check_accepts_true_counts_and_true_lower_bounds() {
    for entry in [entry(271), json!({ "over_seconds": 3, "over_nodes": 200 })] {
        assert_has(&project_with(json!({ KEY: entry })).run("measure --check").unwrap(), "1 runs");
    }
}

#[test]
fn check_fails_on_a_stale_missing_or_unused_run() {
    for (runs, fault) in [
        (json!({ KEY: entry(270) }), "stale: rust tetromino-bound"),
        (json!({ KEY: entry(272) }), "stale: rust tetromino-bound"),
        (json!({ KEY: { "over_seconds": 3, "over_nodes": 300 } }), "stale: rust tetromino-bound"),
        (json!({}), "missing: rust tetromino-bound"),
        (json!({ KEY: entry(271), "rust old on flat": entry(1) }), "unused: rust old on flat"),
    ] {
        assert_has(&project_with(runs).run("measure --check").unwrap_err(), fault);
    }
}

#[test]
fn missing_keeps_what_is_measured_and_drops_what_is_unused() {
    let project = project_with(json!({ KEY: entry(271), "rust old on flat": entry(1) }));
    project.run("measure --missing").unwrap();
    let file: Value = serde_json::from_str(&project.read("book/measured.json")).unwrap();
    assert_eq!(file["runs"], json!({ KEY: entry(271) }));
}

#[test]
fn an_unmeasured_run_does_not_stop_the_build() {
    let warning = project_with(json!({})).run("build --no-labs --lang ko").unwrap();
    assert_has(&warning, "cargo book measure --missing");
}
