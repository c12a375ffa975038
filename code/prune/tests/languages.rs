//! The programs in other languages: the judge accepts the right ones, and each wrong idea's Python
//! twin is wrong in the same way as its Rust.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use pruning_checks::suite::{Case, cases};
use pruning_problems::{Practice, ProblemName, WorkedName, with_problem};

fn code() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// A file's name starts with its problem's. The time limit leaves room for a busy machine.
fn assert_accepted(program: &Path) {
    let problem = program.file_stem().unwrap().to_str().unwrap().split('_').next().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let mut judge = Command::new(env!("CARGO_BIN_EXE_prune"));
    judge.args(["judge", problem]).arg(program).args(["--time-limit", "60"]);
    let judged = judge.current_dir(&folder).output().unwrap();
    let said = String::from_utf8_lossy(&[judged.stdout, judged.stderr].concat()).into_owned();
    assert!(judged.status.success(), "{}\n{said}", program.display());
}

fn assert_all_accepted(language: &str) {
    for step in ["ladder_candidates", "ladder_sliding", "tetromino_bound"] {
        assert_accepted(&code().join(format!("{language}/{step}.{language}")));
    }
}

#[test]
#[ignore = "needs a JDK"]
fn the_java_programs_are_accepted() {
    assert_all_accepted("java");
}

#[test]
#[ignore = "needs g++"]
fn the_cpp_programs_are_accepted() {
    assert_all_accepted("cpp");
}

#[test]
#[ignore = "needs python3"]
fn the_model_answers_are_accepted() {
    let practice = ProblemName::ALL.iter().filter(|name| WorkedName::find(name.name()).is_none());
    practice.for_each(|name| assert_accepted(&code().join(format!("python/{}.py", name.name()))));
}

fn twins_agree<P: Practice>() {
    for idea in P::WRONG {
        let small: Vec<_> = cases::<P>().into_iter().filter(Case::is_small).collect();
        let input = tempfile::NamedTempFile::new().unwrap();
        fs::write(&input, small.iter().map(|case| &*case.input).collect::<String>()).unwrap();
        let file = format!("python/{}.py", idea.name.replace("wrong-", "wrong/").replace('-', "_"));
        let mut python = Command::new("python3");
        python.arg("-B").arg(code().join(file)).stdin(input.reopen().unwrap());
        let ran = python.output().unwrap();
        assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stderr));
        let printed = String::from_utf8(ran.stdout).unwrap();
        let printed: Vec<i32> = printed.lines().map(|line| line.parse().unwrap()).collect();
        let rust: Vec<_> = small.iter().map(|case| idea.solve(&case.board).answer).collect();
        assert_eq!(printed, rust, "{}", idea.name);
    }
}

#[test]
#[ignore = "needs python3"]
fn each_wrong_idea_has_a_python_twin_that_gives_its_answers() {
    for &problem in ProblemName::ALL {
        with_problem!(problem, P => twins_agree::<P>());
    }
}
