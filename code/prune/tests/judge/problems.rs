//! A problem that is a folder.

use crate::{Desk, text};

const SUM: &str = "input()\nprint(sum(map(int, input().split())))\n";
const SKIPS_SEVENS: &str =
    "input()\nprint(sum(int(it) for it in input().replace('7', '0').split()))\n";
const GENERATOR: &str = "import random, sys\nrandom.seed(int(sys.argv[1]))\nn = random.randint(4, 9)\n\
    print(n)\nprint(*(random.randint(1, 9) for _ in range(n)))\n";

fn desk(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::new();
    desk.write("right.py", SUM);
    desk.write("wrong.py", SKIPS_SEVENS);
    std::fs::create_dir(desk.path("sum")).unwrap();
    files.iter().for_each(|(name, text)| desk.write(&format!("sum/{name}"), text));
    desk
}

#[test]
#[ignore = "needs python3"]
fn two_python_files_are_a_problem_and_their_draws_are_shrunk() {
    let desk = desk(&[("correct.py", SUM), ("generator.py", GENERATOR)]);
    assert!(desk.json("AC", &["judge", "sum", "right.py"])["cases"].as_u64() > Some(90));
    let failure = &desk.json("WA", &["judge", "sum", "wrong.py"])["failure"];
    let mut numbers: Vec<_> = text(&failure["input"]).split_whitespace().collect();
    numbers.sort();
    assert_eq!((numbers, &failure["answer"]), (vec!["1", "1", "1", "4", "7"], &10.into()));
}

#[test]
#[ignore = "needs python3"]
fn a_validator_lets_any_input_be_shrunk_and_keeps_it_legal() {
    let validator = "n = int(input())\nall = list(map(int, input().split()))\nassert len(all) == n >= 2 and min(all) >= 3\n";
    let desk = desk(&[
        ("correct.py", SUM),
        ("validator.py", validator),
        ("testcase_1.txt", "6\r\n9 8 7 6 5 9 "),
    ]);
    let input = &desk.json("WA", &["judge", "sum", "wrong.py"])["failure"]["input"];
    assert!(["2\n7 3\n", "2\n3 7\n"].contains(&text(input)), "{input}");
}

