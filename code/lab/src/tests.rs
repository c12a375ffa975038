use pruning_problems::ladder::Ladders;
use pruning_problems::tetromino::Tetrominoes;
use pruning_search::words::Lang;
use pruning_search::{Options, Problem, Rule};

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

/// Makes each action in turn, as the browser does, and gives the board and the last view.
fn played(problem: &str, mode: &str, board: &str, actions: Value) -> (String, Value) {
    let (mut board, mut view) = (board.to_owned(), Value::Null);
    for action in actions.as_array().unwrap() {
        view = ask(&json!({
            "kind": "play", "problem": problem, "mode": mode, "board": board,
            "state": view["state"], "action": action,
        }));
        board = view["edited"].as_str().unwrap_or(&board).to_owned();
    }
    (board, view)
}

fn typed(field: &str, text: &str) -> Value {
    json!({ "field": field, "text": text })
}

#[test]
fn edits_keep_what_fits() {
    let edited = |problem, board, actions| played(problem, "edit", board, actions).0;
    assert_eq!(edited("ladder", "3 1 2/1 1", json!([{ "tap": [2, 2] }])), "3 2 2/1 1/2 2");
    assert_eq!(edited("ladder", "3 1 2/1 1", json!([{ "tap": [1, 1] }])), "3 0 2");
    let resize = |rows, across| json!([typed("across", across), typed("rows", rows)]);
    assert_eq!(edited("ladder", "3 2 2/1 1/2 2", resize("3", "2")), "2 1 3/1 1");
    let (grid, nine) = ("2 2/5 6/7 8", json!([{ "tap": [2, 1] }, typed("number", "9")]));
    assert_eq!(edited("tetromino", grid, nine), "2 2/5 6/9 8");
    assert_eq!(edited("tetromino", grid, resize("1", "4")), "1 4/5 6 1 1");
}

#[test]
fn shrinking_a_board_and_restoring_it_loses_nothing() {
    let actions =
        json!([typed("rows", "1"), { "tap": [1, 2] }, typed("rows", "2"), typed("rows", "3")]);
    assert_eq!(played("ladder", "edit", "3 2 3/2 1/3 2", actions).0, "3 3 3/1 2/2 1/3 2");
    let (grid, actions) = ("2 3/4 5 6/7 8 9", json!([typed("across", "2"), typed("across", "3")]));
    assert_eq!(played("tetromino", "edit", grid, actions).0, grid);
}

#[test]
fn a_refused_number_leaves_its_cell_as_it_was() {
    for last in ["2.5", "20000"] {
        let actions = json!([{ "tap": [1, 2] }, typed("number", "2"), typed("number", last)]);
        let (board, view) = played("tetromino", "edit", "2 2/5 6/7 8", actions);
        assert_eq!((board.as_str(), view["error"].is_string()), ("2 2/5 6/7 8", true));
    }
}

#[test]
fn only_the_best_solution_gets_the_tick() {
    let good = |problem, board, places: &[[u8; 2]]| {
        let taps = places.iter().map(|at| json!({ "tap": at })).collect();
        played(problem, "solve", board, taps).1["status"]["good"] == true
    };
    assert!(!good("tetromino", "1 5/1 2 3 4 5", &[[1, 1], [1, 2], [1, 3], [1, 4]]));
    assert!(good("tetromino", "1 5/1 2 3 4 5", &[[1, 5], [1, 2], [1, 3], [1, 4]]));
    assert!(!good("ladder", "2 1 4/1 1", &[[2, 1], [3, 1], [4, 1]]));
    assert!(good("ladder", "2 1 4/1 1", &[[3, 1]]));
}

/// The saving of every cut that `rule` makes, in order.
fn savings<P: Worked>(step: &str, board: &str, rule: Rule, without: &[&str]) -> Vec<u64> {
    let label = format!("({})", pruning_figures::rule_label::<P>(rule, Lang::En));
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
    fn check<P: Worked>(name: &str, board: &str, rule: Rule, others: &[Rule]) {
        let (step, parsed) =
            (P::Board::step(name).unwrap(), pruning_search::read_inline(board).unwrap());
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
    check::<Tetrominoes>("tetromino-bound", "3 4/3 1 4 1/9 2 6 5/5 8 9 7", Rule::Bound, &[]);
    check::<Tetrominoes>(
        "tetromino-tight-bound",
        "2 3/3 1 4/9 2 6",
        Rule::NoLarger,
        &[Rule::TightBound],
    );
    let unsolvable = "6 4 4/1 1/1 3/1 5/3 2";
    check::<Ladders>("ladder-depth-cap", "4 1 2/1 1", Rule::GivenRungs, &[Rule::Cap]);
    check::<Ladders>("ladder-deepening", unsolvable, Rule::Cap, &[Rule::GivenRungs]);
    check::<Ladders>("ladder-sliding", unsolvable, Rule::Slide, &[]);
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
    assert_eq!((&saved["nodes"], &saved["atLeast"]), (&json!(cut_savings::BUDGET), &json!(true)));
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

#[test]
fn watch_counts_the_cuts_that_stats_counts() {
    let request = |kind, at: u64| {
        let (step, board) = ("ladder-candidates", "5 4 6/1 1/2 2/3 1/4 2");
        ask(&json!({ "kind": kind, "problem": "ladder", "step": step, "board": board, "at": at }))
    };
    let run = request("run", 0);
    assert!(run["cuts"]["early-exit"].as_u64() > Some(0));
    let total: u64 = run["cuts"].as_object().unwrap().values().filter_map(Value::as_u64).sum();
    let last = request("frame", 0)["last"].as_u64().unwrap();
    for at in [last - 1, last] {
        assert_eq!(request("frame", at)["cuts"], total);
    }
}

#[test]
fn the_last_frame_rings_the_solution_or_nothing() {
    let ringed = |board: &str, at: u64| {
        let request = json!({ "kind": "frame", "problem": "ladder", "step": "ladder-naive", "board": board, "at": at });
        let frame = ask(&request);
        let node = frame["tree"].as_str().unwrap().split('<').find(|tag| tag.contains(" current"));
        (frame["kind"].clone(), node.map(String::from))
    };
    let found = (0..).map(|at| ringed("3 1 2/1 2", at)).find(|frame| frame.0 == "best").unwrap();
    assert!(found.1.is_some());
    assert_eq!(ringed("3 1 2/1 2", 1000), ("end".into(), found.1));
    assert_eq!(ringed("3 1 1/1 2", 1000).1, None);
}

#[test]
fn the_editor_refuses_in_its_own_words() {
    let ladder = |action| played("ladder", "edit", "3 1 2/1 1", json!([action])).1["error"].take();
    let grid =
        |action| played("tetromino", "edit", "2 2/5 6/7 8", json!([action])).1["error"].take();
    assert_eq!(ladder(typed("across", "33")), "A ladder has 2 to 32 lines, and 1 to 100 rows.");
    assert_eq!(
        ladder(json!({ "tap": [1, 2] })),
        "No rung fits there: it touches the one beside it."
    );
    assert_eq!(grid(typed("number", "10001")), "That number is above the limit of 10,000.");
    let no_room = "A grid needs room for a piece, and has at most 2,000 rows and columns.";
    assert_eq!(grid(typed("rows", "1")), no_room);
}
