//! What all the binaries share: flags, exit statuses, `prune`, and what the book shows of them.

mod cuts;
#[path = "../common/ellipsis.rs"]
mod ellipsis;
mod flags;
mod profile;
mod prune;
mod python;
mod shown;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Ran {
    fn json(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn binary(name: &str) -> Command {
    let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
    let mut command = Command::new(Path::new(env!("CARGO_BIN_EXE_prune")).with_file_name(file));
    command.env("LANGUAGE", "en").env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

/// Runs a command line of plain words, such as `ladder-naive --json`.
fn run(line: &str, input: impl AsRef<[u8]>) -> Ran {
    let mut words = line.split(' ');
    feed(binary(words.next().unwrap()).args(words), input.as_ref())
}

fn feed(command: &mut Command, input: &[u8]) -> Ran {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A program that refuses its arguments never reads, so the write may fail.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap().replace("\r\n", "\n");
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}
