use pruning_problems::{WorkedName, with_worked};
use pruning_search::Subject;
use serde_json::json;

use crate::{binary, feed, run};

const ONE_RUNG: &str = "3 1 2\n1 1\n";
const TWO_NEEDED: &str = "5 4 6\n1 1\n2 2\n3 1\n4 2\n";
const SPARSE: &str = "10 4 30\n1 1\n1 3\n1 5\n1 7\n";

#[test]
fn every_step_has_a_binary_that_runs_its_example() {
    fn answers<P: Subject>() -> Vec<(&'static str, i32)> {
        P::STEPS.iter().map(|step| (step.name, step.solve(&step.example_board()).answer)).collect()
    }
    let steps = WorkedName::ALL.iter().flat_map(|&name| with_worked!(name, P => answers::<P>()));
    for (name, answer) in steps {
        let ran = run(&format!("{name} --example --json"), "");
        assert_eq!((ran.status, ran.err.as_str()), (0, ""), "{name}");
        assert_eq!(
            (&ran.json()[0]["step"], &ran.json()[0]["answer"]),
            (&json!(name), &json!(answer))
        );
    }
}

#[test]
fn standard_output_holds_only_answers() {
    let ran = run("ladder-candidates --stats", format!("{ONE_RUNG}{TWO_NEEDED}11 0 1\n"));
    assert_eq!((ran.status, ran.out.as_str()), (0, "1\n2\n0\n"));
    assert!(ran.err.contains("note: case 3 is outside the judge's ranges"), "{}", ran.err);
    assert!(ran.err.contains("nodes               892"), "{}", ran.err);
}

#[test]
fn json_keeps_its_released_fields() {
    let mut object = run("ladder-depth-cap --json", "2 1 2\n1 1\n").json().remove(0);
    assert!(object["seconds"].take().is_f64());
    let expected = json!({
        "step": "ladder-depth-cap", "finished": true, "answer": 1, "witness": [[2, 1]],
        "nodes": 4, "checks": 4, "cuts": {"cap": 0, "given-rungs": 0}, "seconds": null,
    });
    assert_eq!(object, expected);
}

#[test]
fn a_limit_stops_everything_so_that_answers_never_shift() {
    let input = format!("{ONE_RUNG}{SPARSE}{ONE_RUNG}");
    let ran = run("ladder-naive --max-nodes 5000", &input);
    assert_eq!((ran.status, ran.out.as_str()), (124, "1\n"));
    assert!(ran.err.contains("in case 2 of 3, after 5,000 nodes"), "{}", ran.err);

    let objects = run("ladder-naive --max-nodes 5000 --json", &input).json();
    assert_eq!(objects.len(), 2);
    assert_eq!((&objects[1]["finished"], &objects[1]["answer"]), (&json!(false), &json!(null)));

    // This search would take years, so any clock ends it.
    let ran = run("ladder-naive --time-limit 0.01", SPARSE);
    assert_eq!(ran.status, 124);
    assert!(ran.err.contains("the time limit of 0.01 s"), "{}", ran.err);
}

#[test]
fn a_search_that_needs_exactly_the_limit_finishes() {
    assert_eq!(run("ladder-best-so-far --max-nodes 289", TWO_NEEDED).status, 0);
    assert_eq!(run("ladder-best-so-far --max-nodes 288", TWO_NEEDED).status, 124);
    assert_eq!(run("ladder-best-so-far --max-nodes 0 --time-limit 0", TWO_NEEDED).status, 0);
}

#[test]
fn a_rule_switched_off_gives_the_step_before() {
    let object = &run("ladder-best-so-far --json --without best-so-far", TWO_NEEDED).json()[0];
    assert_eq!((&object["answer"], &object["nodes"]), (&json!(2), &json!(2129)));
}

#[test]
fn the_cap_moves() {
    assert_eq!(run("ladder-cycles --max-rungs 4", SPARSE).out, "4\n");
    assert_eq!(run("ladder-naive --max-rungs 0", ONE_RUNG).out, "-1\n");
}

#[test]
fn mistakes_exit_2_before_any_answer() {
    for (line, input, message) in [
        ("ladder-naive", "3 1 2\n1 1\n3 1 2\n9 1\n", "line 4: the rung is out of range"),
        ("ladder-naive no-such-file", "", "no-such-file"),
        ("ladder-sliding --without bound", ONE_RUNG, "Rules: cap,"),
        ("ladder-naive --time-limit NaN", ONE_RUNG, "expected seconds"),
        ("ladder-naive --example board.in", "", "cannot be used with"),
        ("ladder-naive --tree board.in", ONE_RUNG, "must end in .svg"),
        ("ladder-naive --tree tree.svg", "2 0 1\n2 0 1\n", "the input holds 2"),
        ("tetromino-dfs --example --max-rungs 2", "", "ladder only"),
    ] {
        let ran = run(line, input);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{line}");
        assert!(ran.err.contains(message), "{line}: {}", ran.err);
    }
}

#[test]
fn files_are_read_and_trees_written() {
    let folder = tempfile::tempdir().unwrap();
    let in_folder =
        |args: &[&str]| feed(binary("ladder-depth-cap").current_dir(&folder).args(args), b"");
    std::fs::write(folder.path().join("판 1.txt"), ONE_RUNG).unwrap();
    assert_eq!(in_folder(&["판 1.txt", "--tree", "tree.svg"]).out, "1\n");
    let picture = std::fs::read_to_string(folder.path().join("tree.svg")).unwrap();
    assert!(picture.contains("<svg") && picture.contains("2,1"), "{picture}");

    std::fs::File::create(folder.path().join("huge")).unwrap().set_len((64 << 20) + 1).unwrap();
    assert!(in_folder(&["huge"]).err.contains("larger than 64 MB"));
}

#[test]
fn a_tree_ends_where_the_time_limit_ended_the_search() {
    let folder = tempfile::tempdir().unwrap();
    let draw = |limit: &[&str]| {
        let mut naive = binary("ladder-naive");
        naive.current_dir(&folder).args(["--json", "--tree", "tree.svg"]).args(limit);
        let nodes = feed(&mut naive, SPARSE.as_bytes()).json()[0]["nodes"].to_string();
        (nodes, std::fs::read_to_string(folder.path().join("tree.svg")).unwrap())
    };
    let (nodes, picture) = draw(&["--time-limit", "0.000001"]);
    assert!(picture == draw(&["--max-nodes", &nodes]).1, "it is not the tree of {nodes} nodes");
}

#[test]
fn a_tree_never_replaces_its_own_input() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("board.svg"), ONE_RUNG).unwrap();
    let mut naive = binary("ladder-naive");
    let ran = feed(naive.current_dir(&folder).args(["board.svg", "--tree", "./board.svg"]), b"");
    assert_eq!(ran.status, 2, "{}", ran.err);
    assert_eq!(std::fs::read_to_string(folder.path().join("board.svg")).unwrap(), ONE_RUNG);
}

#[test]
fn a_pasted_answer_is_remarked_on_only_if_it_differs() {
    let agrees = run("ladder-cycles", "2 0 1\noutput\n0\n");
    assert_eq!((agrees.status, agrees.out.as_str(), agrees.err.as_str()), (0, "0\n", ""));
    let differs = run("ladder-cycles", "2 0 1\noutput\n3\n");
    assert_eq!((differs.status, differs.out.as_str()), (0, "0\n"));
    assert!(differs.err.contains('3'), "{}", differs.err);
}
