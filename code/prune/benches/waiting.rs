//! How long a reader waits, as ratios of times that are taken in turns.
//!
//! With `PRUNING_BASE` naming the `prune` of another revision, verdicts are timed against that too.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const PRUNE: &str = env!("CARGO_BIN_EXE_prune");

/// Long enough that starting Python does not count, and with nothing to cure.
const QUEENS: &str = "def go(down, left, right):
    free, count = ~(down | left | right) & 4095, down == 4095
    while free:
        bit = free & -free
        free, count = free - bit, count + go(down | bit, (left | bit) * 2, (right | bit) // 2)
    return count
print(go(0, 0, 0))";

/// The seconds until its first output, and until its end.
fn time(desk: &Path, program: &str, words: &[&str]) -> (f64, f64) {
    let mut command = Command::new(program);
    command.args(words).current_dir(desk).env("XDG_CACHE_HOME", desk.join("cache"));
    let started = Instant::now();
    let mut child =
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut output = child.stdout.take().unwrap();
    output.read_exact(&mut [0]).unwrap();
    let first = started.elapsed().as_secs_f64();
    output.read_to_end(&mut Vec::new()).and_then(|_| child.wait()).unwrap();
    (first, started.elapsed().as_secs_f64())
}

fn show(what: &str, ours: f64, theirs: f64) {
    println!("{what}: {ours:.2} s ÷ {theirs:.2} s = {:.2}", ours / theirs);
}

fn main() {
    let desk = tempfile::tempdir().unwrap();
    let (desk, python) = (desk.path(), Path::new(env!("CARGO_MANIFEST_DIR")).join("../python"));
    let file = |name: &str| python.join(name).display().to_string();

    fs::write(desk.join("queens.py"), QUEENS).unwrap();
    let counted = time(desk, PRUNE, &["profile", "queens.py", "-t", "600"]).0;
    show("a profile's counts ÷ the program", counted, time(desk, "python3", &["queens.py"]).1);

    // The same cases as stored files leave only the reader's own build and runs.
    let (folder, mine) = (file("team/problem"), file("team/team3.py"));
    let first = time(desk, PRUNE, &["judge", &folder, &mine]).1;
    let second = time(desk, PRUNE, &["judge", &folder, &mine]).1;
    let store = "import os, random, runpy, sys\nos.mkdir('stored')\nseed = 1\nfor case in range(100):\n \
        random.seed(seed); seed = (seed * 1103515245 + 12345) % 2**31\n \
        for name, end in ('generator', 'in'), ('correct', 'out'):\n  \
        sys.stdout = open(f'stored/{case}.{end}', 'w'); sys.stdin = open(f'stored/{case}.in')\n  \
        runpy.run_path(f'{sys.argv[1]}/{name}.py'); sys.stdout.close()\nos.write(1, b'done')";
    time(desk, "python3", &["-c", store, &folder]);
    let own = time(desk, PRUNE, &["judge", "stored", &mine]).1;
    show("a folder's first run ÷ the reader's own runs", first, own);
    show("its second run ÷ the same", second, own);

    let Ok(base) = std::env::var("PRUNING_BASE") else { return };
    for (verdict, name) in [("WA", "judge/mine1.py"), ("TLE", "ladder_best_so_far.py")] {
        let words = ["judge", "ladder", &file(name)];
        let ((first, whole), before) = (time(desk, PRUNE, &words), time(desk, &base, &words).1);
        show(&format!("{verdict}, to the verdict ÷ the base"), first, before);
        show(&format!("{verdict}, with its mend or cure ÷ the base"), whole, before);
    }
}
