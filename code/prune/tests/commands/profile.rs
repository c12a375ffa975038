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
fn a_tree_never_replaces_an_input() {
    let ran = profile(Path::new("mine.py"), &["--tree", "board.in"], "");
    assert!(ran.status == 2 && ran.err.contains("must end in .svg"), "{}", ran.err);
}

#[test]
#[ignore = "needs python3"]
fn the_books_steps_have_the_rusts_node_counts() {
    let capped = report("code/python/ladder_depth_cap.py");
    assert_eq!((&capped["finished"], &capped["output"]), (&json!(true), &json!("2\n")));
    assert_eq!(function(&capped, "search")["calls"], 2129);
    assert!(hints(&capped).is_empty(), "a rule of the problem is no idle cut: {capped}");

    let looped = report("code/python/ladder_candidates.py");
    let search = function(&looped, "search");
    assert_eq!(search["calls"], search["distinct"]);
    let by_depth = search["by_depth"].as_array().unwrap().iter().map(|it| it.as_u64().unwrap());
    assert_eq!(search["calls"], by_depth.sum::<u64>());

    let file = root().join("code/python/ladder_best_so_far.py");
    let hopeless = profile(&file, &[], "4 3 3\n1 1\n2 2\n3 3\n");
    assert!(hopeless.out.contains("`placed >= best`, was tested"), "{}", hopeless.out);
    let stopped = profile(&file, &["--max-steps", "100"], "4 3 3\n1 1\n2 2\n3 3\n");
    assert!(!stopped.out.contains("never fired"), "{}", stopped.out);
}

#[test]
#[ignore = "needs python3"]
fn it_reports_at_the_budget_and_after_a_crash() {
    let endless = |call| {
        format!(
            "def g(n): pass\ndef f(n):\n    while True:\n        try: n and {call}(n - 1)\n        except: pass\nf(3)"
        )
    };
    for (call, flags, depths) in
        [("f", ["--max-steps", "500", "--json"], 4), ("g", ["--time-limit", "0.1", "--json"], 1)]
    {
        let ran = of_source(&endless(call), &flags);
        let report = ran.json().remove(0);
        assert_eq!((ran.status, &report["finished"]), (0, &json!(false)));
        assert_eq!(function(&report, "f")["by_depth"], json!(vec![1; depths]));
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
#[ignore = "needs python3"]
fn the_counts_that_stand_out_are_stated() {
    let student = |name| format!("code/site/browser/tests/students/{name}");
    assert!(hints(&report(&student("사다리 조작.py"))).contains(&"repeats"));
    assert_eq!(hints(&report(&student("copies.py"))), ["copies"]);
    let flat =
        profile(&root().join(student("flat.py")), &["--json"], "2 2\n1 2\n3 4\n").json().remove(0);
    assert_eq!((&flat["functions"], hints(&flat)), (&json!([]), vec!["loops"]));
    assert_eq!(flat["conditions"][0]["text"], "i + y >= n");

    // A state takes in the list that only a helper names, and a sum that is undone.
    let hidden = "path = []\ndef put(x): path.append(x)\ndef undo(): path.pop()\n\
        def f(n):\n    for x in range(3 * (n < 3)):\n        put(x); f(n + 1); undo()\nf(0)";
    let summed = "s = 0\ndef f(n):\n    global s\n    for x in range(3 * (n < 3)):\n        \
        s += x * 3**n; f(n + 1); s -= x * 3**n\nf(0)";
    for source in [hidden, summed] {
        assert_eq!(function(&of_source(source, &["--json"]).json()[0], "f")["distinct"], 40);
    }
}

/// Queens on 12 rows, which takes 856,189 calls. `FOUND` is what it does at a solution.
const QUEENS: [(&str, &str); 3] = [
    (
        "a.py",
        "count = 0\ndef go(down, left, right):\n    global count\n    if down == 4095:\n        FOUND\n    \
         for bit in (1 << at for at in range(12)):\n        if not bit & (down | left | right) and bit < 4096:\n            \
         go(down | bit, (left | bit) * 2, (right | bit) // 2)\ngo(0, 0, 0)\nprint(count)",
    ),
    (
        "a.cpp",
        "#include <cstdlib>\nint count; void go(int down, int left, int right) { if (down == 4095) FOUND;\n\
         for (int bit = 1; bit < 4096; bit *= 2) if (!(bit & (down | left | right)) && bit < 4096)\n\
         go(down | bit, (left | bit) * 2, (right | bit) / 2); }\nint main() { go(0, 0, 0); }",
    ),
    (
        "A.java",
        "class A { static int count; static void exit(int it) { System.exit(it); }\n\
         static void go(int down, int left, int right) { if (down == 4095) FOUND;\n\
         for (int bit = 1; bit < 4096; bit *= 2) if ((bit & (down | left | right)) == 0 && bit < 4096)\n\
         go(down | bit, (left | bit) * 2, (right | bit) / 2); }\n\
         public static void main(String[] a) { go(0, 0, 0); } }",
    ),
];

#[test]
#[ignore = "needs python3, g++ and a JDK"]
fn a_search_that_is_stopped_is_sized_in_every_language() {
    let folder = tempfile::tempdir().unwrap();
    for (name, source) in QUEENS {
        let run = |found| {
            fs::write(folder.path().join(name), source.replace("FOUND", found)).unwrap();
            profile(&folder.path().join(name), &["--json", "--max-steps", "500"], "")
                .json()
                .remove(0)
        };
        let counted = run("count += 1");
        let estimate = &counted["estimate"];
        let ratio = estimate["calls"].as_f64().unwrap_or_else(|| panic!("{counted}")) / 856_189.0;
        assert!(
            (0.75..1.25).contains(&ratio) && estimate["at_most"] == false,
            "{name}: {estimate}"
        );
        assert_eq!(function(&counted, "go")["by_depth"][0], 1);
        assert!(counted["conditions"][1]["tested"].as_u64() > Some(0), "{counted}");
        if name != "a.py" {
            assert_eq!(run("exit(0)")["estimate"]["at_most"], true, "{name}");
        }
    }
}

#[test]
fn each_chapter_that_a_report_names_is_in_both_editions_under_that_title() {
    for lang in ["en", "ko"] {
        let words = fs::read_to_string(root().join(format!("code/judge/src/{lang}.txt"))).unwrap();
        let entries = pruning_search::words::entries(&words);
        let pages: Vec<_> = entries
            .filter_map(|(key, title)| Some((key.strip_prefix("chapter.")?, title)))
            .collect();
        assert!(!pages.is_empty());
        for (page, title) in pages {
            let chapter =
                fs::read_to_string(root().join(format!("book/{lang}/{page}.md"))).unwrap();
            assert_eq!(chapter.lines().next(), Some(&*format!("# {title}")));
        }
    }
}
