use pruning_search::{Cause, Options, Rule};

use super::*;

/// A clock that moves a millisecond each time it is read.
#[derive(Default)]
struct FakeHost {
    seconds: f64,
    reports: Vec<Value>,
}

impl Host for FakeHost {
    fn now(&mut self) -> f64 {
        self.seconds += 0.001;
        self.seconds
    }

    fn progress(&mut self, report: &Value) {
        self.reports.push(report.clone());
    }
}

fn send(request: &Value, file: &str, host: &mut FakeHost) -> Value {
    serde_json::from_str(&respond(format!("{request}\n{file}").as_bytes(), host)).unwrap()
}

fn ask(request: &Value) -> Value {
    let reply = send(request, "", &mut FakeHost::default());
    reply.get("value").unwrap_or_else(|| panic!("{request} gave {reply}")).clone()
}

fn slots(template: &str) -> std::collections::BTreeSet<&str> {
    template.split(['{', '}']).skip(1).step_by(2).collect()
}

#[test]
fn korean_errors_have_the_same_codes_and_slots() {
    let shape = |table: &'static [(&str, &str)]| -> Vec<_> {
        table.iter().map(|(code, template)| (*code, slots(template))).collect()
    };
    assert_eq!(shape(korean::CAUSES), shape(Cause::ENGLISH));
}

#[test]
fn every_family_is_described_in_korean() {
    let ladders = Ladder::FAMILIES.iter().map(|family| (Ladder::NAME, family.name));
    let grids = Grid::FAMILIES.iter().map(|family| (Grid::NAME, family.name));
    for (problem, name) in ladders.chain(grids) {
        assert!(korean::family(problem, name).is_some(), "{problem} {name}");
    }
}

#[test]
fn input_errors_name_the_line_in_both_languages() {
    let error = |lang| {
        let request = json!({ "kind": "read", "problem": "ladder", "lang": lang });
        send(&request, "3 2 2\n1 1\n1 2\n", &mut FakeHost::default())["error"].clone()
    };
    assert_eq!(error("en"), "line 3: the rung 1 2 touches the rung 1 1");
    assert_eq!(error("ko"), "3번째 줄: 1행 2번 틈의 가로선이 1번 틈의 가로선과 맞닿습니다");
}

#[test]
fn damaged_states_are_refused() {
    let good = json!({
        "kind": "validate", "problem": "ladder", "step": "ladder-sliding", "board": "random:7",
    });
    assert_eq!(ask(&good), Value::Null);
    for (field, value) in [
        ("step", json!("tetromino-dfs")),
        ("board", json!("random:x")),
        ("board", json!("nothing")),
        ("board", json!("")),
        ("board", json!("3 2 2/1 1")),
        ("without", json!(["bound"])),
        ("cap", json!(1_u64 << 32)),
    ] {
        let mut request = good.clone();
        request[field] = value;
        assert!(send(&request, "", &mut FakeHost::default())["error"].is_string(), "{request}");
    }
}

#[test]
fn a_run_reports_progress_and_ends_at_its_time_limit() {
    let request = json!({
        "kind": "run", "problem": "ladder", "step": "ladder-naive", "board": "sparse",
        "seconds": 0.12,
    });
    let mut host = FakeHost::default();
    let reply = &send(&request, "", &mut host)["value"];
    assert_eq!((&reply["finished"], &reply["answer"]), (&json!(false), &Value::Null));
    assert_eq!(host.reports.len(), 2);
    assert!(host.reports[1]["nodes"].as_u64() < reply["nodes"].as_u64());
}

#[test]
fn edits_keep_what_fits() {
    let edited = |problem, board, edit| {
        ask(&json!({ "kind": "play", "problem": problem, "board": board, "edit": edit }))["edited"]
            .clone()
    };
    assert_eq!(edited("ladder", "3 1 2/1 1", json!({ "at": [2, 2] })), "3 2 2/1 1/2 2");
    assert_eq!(edited("ladder", "3 1 2/1 1", json!({ "at": [1, 1] })), "3 0 2");
    assert_eq!(edited("ladder", "3 2 2/1 1/2 2", json!({ "resize": [3, 2] })), "2 1 3/1 1");
    let grid = "2 2/5 6/7 8";
    assert_eq!(edited("tetromino", grid, json!({ "at": [2, 1], "value": 9 })), "2 2/5 6/9 8");
    assert_eq!(edited("tetromino", grid, json!({ "resize": [1, 4] })), "1 4/5 6 1 1");
}

