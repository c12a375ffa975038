//! `prune mark`.

use crate::Desk;
use crate::sources::ladder;

const HANGS: &str = "fn main() { std::io::stdin().lines().count(); loop {} }";

#[test]
fn each_file_gets_its_row_whatever_the_others_do() {
    let desk = Desk::new();
    desk.write(
        "class/=1+1 \"a\",b.rs".replace('"', if cfg!(windows) { "'" } else { "\"" }).as_str(),
        "fn main( {",
    );
    desk.write("class/1반/\u{1100}\u{1175}\u{11b7}.rs", ladder("right"));
    desk.write("class/2반/이.rs", ladder("kept-start"));
    desk.write("class/2반/최.rs", ladder("kept-start"));
    desk.write("class/crash.rs", ladder("skip-loop"));
    desk.write("class/hang.rs", HANGS);
    desk.write("class/._hang.rs", "");
    desk.write("class/notes.txt", "");
    let args = ["mark", "ladder", "class", "--csv", "marks.csv", "-t", "0.5", "--unconfined"];
    let output = desk.prune(&args).output().unwrap();
    assert_eq!(output.status.code(), Some(1));

    let sheet = desk.read("marks.csv");
    let starts = [
        "\u{feff}file,verdict,passed,cases,seconds,hint,counterexample",
        "\"1반/김.rs\",\"AC\",",
        "\"2반/이.rs\",\"WA\",",
        "\"2반/최.rs\",\"WA\",",
        if cfg!(windows) {
            "\"'=1+1 'a',b.rs\",\"CE\",0,"
        } else {
            "\"'=1+1 \"\"a\"\",b.rs\",\"CE\",0,"
        },
        "\"crash.rs\",\"RE\",",
        "\"hang.rs\",\"TLE\",0,",
        "\"notes.txt\",\"not run\",0,",
    ];
    assert_eq!(sheet.split_terminator("\r\n").count(), starts.len(), "{sheet}");
    assert!(sheet.lines().zip(starts).all(|(row, start)| row.starts_with(start)), "{sheet}");

    let report = String::from_utf8(output.stdout).unwrap();
    let commonest = report.lines().skip_while(|line| !line.contains("commonest")).nth(1).unwrap();
    assert!(commonest.starts_with("    2  ") && commonest.ends_with("\"The traps\"."), "{report}");
    assert!(report.contains("1 of 7 accepted"), "{report}");
    assert!(String::from_utf8_lossy(&output.stderr).contains("[6/7] hang.rs"));
    assert!(!desk.path("counterexamples").exists());
}

#[test]
fn a_sheet_is_replaced_only_on_request_and_a_missing_compiler_costs_one_row() {
    let desk = Desk::new();
    desk.write("class/a.java", "");
    desk.write("marks.csv", "last week's");
    let args = ["mark", "ladder", "class", "--csv", "marks.csv", "--unconfined"];
    desk.refuses(&args, "--force");
    desk.refuses(
        &["mark", "ladder", "nowhere", "--unconfined", "--csv", "marks.csv", "--force"],
        "nowhere: ",
    );
    assert_eq!(desk.read("marks.csv"), "last week's");

    let output = desk.prune(&args).args(["--force", "--json"]).env("PATH", "").output().unwrap();
    let result: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(result["files"][0]["verdict"], "not run");
    assert!(desk.read("marks.csv").contains("javac was not found"));
}

#[cfg(unix)]
#[test]
fn an_interruption_keeps_the_finished_rows_and_leaves_no_temporary_files() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let desk = Desk::new();
    desk.write("class/a.rs", "fn main( {");
    desk.write("class/b.rs", HANGS);
    std::fs::create_dir(desk.path("tmp")).unwrap();
    let mut command =
        desk.prune(&["mark", "ladder", "class", "--csv", "marks.csv", "--unconfined"]);
    command.env("TMPDIR", desk.path("tmp")).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut marker = command.spawn().unwrap();
    let mut progress = BufReader::new(marker.stderr.take().unwrap()).lines();
    assert!(progress.any(|line| line.unwrap().starts_with("[2/2]")));
    while desk.path("tmp").read_dir().unwrap().count() == 0 {
        std::thread::yield_now();
    }
    let kill = format!("kill -INT {}", marker.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert_eq!(marker.wait().unwrap().code(), Some(130));
    assert!(desk.read("marks.csv").lines().last().unwrap().starts_with("\"a.rs\",\"CE\","));
    assert_eq!(desk.path("tmp").read_dir().unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
#[ignore = "needs python3 and a JDK"]
fn no_file_is_lost_and_each_submission_has_its_own_helpers_alone() {
    let desk = Desk::new();
    let double = "import copy\nprint(copy.copy(2) * int(input()))\n";
    let java = "class Main { public static void main(String[] a) { \
        System.out.println(Aid.twice(new java.util.Scanner(System.in).nextInt())); } }";
    let rows = [
        (".choi.py", double, "AC"),
        ("__kim__/a.py", double, "AC"),
        ("copy.py", "", "WA"),
        (
            "han/Aid.java",
            "class Aid { static int twice(int n) { return 2 * n; } }",
            "Part of han/Main.java",
        ),
        ("han/Main.java", java, "AC"),
        ("jo.ipynb", "", "A notebook"),
        ("jung.py.txt", double, "Rename it jung.py"),
        ("lee.py", double, "AC"),
        (
            "lim/Aid.java",
            "class Aid { static int twice(int n) { return -1; } }",
            "Part of lim/Main.java",
        ),
        ("lim/Main.java", java, "WA"),
        ("link.py", "", "A link"),
        ("oh.zip", "", "An archive"),
        ("park/main.py", "from util.sums import twice\nprint(twice(int(input())))\n", "AC"),
        ("park/util/sums.py", "def twice(n): return 2 * n\n", "Part of park/main.py"),
        ("park/venv", "", "A folder of tools"),
        ("seo.py", "import lee\n", "RE"),
        ("unit/bae.py", double, "AC"),
        ("unit/copy.py", "", "WA"),
        ("unit/do.py", "import bae\n", "AC"),
    ];
    for (name, text, _) in rows.iter().filter(|row| !["link.py", "park/venv"].contains(&row.0)) {
        desk.write(&format!("class/{name}"), text);
    }
    desk.write("class/park/venv/pyvenv.cfg", "");
    desk.write("class/park/venv/lib/six.py", "");
    std::os::unix::fs::symlink(desk.path("class/lee.py"), desk.path("class/link.py")).unwrap();
    desk.write("double/1.in", "21\n");
    desk.write("double/1.out", "42\n");

    let output = desk.prune(&["mark", "double", "class", "--json"]).output().unwrap();
    let result: serde_json::Value =
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    assert_eq!(result["files"].as_array().unwrap().len(), rows.len(), "{result:#}");
    for (row, (name, _, said)) in result["files"].as_array().unwrap().iter().zip(rows) {
        let is_so = row["verdict"] == said
            || row["verdict"] == "not run" && crate::text(&row["hint"]).contains(said);
        assert!(row["file"] == name && is_so, "{name}: {row}");
    }
}
