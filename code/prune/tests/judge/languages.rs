//! Python, C, C++ and Java, as students write them.

use serde_json::json;

use crate::setup::assert_is_setup;
use crate::{Desk, line_of, program, text};

/// The program in `programs/` is blamed for its `cut`, and for nothing else.
fn blamed(name: &str, saved_as: &str, cut: &str) {
    let (desk, source) = (Desk::new(), program(name));
    desk.write(saved_as, format!("\u{feff}{}", source.replace('\n', "\r\n")));
    let result = desk.json("WA", &["judge", "ladder", saved_as, "-t", "3"]);
    let (blame, line) = (&result["blame"], line_of(&source, "FAULT"));
    assert_eq!(blame, &json!([{ "line": line, "text": cut, "fix": blame[0]["fix"] }]));
    let old = source.lines().nth(line - 1).unwrap();
    let indent = |line: &str| line.len() - line.trim_start().len();
    assert!(
        text(&blame[0]["fix"]) != old && indent(text(&blame[0]["fix"])) == indent(old),
        "{blame}"
    );
}

#[test]
#[ignore = "needs python3"]
fn python_with_nested_functions_and_two_cuts_in_one_test() {
    blamed("ladder.py", "사다리 조작.py", "wrong > left + 1");
}

#[test]
#[ignore = "needs gcc"]
fn c_with_a_cut_that_guards_the_call() {
    blamed("ladder.c", "my ladder.c", "class <= left + 1");
}

#[test]
#[ignore = "needs g++"]
fn cpp_with_macros_and_a_guarded_freopen() {
    blamed("ladder.cpp", "15684.cc", "odd_gaps() > left");
}

#[test]
#[ignore = "needs a JDK"]
fn java_with_a_package_and_hangul_names() {
    blamed("Ladder.java", "다른 이름.java", "oddGaps() > left");
}

#[test]
#[ignore = "needs python3, g++ and a JDK"]
fn a_compile_error_names_the_readers_file_and_line() {
    let desk = Desk::new();
    // The comment is in CP949.
    desk.write("mine.cpp", b"// \xbb\xe7\xb4\xd9\xb8\xae\nint main() { nothing(); }\n");
    desk.write("mine.java", "class A {\n    void a() { System.exit(nothing); }\n}\n");
    desk.write("old.java", b"class A { int \xbb\xe7\xb4\xd9\xb8\xae; }\n");
    desk.write("mine.py", "print(1)\nif nothing\n");
    for (file, words) in [
        ("mine.cpp", ["mine.cpp:2:", "nothing"]),
        ("mine.java", ["mine.java:2:", "System.exit(nothing)"]),
        ("old.java", ["old.java:1:", "Save it as UTF-8"]),
        ("mine.py", ["mine.py, line 2", "SyntaxError"]),
    ] {
        let result = desk.json("CE", &["judge", "ladder", file]);
        let message = text(&result["failure"]["message"]);
        assert!(words.iter().all(|word| message.contains(word)), "{message}");
    }
}

#[test]
#[ignore = "needs python3, g++ and a JDK"]
fn a_file_opened_in_place_of_standard_input_is_named() {
    let python =
        program("ladder.py").replace("\n\ninput", "\nsys.stdin = open('input.txt')\ninput");
    let java = program("Ladder.java")
        .replace("Scanner in", "System.setIn(new FileInputStream(\"input.txt\")); Scanner in");
    let cpp = program("ladder.cpp").replace("ONLINE_JUDGE", "NEVER");
    for (verdict, source, file, run) in [
        ("RE", &python, "a.py", &["a.py"][..]),
        ("WA", &python, "a.py", &["-c", "python3 a.py"]),
        ("RE", &java, "a.java", &["a.java"]),
        ("WA", &cpp, "a.cpp", &["a.cpp"]),
    ] {
        let desk = Desk::new();
        desk.write(file, source);
        desk.write("input.txt", "2 0 1\n");
        let result = desk.json(verdict, &[&["judge", "ladder"], run].concat());
        assert_is_setup(&desk, &result, "opens-file");
        assert_eq!(result["setup"]["line"], line_of(source, "input.txt"));
    }
}

#[test]
#[ignore = "needs python3 and a JDK"]
fn memory_is_limited_in_python_and_java() {
    let desk = Desk::new();
    desk.write("a.py", "input()\nseen = [0] * 30_000_000\nwhile True: pass\n");
    let body = "System.in.read(); System.out.println(new int[60_000_000].length);";
    desk.write(
        "a.java",
        format!("class A {{ public static void main(String[] a) throws Exception {{ {body} }} }}"),
    );
    for file in ["a.py", "a.java"] {
        desk.json("MLE", &["judge", "ladder", file, "--memory-limit", "100"]);
    }
}

#[test]
#[ignore = "needs python3 and pypy3"]
fn a_python_timeout_offers_pypy() {
    let desk = Desk::with_one_case();
    desk.write(
        "a.py",
        "import sys\ninput()\nprint(sys.implementation.name, file=sys.stderr)\nwhile True: pass\n",
    );
    let report = desk.report(&["judge", "one", "a.py", "-t", "0.3"]);
    assert!(report.contains(": cpython") && report.contains("--pypy"), "{report}");
    let report = desk.report(&["judge", "one", "a.py", "-t", "0.3", "--pypy"]);
    assert!(report.contains(": pypy") && !report.contains("--pypy"), "{report}");
}

