//! The `exercise` directive, and the keys that are computed like it.

use pruning_problems::{WorkedName, with_worked};
use pruning_search::Subject;
use pruning_search::words::Lang;
use pruning_site::directive::expand;
use pruning_site::registry::DIRECTIVES;
use serde_json::Value;

use crate::project::{edition, expanded, root, try_expand};

fn exercise(arguments: &str) -> String {
    format!("{{{{#exercise {arguments}}}}}\nAsk.\n{{{{#answer}}}}\nTell.\n{{{{#end}}}}\n")
}

fn html(arguments: &str) -> String {
    expanded(&exercise(arguments))
}

fn data(html: &str) -> Value {
    let escaped = html.split("data-exercise=\"").nth(1).unwrap().split('"').next().unwrap();
    serde_json::from_str(&escaped.replace("&quot;", "\"")).unwrap()
}

fn assert_refused(markdown: &str, cause: &str) {
    let (_, errors) = try_expand(markdown);
    assert!(errors.len() == 1 && errors[0].contains(cause), "{markdown} gave {errors:?}");
}

#[test]
fn a_count_and_its_mix_ups_come_from_runs() {
    let arguments = r#"a count step=ladder-best-so-far board="5 4 6/1 1/2 2/3 1/4 2""#;
    let html = html(arguments);
    assert!(html.contains("gives **289** nodes") && html.contains("<svg"));
    let data = data(&html);
    assert_eq!(data["expected"], 289);
    let why = |value: i64| {
        let found = data["mixUps"].as_array().unwrap().iter().find(|each| each["value"] == value);
        found.unwrap()["why"].as_str().unwrap()
    };
    assert!(why(2129).contains("`best-so-far` off"));
    assert!(why(288).contains("first call"));
    let korean = edition(Lang::Ko);
    assert!(
        expand(&korean.page("page.md"), DIRECTIVES, &exercise(arguments))
            .0
            .contains("노드 **289**개")
    );
}

#[test]
fn the_checker_decides_what_is_safe() {
    let refuted = html(r#"a safe problem=ladder cut="odd_gaps > left""#);
    assert!(refuted.contains("**Unsafe.**") && refuted.contains("<svg"));
    assert!(data(&refuted)["counterexample"].is_string());
    assert!(refuted.contains("- `odd_gaps`") && !refuted.contains("- `cycles`"));

    let sound = html(r#"a safe problem=ladder cut="lines - cycles > left""#);
    assert!(sound.contains("**No counterexample** in these"));
    assert!(data(&sound)["counterexample"].is_null());
}

#[test]
fn an_unsafe_cut_draws_the_board_that_its_answer_explains() {
    let board = "4 4/9 1 9 9/1 1 1 1/1 1 1 1/1 1 1 1";
    let uphill = r#"a safe problem=tetromino cut="taken > 0 && value < first""#;
    let html = html(&format!(r#"{uphill} board="{board}""#));
    assert!(html.contains("the answer is 28, but with the cut the search gives 20"));
    assert_eq!(data(&html)["counterexample"], board);
    assert_refused(&exercise(&format!(r#"{uphill} board="1 4/2 1 1 2""#)), "judge's limits");
    let flat = board.replace('9', "1");
    assert_refused(&exercise(&format!(r#"{uphill} board="{flat}""#)), "no counterexample");
}

#[test]
fn a_key_is_computed() {
    let grid = r#"tetromino "4 4/3 6 2 1/7 6 7 4/1 4 2 1/2 1 3 8""#;
    for (directive, answer) in [
        (r#"verdict ladder "misplaced > left""#, "unsafe"),
        (r#"verdict ladder "misplaced > 2 * left""#, "safe"),
        (r#"value ladder "4 2 3/1 1/1 3" odd_gaps"#, "2"),
        (&format!(r#"value {grid} "sum + left * max" chosen="4 4/4 3""#), "27"),
    ] {
        assert_eq!(expanded(&format!("{{{{#{directive}}}}}")), answer);
    }
    assert_refused(&format!(r#"{{{{#value {grid} sum chosen="1 1/4 4"}}}}"#), "never comes");
    assert_refused(&format!("{{{{#value {grid} total}}}}"), "is not one of");
}

#[test]
fn a_target_is_the_work_on_the_authors_board() {
    let data = data(&html(r#"a worst step=ladder-depth-cap like="5 4 6/1 1/2 2/3 1/4 2""#));
    assert_eq!((&data["target"], &data["start"]), (&2129.into(), &"5 0 6".into()));
}

#[test]
fn an_exercise_that_cannot_be_fair_fails_the_build() {
    for (arguments, cause) in [
        (r#"a beat problem=ladder board=example like="odd_gaps > left""#, "is unsafe"),
        (r#"a beat problem=ladder board=example like="left > 9""#, "saves none"),
        (r#"a safe problem=ladder cut="left > lfet""#, "at character 8"),
        (r#"a worst step=ladder-depth-cap like="3 0 3""#, "already reaches"),
        (r#"a worst step=ladder-naive like="3 1 2/1 1" start="3 0 3""#, "differ in size"),
        ("a worst step=tetromino-dfs like=flat", "too large"),
        ("a count step=ladder-naive board=example metric=cuts:slide", "no rule `slide`"),
        ("a quiz", "no kind of exercise"),
        ("A<b open", "may hold only"),
    ] {
        assert_refused(&exercise(arguments), cause);
    }
    assert_refused(&exercise("a open").repeat(2), "another exercise has the ID `a`");
    assert_refused("{{#exercise a open}}\nAsk.\n{{#end}}", "needs one {{#answer}}");
}

/// A step's chapter is named after it: `ladder-depth-cap` has `ladder/depth-cap.md`.
#[test]
fn every_step_has_three_checked_exercises() {
    let book = root().join("book");
    let steps = |&name| with_worked!(name, P => Vec::from_iter(P::STEPS.iter().map(|it| it.name)));
    for step in WorkedName::ALL.iter().flat_map(steps) {
        for edition in ["en", "ko"] {
            let path = format!("{edition}/{}.md", step.replacen('-', "/", 1));
            let text = std::fs::read_to_string(book.join(&path)).unwrap();
            let openings = text.lines().filter_map(|line| line.strip_prefix("{{#exercise "));
            let kinds = openings.filter_map(|arguments| arguments.split([' ', '}']).nth(1));
            let checked = kinds.filter(|&kind| kind != "open").count();
            assert!(checked >= 3, "{path} has {checked} checked exercises");
        }
    }
}