#[test]
#[ignore = "needs python3"]
fn samples_alone_work_and_a_pass_says_how_few_they_are() {
    for (input, answer) in [
        ("test/sample-1.in", "test/sample-1.out"),
        ("input1.txt", "output1.txt"),
        ("a.in.txt", "a.out.txt"),
    ] {
        let desk = desk(&[(input, "2\n7 1\n"), (answer, "8\n"), ("notes.txt", "Sums.")]);
        assert!(desk.report(&["judge", "sum", "right.py"]).contains("rests on few cases: only 1"));
        desk.json("WA", &["judge", "sum", "wrong.py"]);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_checker_or_an_error_decides_in_a_folder_and_in_stress() {
    let checker = "import sys\ngiven, right = (float(open(it).read()) for it in sys.argv[2:4])\n\
        open(sys.argv[4], 'w').write('too far')\nsys.exit(abs(given - right) > 0.01)\n";
    let desk = desk(&[("correct.py", SUM), ("1.in", "2\n7 1\n")]);
    desk.write("near.py", SUM.replace("print(", "print(0.001 + "));
    desk.write("check.py", checker);
    desk.write("gen.py", GENERATOR);
    let stress = ["stress", "near.py", "--gen", "gen.py", "--slow", "right.py", "--runs", "3"];
    for command in [&["judge", "sum", "near.py"][..], &stress] {
        for (verdict, flags) in [
            ("WA", ["--error", "1e-6"]),
            ("AC", ["--error", "1e-2"]),
            ("AC", ["--checker", "check.py"]),
        ] {
            desk.json(verdict, &[command, &flags].concat());
        }
    }
    desk.write("sum/checker.py", checker);
    desk.json("AC", &["judge", "sum", "near.py"]);
    assert!(text(&desk.json("WA", &["judge", "sum", "wrong.py"])["message"]).contains("too far"));
}

#[test]
#[ignore = "needs python3"]
fn an_empty_last_line_reaches_the_program_and_no_last_space_reaches_the_checker() {
    let checker = "import sys\nsys.exit([open(it).read() for it in sys.argv[2:4]] != ['0', '0'])\n";
    let files = [("1.in", "0\n\n"), ("1.out", "0 \r\n\r\n"), ("checker.py", checker)];
    desk(&files).json("AC", &["judge", "sum", "right.py"]);
}

#[test]
#[ignore = "needs python3 and g++"]
fn the_problems_faults_are_never_the_students() {
    let (case, correct) = (("1.in", "2\n7 1\n"), ("correct.py", SUM));
    for (files, words) in [
        (&[][..], "it holds no problem"),
        (&[correct], "but no inputs"),
        (&[case], "but no answers"),
        (&[case, ("correct.py", "print(")], "correct.py does not compile"),
        (&[case, ("correct.py", "1 / 0")], "correct.py failed on 1.in"),
        (
            &[case, correct, ("correct_2.py", SKIPS_SEVENS)],
            "correct.py and correct_2.py disagree on 1.in",
        ),
        (&[case, correct, ("1.out", "9")], "the stored answer and correct.py disagree"),
        (&[correct, ("generator.py", "exit(3)")], "generator.py failed on seed 1"),
        (&[correct, ("generator.cpp", "#include \"testlib.h\"")], "needs testlib.h. Get it from"),
        (&[case, correct, ("validator.py", "exit(3)")], "the validator refuses 1.in"),
        (&[case, correct, ("checker.py", "exit(3)")], "checker.py failed on 1.in"),
        (&[case, correct, ("checker.py", "1 / 0")], "checker.py failed on 1.in"),
        (
            &[case, correct, ("metadata.yaml", "title: Sum\ntimeLimitMs: soon")],
            "line 2: timeLimitMs",
        ),
    ] {
        desk(files).refuses(&["judge", "sum", "right.py"], words);
    }
}

#[test]
#[ignore = "needs python3"]
fn a_folder_is_checked_by_whether_its_rejected_programs_are_caught() {
    let desk =
        desk(&[("correct.py", SUM), ("1.in", "2\n6 1\n"), ("rejected_sevens.py", SKIPS_SEVENS)]);
    assert_eq!(desk.json("UNTESTED", &["judge", "sum"])["rejected"][0]["verdict"], "AC");
    desk.write("sum/singlegen_7.py", "print('1\\n7')");
    assert_eq!(desk.json("AC", &["judge", "sum"])["rejected"][0]["case"], "singlegen_7.py");
}

#[test]
#[ignore = "needs python3"]
fn the_limits_are_the_metadatas_with_the_languages_allowance() {
    let desk = desk(&[
        ("1.in", "1\n"),
        ("1.out", "1\n"),
        ("metadata.yaml", "timeLimitMs: 100\nmemoryLimitMb: 10\n"),
    ]);
    desk.write("large.py", "print(input(), end=' ' * len([0] * 9_000_000) * 0)");
    let report = desk.report(&["judge", "sum", "large.py"]);
    assert!(report.starts_with("MLE: over 52 MB"), "{report}");
    let mut plain = std::process::Command::new(env!("CARGO_BIN_EXE_prune"));
    let output = plain
        .args(["judge", "sum", "right.py", "--lang", "en"])
        .current_dir(&desk.0)
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("of the 2.3 s allowed"), "{output:?}");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs python3 and g++"]
fn testlib_is_found_in_a_parent_and_a_second_run_repeats_no_work() {
    // Each build of this prints another input, and each run of the reference another answer.
    let generator = "#include \"testlib.h\"\nint main() { puts(WORD __TIME__); }";
    let desk =
        desk(&[("generator.cpp", generator), ("correct.py", "import time\nprint(time.time_ns())")]);
    let header = |word| {
        desk.write(
            "third_party/testlib/testlib.h",
            format!("#include <cstdio>\n#define WORD \"{word} \""),
        )
    };
    desk.write("echo.py", "exec('print(input()); 1 / 0')");
    let failure = || desk.json("RE", &["judge", "sum", "echo.py"])["failure"].take();
    header("old");
    let first = failure();
    assert_eq!(failure(), first);
    header("new");
    assert!(text(&failure()["input"]).starts_with("new"));
}