#[test]
#[ignore = "needs python3"]
fn python_is_read_in_any_encoding_that_it_is_saved_in() {
    let desk = Desk::new();
    let source = "\u{feff}input()\nraise ValueError('사다리')\n";
    desk.write("wide.py", source.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let old = b"# coding: cp949\n# \xbb\xe7\xb4\xd9\xb8\xae\ninput()\nraise ValueError('\\uc0ac\\ub2e4\\ub9ac')\n";
    desk.write("old.py", old);
    for file in ["wide.py", "old.py"] {
        let result = desk.json("RE", &["judge", "ladder", file, "-t", "60"]);
        assert!(text(&result["failure"]["stderr"]).ends_with("ValueError: 사다리"), "{result}");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_timeout_is_sized_and_cured_whatever_its_limit() {
    let desk = Desk::new();
    let source = program("ladder.py").replace("wrong > 2 * left or wrong > left + 1", "left == 0");
    let source = source.replace(" and (row == 1 or not free(row - 1, gap))", "");
    desk.write("a.py", source.replace("search(row, left", "search(1, left"));
    desk.write("mine/1.in", "10 4 30\n1 1\n1 3\n1 5\n1 7\n");
    let result = desk.json("TLE", &["judge", "ladder", "a.py", "-d", "mine", "-t", "0.3"]);
    let cures = result["cures"].as_array().unwrap();
    assert!(
        cures.iter().any(|it| it["name"] == "start-after-last" && it["runs"].as_u64() > Some(20)),
        "{result:#}"
    );
    assert!(result["notes"].to_string().contains("misses the limit by a factor"), "{result:#}");
}

#[test]
#[ignore = "needs a JDK"]
fn java_that_works_in_a_thread_is_waited_for_and_starts_each_case_clean() {
    let desk = Desk::new();
    let source = "class Main {
        static int count;
        static void go(int all, int down, int left, int right) {
            if (down == all) count++;
            for (int open = all & ~(down | left | right), bit; open > 0; open -= bit) {
                bit = open & -open;
                go(all, down | bit, (left | bit) << 1, (right | bit) >> 1);
            }
        }
        public static void main(String[] args) {
            new Thread(null, () -> {
                go((1 << new java.util.Scanner(System.in).nextInt()) - 1, 0, 0, 0);
                System.out.println(count);
            }, \"deep\", 1 << 26).start();
        }
    }";
    desk.write("9663.java", source);
    desk.json("AC", &["judge", "queens", "9663.java"]);
}

/// A folder for `PATH` whose `name` is this script, and which has all else that the system has.
#[cfg(unix)]
fn path_with(desk: &Desk, name: &str, script: &str) -> String {
    use std::os::unix::fs::PermissionsExt;

    desk.write(&format!("bin/{name}"), format!("#!/bin/sh\n{script}\n"));
    let executable = std::fs::Permissions::from_mode(0o755);
    std::fs::set_permissions(desk.path("bin").join(name), executable).unwrap();
    format!("{}:{}", desk.path("bin").display(), std::env::var("PATH").unwrap())
}

#[cfg(unix)]
#[test]
#[ignore = "needs clang and libc++"]
fn other_compilers_take_what_gcc_12_does() {
    let desk = Desk::new();
    desk.write("one/1.in", "6\n");
    desk.write("one/1.out", "2\n");
    desk.write("a.cpp", "#include <bits/stdc++.h>\nint main() { int n; std::cin >> n; std::cout << std::__gcd(n, 4); }");
    desk.write("a.c", "main() { int n; scanf(\"%d\", &n); printf(\"%d\", n / 3); }");
    let msvc = r#"case "$*" in --version) echo x86_64-pc-windows-msvc; exit;; *-lm*) exit 1;; esac
        for word; do shift; case $word in -Wl,/*) ;; *) set -- "$@" "$word";; esac; done; exec clang "$@""#;
    for (file, name, script) in [
        ("a.cpp", "g++", r#"exec clang++ -stdlib=libc++ "$@""#),
        (
            "a.c",
            "gcc",
            r#"exec clang -Werror=implicit-function-declaration -Werror=implicit-int "$@""#,
        ),
        ("a.c", "gcc", msvc),
    ] {
        let output = desk
            .prune(&["judge", "one", file])
            .env("PATH", path_with(&desk, name, script))
            .output()
            .unwrap();
        assert!(output.status.success(), "{script}: {output:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_our_error_and_no_verdict() {
    let desk = Desk::new();
    desk.write("a.c", "int main() {}");
    let script = "[ $1 = --version ] || { echo 'error writing to a.s: No space left on device' >&2; exit 1; }";
    let output = desk
        .prune(&["judge", "ladder", "a.c"])
        .env("PATH", path_with(&desk, "gcc", script))
        .output()
        .unwrap();
    assert!(output.status.code() == Some(2) && output.stdout.is_empty(), "{output:?}");
}

#[test]
#[ignore = "needs python3"]
fn the_terminal_speaks_the_locales_language_and_hides_the_change() {
    let desk = Desk::new();
    desk.write("a.py", program("knapsack.py"));
    desk.write("gen.py", program("knapsack_gen.py"));
    let args = ["stress", "a.py", "--gen", "gen.py", "--runs", "20"];
    let report = |flags: &[&str]| {
        let output = desk.prune(&args).args(flags).env("LANGUAGE", "ko_KR").output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    let (korean, english) = (report(&[]), report(&["--lang", "en", "--fix"]));
    assert!(
        korean.starts_with("WA: 오답") && korean.contains("11번째 줄") && !korean.contains("@@"),
        "{korean}"
    );
    assert!(
        english.starts_with("WA: wrong") && english.contains("\n    -    if value + sum("),
        "{english}"
    );
}
