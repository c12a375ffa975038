//! `prune profile`. The tests that run Python are ignored by default.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::{Ran, binary, feed, root};

const BOARD: &str = "5 4 6\n1 1\n2 2\n3 1\n4 2\n";

fn profile(file: &Path, flags: &[&str], input: &str) -> Ran {
    feed(binary("prune").arg("profile").arg(file).args(flags), input.as_bytes())
}

fn of_source(source: &str, flags: &[&str]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("내 풀이.py");
    fs::write(&file, source).unwrap();
    profile(&file, flags, "")
}

fn report(path: &str) -> Value {
    profile(&root().join(path), &["--json", "--time-limit", "600"], BOARD).json().remove(0)
}

fn hints(report: &Value) -> Vec<&str> {
    report["hints"].as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap()).collect()
}

fn function<'a>(report: &'a Value, name: &str) -> &'a Value {
    report["functions"].as_array().unwrap().iter().find(|it| it["name"] == name).unwrap()
}

#[test]
fn only_python_is_profiled_and_a_tree_never_replaces_an_input() {
    let ran = profile(Path::new("Main.java"), &[], "");
    assert!(ran.status == 2 && ran.err.contains("only a Python file"), "{}", ran.err);
    let ran = profile(Path::new("mine.py"), &["--tree", "board.in"], "");
    assert!(ran.status == 2 && ran.err.contains("must end in .svg"), "{}", ran.err);
}

#[test]
#[ignore = "needs python3"]
fn the_books_steps_have_the_rusts_node_counts_and_the_faults_that_the_next_step_cures() {
    let capped = report("code/python/ladder_depth_cap.py");
    assert_eq!((&capped["finished"], &capped["output"]), (&json!(true), &json!("2\n")));
    assert_eq!(function(&capped, "search")["calls"], 2129);
    assert_eq!(hints(&capped), ["rechecks", "idle-cut"]);

    let looped = report("code/python/ladder_candidates.py");
    let search = function(&looped, "search");
    assert_eq!(search["calls"], search["distinct"]);
    let by_depth = search["by_depth"].as_array().unwrap().iter().map(|it| it.as_u64().unwrap());
    assert_eq!(search["calls"], by_depth.sum::<u64>());
    assert!(!hints(&looped).iter().any(|it| ["rechecks", "every-order", "repeats"].contains(it)));

    let file = root().join("code/python/ladder_best_so_far.py");
    let hopeless = profile(&file, &[], "4 3 3\n1 1\n2 2\n3 3\n");
    assert!(hopeless.out.contains("`placed >= best`, was tested"), "{}", hopeless.out);
    assert!(hopeless.out.contains("The cut that did not help"));
}

#[test]
#[ignore = "needs python3"]
fn students_programs_get_the_finding_that_fits() {
    let student = |name| format!("code/lab/tests/students/{name}");
    assert_eq!(hints(&report(&student("사다리 조작.py"))), ["every-order"]);
    assert_eq!(hints(&report(&student("copies.py"))), ["copies", "late-cut"]);
    let flags = ["--problem", "ladder", "--max-steps", "20000", "--time-limit", "600"];
    let named = profile(&root().join(student("사다리 조작.py")), &flags, "");
    assert!(named.out.contains("different boards: you try each set of rungs in every order"));

    // An argument that tells the orders apart hides them, unless the problem is known.
    let source = fs::read_to_string(root().join(student("globals.py"))).unwrap();
    let source =
        source.replace("(cnt, x)", "(cnt, x, y=0)").replace("+ 1, i)", "+ 1, 0, (i * n + j))");
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("hidden.py");
    fs::write(&file, source).unwrap();
    let known = profile(&file, &["-", "--problem", "ladder", "--json"], BOARD).json().remove(0);
    assert_eq!(hints(&known)[0], "every-order");

    let flat = profile(&root().join(student("flat.py")), &["--json"], "2 2\n1 2\n3 4\n");
    let flat = flat.json().remove(0);
    assert_eq!((&flat["functions"], hints(&flat)), (&json!([]), vec!["loops"]));
    assert_eq!(flat["conditions"][0]["text"], "i + y >= n");
    assert!(flat["loops"].as_array().unwrap().iter().any(|it| it["turns"] == 4 * 15));
}

