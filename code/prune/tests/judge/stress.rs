//! `prune stress`, on a knapsack whose bound forgets the item in hand.

use crate::{Desk, line_of, program, text};

fn desk(files: &[&str]) -> Desk {
    let desk = Desk::new();
    files.iter().for_each(|name| desk.write(name, program(name)));
    desk
}

#[test]
fn a_marked_cut_is_blamed_on_the_shortest_input_of_any_generator() {
    let desk = desk(&["knapsack.rs", "knapsack_gen.rs"]);
    let args = ["stress", "knapsack.rs", "--gen", "knapsack_gen.rs", "--runs", "200"];
    let result = desk.json("WA", &args);
    let failure = &result["failure"];
    assert!(result["runs"] == 200 && result["cuts"][0]["fired"].as_u64() > Some(0), "{result}");
    assert_eq!(result["blame"][0]["text"], "value + hope < *best");
    assert_eq!(text(&failure["input"]).lines().count(), 3, "{failure}");
    assert_ne!(failure["expected"], failure["output"]);
    assert_eq!(desk.read(text(&failure["saved"])), failure["input"]);
}

#[test]
fn with_nothing_to_compare_it_says_what_to_add() {
    let desk = desk(&["knapsack_gen.rs"]);
    desk.write("plain.rs", "fn main() {}");
    desk.write("stray.rs", "fn main() {\n    println!(); // cut\n}");
    desk.refuses(&["stress", "plain.rs", "--gen", "knapsack_gen.rs"], "`// cut`), or give a brute");
    desk.refuses(&["stress", "stray.rs", "--gen", "knapsack_gen.rs"], "Line 2 is marked as a cut");
}

const PYTHON: [&str; 4] = ["stress", "knapsack.py", "--gen", "knapsack_gen.py"];

#[test]
#[ignore = "needs python3"]
fn a_python_generator_is_seeded_and_its_draws_are_shrunk() {
    let desk = desk(&["knapsack.py"]);
    desk.write("knapsack_gen.py", program("knapsack_gen.py").replace("n = ", "n = 6 + "));
    let large = desk.json("WA", &[&PYTHON[..], &["--runs", "20"]].concat());
    assert_eq!(text(&large["failure"]["input"]).lines().count(), 8, "it prints no fewer: {large}");

    desk.write("knapsack_gen.py", program("knapsack_gen.py"));
    for seed in ["1", "100", "200"] {
        let args = [&PYTHON[..], &["--runs", "20", "--seed", seed]].concat();
        let result = desk.json("WA", &args);
        assert_eq!(result["failure"]["input"], "2 1\n1 1\n1 2\n");
        assert_eq!(result["blame"][0]["line"], line_of(&program("knapsack.py"), "# cut"));
    }
}

#[test]
#[ignore = "needs python3"]
fn two_wrong_cuts_that_hide_each_other_are_both_blamed() {
    let desk = desk(&["knapsack_gen.py"]);
    let twin = "value + sum(worth for _, worth in items[index + 1 :]) - best < 0";
    desk.write("knapsack.py", program("knapsack.py").replace("value < 0", twin));
    let result = desk.json("WA", &[&PYTHON[..], &["--runs", "20"]].concat());
    assert_eq!(result["blame"].as_array().unwrap().len(), 2, "{result}");
}

#[test]
#[ignore = "needs python3"]
fn a_failure_of_the_generator_or_the_slow_program_is_theirs() {
    let desk = desk(&["knapsack.py", "knapsack_gen.py"]);
    desk.write("crash.py", "1 / 0\n");
    desk.write("loop.py", "while True: pass\n");
    desk.write("typo.py", "print(\n");
    for (file, how) in [("crash.py", "crashed"), ("loop.py", "ran out of time")] {
        let words = format!("the generator failed on seed 1. It {how}");
        desk.refuses(&["stress", "knapsack.py", "--gen", file, "-t", "0.5"], &words);
        let args = [&PYTHON[..], &["--slow", file, "-t", "0.5"]].concat();
        desk.refuses(&args, "the slow program failed on the input of seed");
    }
    desk.refuses(&["stress", "knapsack.py", "--gen", "typo.py"], "the generator does not compile");
    assert!(!desk.path("counterexamples").exists());
    for (file, verdict) in [("crash.py", "RE"), ("loop.py", "TLE"), ("typo.py", "CE")] {
        let rivals =
            ["--gen", "knapsack_gen.py", "--slow", "knapsack.py", "--runs", "3", "-t", "0.5"];
        desk.json(verdict, &[&["stress", file], &rivals[..]].concat());
    }
}

#[test]
#[ignore = "needs python3, g++ and a JDK"]
fn outputs_of_any_length_are_compared_as_words_across_languages() {
    let desk = Desk::new();
    desk.write(
        "Gen.java",
        "public class Gen { public static void main(String[] a) { System.out.println(a[0]); } }",
    );
    desk.write("slow.py", "print(*range(100_000), int(input()) * 10**40)\n");
    let cpp = "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n);\n\
        for (int i = 0; i < 100000; i++) printf(\"%d\\r\\n\", i + (n > 1 && i == 50000));\n\
        printf(\"%d%040d\", n, 0); }";
    desk.write(
        "fast.cpp",
        cpp.replace("(n > 1 && i == 50000)", "WRONG")
            .replace("int main", "#define WRONG (n > 1 && i == 50000)\nint main"),
    );
    let args = ["stress", "fast.cpp", "--slow", "slow.py", "--gen", "Gen.java", "--runs"];
    desk.json("AC", &[&args[..], &["1"]].concat());
    let report = desk.report(&[&args[..], &["2"]].concat());
    assert!(report.contains("Word 50001 should be 50000, and is 50001."), "{report}");
}

#[test]
#[ignore = "needs python3 and a JDK"]
fn seeds_are_scattered_so_that_javas_first_draw_varies() {
    let desk = Desk::new();
    let body = "System.out.println(new java.util.Random(Integer.parseInt(a[0])).nextInt(8));";
    desk.write(
        "Gen.java",
        format!("class Gen {{ public static void main(String[] a) {{ {body} }} }}"),
    );
    desk.write("echo.py", "print(input())");
    let result = desk.json(
        "AC",
        &["stress", "echo.py", "--slow", "echo.py", "--gen", "Gen.java", "--runs", "100"],
    );
    assert!(
        result["distinct"] == 8 && text(&result["message"]).contains("repeats itself"),
        "{result}"
    );
}
