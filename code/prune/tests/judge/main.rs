//! `prune judge`, `stress` and `mark`, driven as a user drives them.
//!
//! The ignored tests are slow, or need Python, PyPy, Java or a C++ compiler.

#[expect(dead_code, reason = "listed here only so that it is formatted and linted")]
mod contestant;
mod corpus;
#[path = "../common/ellipsis.rs"]
mod ellipsis;
mod folder;
#[cfg(target_os = "linux")]
mod jail;
mod languages;
mod limits;
mod mark;
mod problems;
mod processes;
mod setup;
mod sources;
mod stress;
mod verdicts;
mod walk;

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

/// `contestant.rs`, compiled by the `rustc` that comes with cargo. Under Wine it is built beforehand.
static CONTESTANT: LazyLock<PathBuf> = LazyLock::new(|| {
    if let Some(built) = std::env::var_os("PRUNING_CONTESTANT") {
        return built.into();
    }
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let name = format!("contestant{}", std::env::consts::EXE_SUFFIX);
    // Built aside and then moved, in case another run of the tests is using it.
    let aside = TempDir::new_in(folder).unwrap();
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/judge/contestant.rs");
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "-Copt-level=1", "--out-dir"]).arg(aside.path()).arg(source);
    assert!(rustc.status().unwrap().success());
    std::fs::rename(aside.path().join(&name), folder.join(&name)).unwrap();
    folder.join(name)
});

fn contestant(arguments: &str) -> String {
    format!("\"{}\" {arguments}", CONTESTANT.display())
}

/// The command for a chapter's binary.
fn step(name: &str) -> String {
    let path = Path::new(env!("CARGO_BIN_EXE_prune")).with_file_name(name);
    format!("\"{}{}\"", path.display(), std::env::consts::EXE_SUFFIX)
}

/// An empty folder to work in, and an empty cache.
struct Desk(TempDir, TempDir);

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap(), TempDir::new().unwrap())
    }

    /// With the problem `one`, whose only case is a ladder that needs one rung.
    fn with_one_case() -> Self {
        let desk = Self::new();
        desk.write("one/1.in", "3 1 2\n1 1\n");
        desk.write("one/1.out", "1\n");
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The time limit is generous unless `args` set one, so that a busy machine fails no test.
    fn prune(&self, args: &[&str]) -> Command {
        let mut prune = Command::new(env!("CARGO_BIN_EXE_prune"));
        prune.current_dir(&self.0).args(args).env("RUST_BACKTRACE", "0");
        prune.env("XDG_CACHE_HOME", self.1.path()).env("LANGUAGE", "en");
        if cfg!(windows) {
            prune.args(["--lang", "en"]);
        }
        if args[0] != "profile" && !args.contains(&"-t") && !args.contains(&"--tle") {
            prune.args(["-t", "60"]);
        }
        prune
    }

    fn command(&self, problem: &str, command: &str, flags: &[&str]) -> Command {
        self.prune(&[&["judge", problem, "-c", command], flags].concat())
    }

    fn run(&self, problem: &str, command: &str, flags: &[&str]) -> Output {
        self.command(problem, command, flags).output().unwrap()
    }

    /// The JSON result, which must have this verdict and the exit status that goes with it.
    fn json(&self, verdict: &str, args: &[&str]) -> Value {
        let output = self.prune(args).arg("--json").output().unwrap();
        let result: Value = serde_json::from_slice(&output.stdout)
            .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)));
        assert_eq!(result["verdict"], verdict, "{args:?}: {result:#}");
        assert_eq!(output.status.code(), Some(i32::from(verdict != "AC")));
        result
    }

    fn expect(&self, verdict: &str, problem: &str, command: &str, flags: &[&str]) -> Value {
        self.json(verdict, &[&["judge", problem, "-c", command], flags].concat())
    }

    fn report(&self, args: &[&str]) -> String {
        String::from_utf8(self.prune(args).output().unwrap().stdout).unwrap()
    }

    fn refuses(&self, args: &[&str], words: &str) {
        let output = self.prune(args).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{said}");
        assert!(said.contains(words) && output.stdout.is_empty(), "{said}");
    }

    fn expect_usage_error(&self, command: &str, flags: &[&str], words: &str) {
        self.refuses(&[&["judge", "ladder", "-c", command], flags].concat(), words);
    }
}

/// The text of a file in `programs/`.
fn program(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/judge/programs");
    std::fs::read_to_string(folder.join(name)).unwrap()
}

/// The number of the first line that has `words`.
fn line_of(source: &str, words: &str) -> usize {
    1 + source.lines().position(|line| line.contains(words)).unwrap()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}
