//! Python, C, C++ and Java, as students write them.

use serde_json::json;

use crate::setup::assert_is_setup;
use crate::{Desk, line_of, program, text};

/// The program in `programs/` is blamed for its `cut`, and for nothing else.
fn blamed(name: &str, saved_as: &str, cut: &str) {
    let (desk, source) = (Desk::new(), program(name));
    desk.write(saved_as, format!("\u{feff}{}", source.replace('\n', "\r\n")));
    let result = desk.json("WA", &["judge", "ladder", saved_as]);
    assert_eq!(result["blame"], json!([{ "line": line_of(&source, "FAULT"), "text": cut }]));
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
    let desk = Desk::new();
    desk.write("mended.c", program("ladder.c").replace("left + 1", "2 * left"));
    desk.json("AC", &["judge", "ladder", "mended.c"]);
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
    let desk = Desk::new();
    desk.write(
        "a.py",
        "import sys\ninput()\nprint(sys.implementation.name, file=sys.stderr)\nwhile True: pass\n",
    );
    let report = desk.report(&["judge", "ladder", "a.py", "-t", "0.5"]);
    assert!(report.contains("    cpython") && report.contains("--pypy"), "{report}");
    let report = desk.report(&["judge", "ladder", "a.py", "-t", "0.5", "--pypy"]);
    assert!(report.contains("    pypy") && !report.contains("--pypy"), "{report}");
}

#[test]
#[ignore = "needs python3"]
fn python_is_read_in_any_encoding_that_it_is_saved_in() {
    let desk = Desk::new();
    let source = "\u{feff}input()\nraise ValueError('사다리')\n";
    desk.write("wide.py", source.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    desk.write(
        "old.py",
        b"# coding: cp949\ninput()\nraise ValueError('\xbb\xe7\xb4\xd9\xb8\xae')\n",
    );
    for file in ["wide.py", "old.py"] {
        let result = desk.json("RE", &["judge", "ladder", file, "-t", "60"]);
        assert!(text(&result["failure"]["stderr"]).ends_with("ValueError: 사다리"), "{result}");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_python_timeout_is_profiled_whatever_its_limit() {
    let desk = Desk::new();
    let source = program("ladder.py").replace("wrong > 2 * left or wrong > left + 1", "left == 0");
    let source = source.replace(" and (row == 1 or not free(row - 1, gap))", "");
    desk.write("a.py", source.replace("search(row, left", "search(1, left"));
    desk.write("mine/1.in", "10 4 30\n1 1\n1 3\n1 5\n1 7\n");
    let result = desk.json("TLE", &["judge", "ladder", "a.py", "-d", "mine", "-t", "0.3"]);
    assert_eq!(result["hints"][0]["name"], "every-order", "{result:#}");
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
