//! Running a chapter's binary on many boards at once.

use std::collections::BTreeMap;
use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pruning_search::{Place, Solution};
use serde::Deserialize;

/// Several times what any sound step needs on the boards that it is given.
pub const MAX_NODES: u64 = 5_000_000;

/// The fields of `--json` that the proofs read.
#[derive(Deserialize)]
pub struct Line {
    answer: Option<i32>,
    witness: Vec<(usize, usize)>,
    pub cuts: BTreeMap<String, u64>,
}

impl Line {
    /// `None` if the search ran into the node limit.
    pub fn solution(&self) -> Option<Solution> {
        let witness: Vec<Place> = self.witness.iter().map(|&(r, c)| Place::new(r, c)).collect();
        self.answer.map(|answer| Solution::new(answer, &witness))
    }
}

pub struct Output {
    /// One for each case, up to the first that did not finish.
    pub lines: Vec<Line>,
    /// Why the program failed, if it did.
    pub trouble: Option<String>,
}

/// Runs the `binary`. The node limit ends a search that would never end; a loop that
/// visits no node is ended once the program has been silent for longer than `patience`.
pub fn run(binary: &str, flags: &[String], input: &[u8], patience: Duration) -> Output {
    let mut child = Command::new(binary)
        .args(["--json", "--time-limit", "0", "--max-nodes", &MAX_NODES.to_string()])
        .args(flags)
        .env("RUST_BACKTRACE", "0")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("the binary starts");
    let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, chunks) = mpsc::channel();
    let (mut printed, mut hung) = (Vec::new(), false);
    thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        scope.spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while let Ok(length @ 1..) = stdout.read(&mut chunk) {
                sender.send(chunk[..length].to_vec()).ok();
            }
        });
        loop {
            match chunks.recv_timeout(patience) {
                Ok(chunk) => printed.extend_from_slice(&chunk),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => {
                    hung = true;
                    child.kill().ok();
                }
            }
        }
    });

    let ended = child.wait_with_output().expect("the binary ends");
    let trouble = if hung {
        Some("it hangs, without visiting a node".to_owned())
    } else if ended.status.success() {
        None
    } else {
        let said = String::from_utf8_lossy(&ended.stderr);
        let said: Vec<&str> = said.lines().filter(|line| !line.starts_with("note:")).collect();
        Some(format!("it ends with {}:\n{}", ended.status, said.join("\n").trim()))
    };
    let printed = String::from_utf8_lossy(&printed);
    let lines = printed.lines().map_while(|line| serde_json::from_str(line).ok()).collect();
    Output { lines, trouble }
}