/// The saving of every cut that `rule` makes, in order.
fn savings<P: Puzzle>(step: &str, board: &str, rule: Rule, without: &[&str]) -> Vec<u64> {
    let label = format!("({})", pruning_figures::Lang::En.rule(rule));
    let at = |kind, at: &Value| {
        ask(&json!({
            "kind": kind, "problem": P::NAME, "step": step, "board": board, "without": without,
            "at": at, "totals": true,
        }))
    };
    let next_cut =
        |frame: &Value| frame["nextCut"].is_u64().then(|| at("frame", &frame["nextCut"]));
    std::iter::successors(Some(at("frame", &json!(0))), next_cut)
        .filter(|frame| frame["text"].as_str().unwrap().contains(&label))
        .map(|frame| at("saved", &frame["at"])["nodes"].as_u64().unwrap())
        .collect()
}

/// Where no cut changes the best answer, the savings add up to the difference.
#[test]
fn savings_add_up_to_the_nodes_without_the_rule() {
    fn check<P: Puzzle>(name: &str, board: &str, rule: Rule, others: &[Rule]) {
        let (step, parsed) = (P::step(name).unwrap(), pruning_search::read_inline(board).unwrap());
        let options = others.iter().copied().fold(Options::default(), Options::without);
        let with = step.run(&parsed, &options).counts.nodes;
        let without = step.run(&parsed, &options.without(rule)).counts.nodes;
        let others: Vec<_> = others.iter().map(|rule| rule.name()).collect();
        assert!(without > with, "{name}");
        assert_eq!(
            savings::<P>(name, board, rule, &others).iter().sum::<u64>(),
            without - with,
            "{name}"
        );
    }
    check::<Grid>("tetromino-bound", "3 4/3 1 4 1/9 2 6 5/5 8 9 7", Rule::Bound, &[]);
    check::<Grid>("tetromino-tight-bound", "2 3/3 1 4/9 2 6", Rule::NoLarger, &[Rule::TightBound]);
    let unsolvable = "6 4 4/1 1/1 3/1 5/3 2";
    check::<Ladder>("ladder-depth-cap", "4 1 2/1 1", Rule::GivenRungs, &[Rule::Cap]);
    check::<Ladder>("ladder-deepening", unsolvable, Rule::Cap, &[Rule::GivenRungs]);
    check::<Ladder>("ladder-sliding", unsolvable, Rule::Slide, &[]);
}

#[test]
fn a_saving_past_the_budget_is_a_lower_bound() {
    let mut request = json!({
        "kind": "frame", "problem": "ladder", "step": "ladder-combinations",
        "board": "6 4 12/1 1/1 3/1 5/3 2", "without": ["given-rungs", "best-so-far"],
    });
    request["at"] = ask(&request)["nextCut"].clone();
    request["kind"] = json!("saved");
    let saved = ask(&request);
    assert_eq!((&saved["nodes"], &saved["atLeast"]), (&json!(saved::BUDGET), &json!(true)));
}

#[test]
fn a_trace_with_a_readers_cut_shows_it_or_says_what_is_wrong() {
    let end = |step: &str, condition: &str| {
        let request = json!({
            "kind": "frame", "problem": "ladder", "board": "2 1 2/1 1", "at": 999,
            "step": step, "condition": condition,
        });
        send(&request, "", &mut FakeHost::default())
    };
    assert_eq!(end("ladder-deepening", " ")["value"]["answer"], 1);
    assert_eq!(end("ladder-deepening", "misplaced > left")["value"]["answer"], -1);
    for (step, condition, cause) in [
        ("ladder-deepening", "left >", "stops too soon"),
        ("ladder-deepening", "1 / left > 1", "divides by zero"),
        ("ladder-naive", "left > 1", "only to ladder-deepening"),
    ] {
        let reply = end(step, condition);
        assert!(reply["error"].as_str().is_some_and(|error| error.contains(cause)), "{reply}");
    }
}
