//! Each suite against mechanical mutants of right solutions. `code/python/mutation/mutate.py` does
//! the work and says how.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use pruning_checks::suite::{Case, Judged, cases, hunt};
use pruning_problems::{ProblemName, with_problem};
use serde_json::{Value, json};

/// The hunt for a board that tells a mutant from its original.
const HUNTED: usize = 5000;

fn suite_catches_every_mutant<P: Judged>() -> bool {
    let entry =
        |case: Case<P>| json!([case.input, case.solution.answer.to_string(), case.is_small()]);
    let hunts = std::env::var_os("PRUNING_HUNT").is_some();
    let hunted = hunt::<P>(99).take(if hunts { HUNTED } else { 0 }).filter(Case::is_small);
    // The traps catch most mutants, so they go first.
    let mut suite = cases::<P>();
    suite.sort_by_key(|case| !case.name.starts_with("trap"));
    let mirrors: Vec<_> = suite.iter().map(|case| P::mirrors(&case.board)).collect();
    let facing = |way: usize| {
        let mirror = |(case, mirrors): (&Case<P>, &Vec<P::Board>)| {
            json!([mirrors[way].to_string(), case.solution.answer.to_string(), case.is_small()])
        };
        suite.iter().zip(&mirrors).map(mirror).collect::<Value>()
    };
    let mut suites: Vec<Value> = (0..mirrors[0].len()).map(facing).collect();
    suites.insert(0, suite.into_iter().map(entry).collect());
    let job = json!({
        "suites": suites,
        "hunt": hunted.map(entry).collect::<Value>(),
    });
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../python/mutation");
    let mut command = Command::new("pypy3");
    command.arg(folder.join("mutate.py")).arg(folder.join(P::NAME)).stdin(Stdio::piped());
    let mut child = command.spawn().expect("pypy3 is on PATH");
    child.stdin.take().unwrap().write_all(job.to_string().as_bytes()).unwrap();
    child.wait().unwrap().success()
}

/// `PRUNING_PROBLEM=NAME` runs one problem alone.
#[test]
#[ignore = "needs pypy3"]
fn every_suite_catches_every_mutant() {
    let only = std::env::var("PRUNING_PROBLEM").ok().map(|name| ProblemName::find(&name).unwrap());
    let mut names = only.map_or(ProblemName::ALL.to_vec(), |name| vec![name]);
    names.retain(|&name| !with_problem!(name, P => suite_catches_every_mutant::<P>()));
    assert_eq!(names, []);
}