#[test]
#[ignore = "needs python3"]
fn repeats_are_named_only_where_they_are_waste() {
    let found = |source: &str| hints(&of_source(source, &["--json"]).json()[0]).join(" ");
    let plain = "def f(n):\n    if n < 2: return n\n    return f(n - 1) + f(n - 2)\nf(11)";
    assert_eq!(found(plain), "repeats");
    let remembered = "seen = {}\ndef f(n):\n    if n < 2: return n\n    if n not in seen:\n        \
        seen[n] = f(n - 1) + f(n - 2)\n    return seen[n]\nf(40)";
    assert_eq!(found(remembered), "");
    assert_eq!(found("def f(n):\n    if n: f(n - 1)\nf(900)"), "");
    assert_eq!(found("def f(n):\n    if n < 512: f(2 * n), f(2 * n + 1)\nf(1)"), "growth");
    // The search names neither the list that its helper changes, nor has the sum as an argument.
    let hidden = "path = []\ndef put(x): path.append(x)\ndef undo(): path.pop()\n\
        def f(n):\n    for x in range(3 * (n < 3)):\n        put(x); f(n + 1); undo()\nf(0)";
    assert_eq!(found(hidden), "");
    let summed = "s = 0\ndef f(n):\n    global s\n    for x in range(3 * (n < 3)):\n        \
        s += x * 3**n; f(n + 1); s -= x * 3**n\nf(0)";
    assert_eq!(found(summed), "");
}

#[test]
#[ignore = "needs python3"]
fn it_reports_at_the_budget_and_after_a_crash() {
    let endless =
        "def f(n):\n    while True:\n        try: n and f(n - 1)\n        except: pass\nf(3)";
    for flags in [["--max-steps", "500", "--json"], ["--time-limit", "0.1", "--json"]] {
        let ran = of_source(endless, &flags);
        let report = ran.json().remove(0);
        assert_eq!((ran.status, &report["finished"]), (0, &json!(false)));
        assert_eq!(function(&report, "f")["by_depth"], json!([1, 1, 1, 1]));
    }
    let ran = of_source("import sys\nsys.stdin = open('input.txt')", &[]);
    assert!(ran.status == 1 && ran.out.contains("crashed on line 2"), "{}", ran.out);
    let ran = of_source("if", &[]);
    assert!(ran.status == 1 && ran.out.contains("line 1: SyntaxError"), "{}", ran.out);
}

#[test]
#[ignore = "needs python3"]
fn the_tree_marks_cuts_and_accounts_for_every_call() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tree.svg");
    let tree = |depth: u32| {
        let source = format!(
            "def f(n, s):\n    if n > {depth}: return\n    f(n + 1, s); f(n + 1, s)\nf(1, '<\\0')"
        );
        assert_eq!(of_source(&source, &["--tree", path.to_str().unwrap()]).status, 0);
        fs::read_to_string(&path).unwrap()
    };
    let small = tree(2);
    assert_eq!(
        (small.matches("class=\"node\"").count(), small.matches("n &gt; 2").count()),
        (7, 4)
    );
    assert!(small.contains("1, &lt;") && !small.contains('\0'));
    let large = tree(12);
    let more = pruning_search::words::grouped(8191 - large.matches("class=\"node\"").count());
    assert!(large.contains(&format!("more nodes: {more}")));
}

#[test]
fn each_findings_chapter_is_in_both_editions_under_that_title() {
    for lang in ["en", "ko"] {
        let words = fs::read_to_string(root().join(format!("code/checks/src/profile/{lang}.txt")));
        let words = words.unwrap();
        let entries = || pruning_search::words::entries(&words);
        let pages: Vec<_> = entries().filter(|entry| entry.0.ends_with(".page")).collect();
        assert!(!pages.is_empty());
        for (key, page) in pages {
            let title =
                entries().find(|entry| entry.0 == key.replace(".page", ".title")).unwrap().1;
            let chapter =
                fs::read_to_string(root().join(format!("book/{lang}/{page}.md"))).unwrap();
            assert_eq!(chapter.lines().next(), Some(&*format!("# {title}")));
        }
    }
}
