//! Numbers on a page come from running the code, or from the data file.

use pruning_search::words::Lang;
use pruning_site::directive::{Edition, expand};
use pruning_site::registry::DIRECTIVES;
use pruning_site::results::Results;
use serde_json::json;

use crate::project::{assert_has, root};

const BOARD: &str = "\"5 4 6/1 1/2 2/3 1/4 2\"";

fn show(lang: Lang, markdown: &str) -> Result<String, String> {
    let counts = json!({ "answer": -1, "nodes": 7_654_321, "checks": 5, "cuts": {} });
    let measured = json!({ "runs": {
        "rust ladder-naive on sparse": { "over_seconds": 3.0, "over_nodes": 9_000_000 },
        "rust ladder-depth-cap on sparse": { "seconds": 2.5, "counts": counts },
        "rust ladder-candidates on sparse": { "seconds": 0.0123, "counts": counts },
        "cpython ladder-candidates on sparse": { "seconds": 8.5 },
        "pypy ladder-candidates on sparse": { "seconds": 7.5 },
    }});
    let root = root();
    let results =
        Results { measured: serde_json::from_value(measured).unwrap(), ..Results::default() };
    let edition = Edition::new(&root, lang, &results);
    let (text, errors) = expand(&edition.page("page.md"), DIRECTIVES, markdown);
    let text = text.trim().replace('\u{a0}', " ");
    if errors.is_empty() { Ok(text) } else { Err(errors.concat()) }
}

fn english(directive: &str) -> Result<String, String> {
    show(Lang::En, &format!("{{{{#{}}}}}", directive.replace("BOARD", BOARD)))
}

/// A table's rows, with `|` between the cells.
fn rows(html: &str) -> Vec<String> {
    let text = |row: &str| {
        let row = row.replace("<td>", "|");
        row.split('<').map(|piece| piece.rsplit('>').next().unwrap()).collect()
    };
    html.split("<th scope=\"row\">")
        .skip(1)
        .map(|row| text(row.split("</tr>").next().unwrap()))
        .collect()
}

#[test]
fn inline_numbers() {
    for (directive, shown) in [
        ("count ladder-depth-cap BOARD nodes", "2,129"),
        ("count ladder-depth-cap BOARD answer cap=1", "-1"),
        ("count ladder-best-so-far BOARD nodes without=best-so-far", "2,129"),
        ("count ladder-best-so-far~best-so-far BOARD cuts:best-so-far", "0"),
        ("ratio ladder-depth-cap BOARD nodes to=ladder-best-so-far", "7.4"),
        ("ratio ladder-best-so-far BOARD nodes to=ladder-depth-cap", "0.14"),
        ("count ladder-depth-cap sparse:1 nodes", "7,654,321"),
        ("ratio ladder-depth-cap sparse time to=ladder-candidates", "200"),
        ("time ladder-candidates sparse", "12 ms"),
        ("time ladder-candidates sparse runtime=pypy", "7.5 s"),
        ("time ladder-naive sparse", "over 3 s"),
        ("time ladder-naive sparse full", "?"),
        ("count ladder-naive sparse nodes", "?"),
        ("ratio ladder-naive sparse time to=ladder-candidates", "?"),
        ("time ladder-sliding sparse", "?"),
    ] {
        assert_eq!(english(directive).as_deref(), Ok(shown), "{directive}");
    }
    assert_eq!(show(Lang::Ko, "{{#time ladder-naive sparse}}").unwrap(), "3초 초과");
}

#[test]
fn a_number_that_does_not_exist_is_a_mistake() {
    for (directive, cause) in [
        ("count ladder-depth-cap BOARD cuts:slide", "has no rule `slide`"),
        ("time ladder-naive sprase", "has no family `sprase`"),
        ("time ladder-naive \"3 1 2/1 9\"", "line 2"),
        ("time ladder-depth-cap sparse runtime=pypy without=cap", "take no `without=`"),
    ] {
        assert_has(&english(directive).unwrap_err(), cause);
    }
}

#[test]
fn a_table_judges_each_language_by_its_own_limit_and_makes_up_no_count() {
    let steps = "steps=ladder-naive,ladder-depth-cap,ladder-candidates boards=sparse";
    let html = english(&format!("table {steps} columns=nodes,time,verdict,cpython,pypy")).unwrap();
    let expected = [
        "naive|—|over 3 s|✗ too slow|?|?",
        "depth-cap|7,654,321|2.5 s|✗ too slow|?|?",
        "candidates|7,654,321|12 ms|✓ in time|8.5 s ✗|7.5 s ✓",
    ];
    assert_eq!(rows(&html), expected);
}

#[test]
fn the_table_of_rules_switches_each_off_in_turn() {
    let grid = "\"4 5/3 1 4 1 5/9 2 6 5 3/5 8 9 7 9/3 2 3 8 4\"";
    let html = english(&format!("rules tetromino-bound {grid} columns=answer,nodes")).unwrap();
    assert_eq!(rows(&html), ["none|33|271", "bound|33|548"]);
}

#[test]
fn a_chart_marks_a_stopped_run() {
    let chart =
        "chart steps=ladder-naive,ladder-candidates boards=sparse metric=time caption=Times";
    let html = english(chart).unwrap();
    assert_has(&html, "over 3 s");
    assert_has(&html, "12 ms");
}
