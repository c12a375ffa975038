//! What the judge says when its own time runs out, on a clock that the test keeps.

use std::cell::Cell;
use std::time::Duration;

use pruning_checks::judge::{Condition, End, Halt, Host, How, Program, Reading, Run, Trial, hold};
use pruning_checks::suite::{self, Judged};
use pruning_problems::ladder::Ladders;
use pruning_search::words::{Lang, Text};

/// A program that misses every answer of 2. Its first condition is its test for success, its last
/// is at fault, and the rest do nothing.
struct Fake {
    now: Cell<Duration>,
    each_run: Duration,
}

const CONDITIONS: usize = 40;

impl Host for Fake {
    fn now(&self) -> Duration {
        self.now.get()
    }

    fn progress(&self, _: Text) {}
}

impl Program for Fake {
    fn run(
        &self,
        how: How,
        inputs: &[&str],
        each: &mut dyn FnMut(Run) -> bool,
    ) -> Result<(), Halt> {
        inputs.iter().all(|input| {
            self.now.set(self.now.get() + self.each_run);
            let board = pruning_search::read(input.as_bytes()).unwrap().remove(0);
            let output = match (Ladders::reference(&board).answer, how.off) {
                (_, [0]) => 2,
                (2, off) if off != [CONDITIONS - 1] => -1,
                (right, _) => right,
            };
            let (output, errors) = (output.to_string(), String::new());
            each(Run { end: End::Finished, time: self.each_run, output, errors, read_input: true })
        });
        Ok(())
    }

    fn reading(&self) -> Result<Option<Reading>, Halt> {
        let condition = |line| Condition { line, text: "x".to_owned(), marked: false };
        let conditions = (1..=CONDITIONS).map(condition).collect();
        Ok(Some(Reading { conditions, ..Reading::default() }))
    }
}

fn trial(each_run: Duration) -> Trial<Ladders> {
    let (fake, cases) = (Fake { now: Cell::default(), each_run }, suite::cases());
    let total = cases.len() as u64;
    hold(&fake, &fake, cases, std::iter::empty(), total).unwrap()
}

#[test]
fn a_condition_that_mends_only_the_counterexample_is_not_blamed() {
    let trial = trial(Duration::ZERO);
    let blame = trial.failed.unwrap().blame.unwrap();
    assert_eq!(blame.blamed.iter().map(|it| it.condition.line).collect::<Vec<_>>(), [CONDITIONS]);
    assert!(trial.incomplete.is_none());
}

#[test]
fn running_out_of_time_is_never_passed_off_as_a_finding() {
    let trial = trial(Duration::from_secs(1));
    let incomplete = trial.incomplete.unwrap();
    assert!(incomplete.to_string().contains("hints are incomplete"));
    assert!(incomplete.say(Lang::Ko).contains("힌트"));
    let blame = trial.failed.unwrap().blame.unwrap();
    assert!(blame.texts()[0].to_string().starts_with("Time ran out"));
}
