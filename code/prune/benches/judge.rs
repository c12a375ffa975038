//! `prune judge` against `oj test`, on the same cases and the same command, in turns.
//!
//! `PRUNING_OJ_PYTHON` names a Python that has online-judge-tools; the default is `python3`.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use pruning_checks::suite;
use pruning_problems::ladder::Ladders;

const TURNS: usize = 3;

/// The oj command, less its check for updates, which would use the network.
const OJ: &str = "from onlinejudge_command import main, update_checking
update_checking.run = lambda: True
main.main()";

fn main() {
    let desk = tempfile::tempdir().unwrap();
    let cases = suite::cases::<Ladders>();
    for (number, case) in cases.iter().enumerate() {
        let file = |extension| desk.path().join(format!("{number:04}.{extension}"));
        fs::write(file("in"), &case.input).unwrap();
        fs::write(file("out"), format!("{}\n", case.solution.answer)).unwrap();
    }
    let python = std::env::var("PRUNING_OJ_PYTHON").unwrap_or("python3".to_owned());
    let mine = Path::new(env!("CARGO_MANIFEST_DIR")).join("../python/judge/mine4.py");
    let cores = std::thread::available_parallelism().unwrap();
    println!("{} cases on {cores} cores, the median of {TURNS} turns", cases.len());

    for (name, command) in [
        (
            "ladder-cycles",
            format!(
                "'{}'",
                Path::new(env!("CARGO_BIN_EXE_prune")).with_file_name("ladder-cycles").display()
            ),
        ),
        ("mine4.py", format!("'{python}' '{}'", mine.display())),
    ] {
        let seconds = |program: &str, words: &[&str]| {
            let mut judge = Command::new(program);
            judge.args(words).args(["-c", &command, "-t", "60"]).current_dir(&desk);
            let started = Instant::now();
            let status = judge.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap();
            assert!(status.success(), "{judge:?} did not accept it");
            started.elapsed().as_secs_f64()
        };
        let mut turns = [(); TURNS].map(|()| {
            let ours = seconds(env!("CARGO_BIN_EXE_prune"), &["judge", "ladder"]);
            (ours, seconds(&python, &["-c", OJ, "test", "-d", "."]))
        });
        turns.sort_by(|one, other| (one.0 / one.1).total_cmp(&(other.0 / other.1)));
        let (ours, theirs) = turns[TURNS / 2];
        println!("{name}: prune judge {ours:.2} s ÷ oj test {theirs:.2} s = {:.2}", ours / theirs);
    }
}
