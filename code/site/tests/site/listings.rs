//! Listings and diffs are the source, line for line.

use pruning_figures::escape;
use pruning_problems::{WorkedName, with_worked};
use pruning_search::{Grid, Ladder, Problem, Subject};
use pruning_site::listing::source::cut;

use crate::project::{assert_has, expanded, root, try_expand};

#[test]
fn an_anchor_is_dedented_and_its_reports_are_marked() {
    let source = "fn f() {
    // ANCHOR: a
    visit!(probe, node(
        depth,
    ));
    // ANCHOR: ab
    if probe.cut(rule, true) {
        checked!(probe, x);
    }
    // ANCHOR_END: ab

    // ANCHOR_END: a
}";
    let lines = cut(source, Some("a")).unwrap();
    let seen: Vec<_> = lines.iter().map(|line| (line.number, &*line.text, line.probe)).collect();
    let expected = [
        (3, "visit!(probe, node(", true),
        (4, "    depth,", true),
        (5, "));", true),
        (7, "if probe.cut(rule, true) {", false),
        (8, "    checked!(probe, x);", true),
        (9, "}", false),
    ];
    assert_eq!(seen, expected);
}

#[test]
fn every_steps_listing_shows_each_line_under_its_number_in_the_file() {
    let ladder = Ladder::STEPS.iter().map(|step| (step.name, step.file));
    for (name, file) in ladder.chain(Grid::STEPS.iter().map(|step| (step.name, step.file))) {
        let source = std::fs::read_to_string(root().join(file)).unwrap();
        let html = expanded(&format!("{{{{#listing {name}}}}}"));
        let rust = html.split("</pre>").next().unwrap();
        let lines: Vec<_> = rust.split("data-line=\"").skip(1).collect();
        assert!(lines.len() > 5, "{name}");
        for line in lines {
            let (number, text) = line.split_once("\">").unwrap();
            let original = source.lines().nth(number.parse::<usize>().unwrap() - 1).unwrap();
            assert_eq!(text.split("&#10;").next().unwrap().trim(), escape(original.trim()));
        }
    }
}

#[test]
fn a_listing_has_a_python_panel_only_where_there_is_a_program() {
    assert_has(&expanded("{{#listing tetromino-dfs}}"), "code/python/tetromino_dfs.py");
    assert!(!expanded("{{#listing tetromino-simd}}").contains("Python"));
}

#[test]
fn the_python_panel_shows_the_same_part_as_the_rust() {
    let html = expanded("{{#listing tetromino-dfs}}");
    assert_has(&html, "def search(");
    assert_has(&html, "return best");
    assert!(["import", "def try_t", "def main"].iter().all(|other| !html.contains(other)));
}

#[test]
fn a_program_is_whole_and_says_how_to_run_it() {
    let html = expanded("{{#program ladder-sliding}}");
    for (start, command) in [
        ("//! ", "--bin ladder-sliding"),
        ("import sys", "python3 ladder_sliding.py"),
        ("class Main", "java ladder_sliding.java"),
        ("#include", "-o solve ladder_sliding.cpp"),
    ] {
        assert_has(&html, start);
        assert_has(&html, command);
    }
    assert_has(&try_expand("{{#program tetromino-simd}}").1.concat(), "has no Python");
}

#[test]
fn every_steps_chapter_gives_its_program() {
    for &problem in WorkedName::ALL {
        let steps: Vec<_> = with_worked!(problem, P => P::STEPS.iter().map(|s| s.name).collect());
        for step in steps {
            let chapter = root().join(format!("book/en/{}.md", step.replacen('-', "/", 1)));
            assert_has(&std::fs::read_to_string(chapter).unwrap(), &format!("{{{{#program {step}"));
        }
    }
}

#[test]
fn a_diff_shows_the_new_cut_and_no_report() {
    let html = expanded("{{#diff tetromino-bound}}");
    let added = html.split("<ins").skip(1).map(|line| line.split("</ins>").next().unwrap());
    assert_eq!(added.filter(|line| line.contains("sum + left * max")).count(), 1);
    assert_has(&html, "dfs.rs → bound.rs");
    assert_has(&html, "tetromino_dfs.py → tetromino_bound.py");
    assert!(!html.contains("checked!") && !html.contains("visit!"));
}

#[test]
fn a_missing_file_or_anchor_is_a_mistake() {
    for (markdown, cause) in [
        ("{{#listing ladder-naive anchor=nope}}", "there is no anchor `nope`"),
        ("{{#listing ladder-nave}}", "no step or problem is called `ladder-nave`"),
        ("{{#diff ladder-naive}}", "no step comes before ladder-naive"),
        ("{{#diff ladder-naive from=ladder-naive}}", "nothing changes"),
        ("{{#code code/nope.rs}}", "cannot read code/nope.rs"),
        ("```rust\n{{#include nope.rs}}\n```", "cannot read"),
        ("{{#include ../../Cargo.toml:nope}}", "there is no anchor `nope`"),
    ] {
        assert_has(&try_expand(markdown).1.concat(), cause);
    }
}
