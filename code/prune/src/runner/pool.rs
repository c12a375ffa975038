//! Running many inputs side by side, and handing the runs over in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use pruning_checks::judge::{End, Halt, How, Run};

/// Each large case may take all the memory that it is allowed.
const MOST_LARGE: usize = 4;

/// Runs one input, and may give up once the flag is set.
type Job<'a> = dyn Fn(&str, &AtomicBool) -> Result<Run, Halt> + Sync + 'a;

pub fn run(
    how: How,
    mut inputs: &[&str],
    each: &mut dyn FnMut(Run) -> bool,
    job: &Job,
) -> Result<(), Halt> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let workers = if how.small { cores } else { cores.min(MOST_LARGE) };
    while !inputs.is_empty() {
        if workers > 1 && inputs.len() > 1 {
            let mut goes_on = true;
            // Two threads of one core slow each other down, so a timeout in company is tried alone.
            let done = side_by_side(workers, inputs, job, &mut |run| {
                let is_fair = how.small || run.end != End::OutOfTime;
                goes_on = !is_fair || each(run);
                is_fair && goes_on
            })?;
            inputs = if goes_on { &inputs[done..] } else { &[] };
        }
        if let Some((input, rest)) = inputs.split_first() {
            inputs = if each(job(input, &AtomicBool::new(false))?) { rest } else { &[] };
        }
    }
    Ok(())
}

/// Says how many runs `each` took before it returned false.
fn side_by_side(
    workers: usize,
    inputs: &[&str],
    job: &Job,
    each: &mut dyn FnMut(Run) -> bool,
) -> Result<usize, Halt> {
    let (next, cancel) = (&AtomicUsize::new(0), &AtomicBool::new(false));
    let (sender, finished) = mpsc::channel();
    thread::scope(|scope| {
        for sender in vec![sender; workers.min(inputs.len())] {
            scope.spawn(move || {
                while !cancel.load(Ordering::Relaxed) {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some(input) = inputs.get(index) else { break };
                    sender.send((index, job(input, cancel))).ok();
                }
            });
        }
        let (mut early, mut done) = (BTreeMap::new(), 0);
        for (index, run) in finished {
            early.insert(index, run);
            while let Some(run) = early.remove(&done) {
                let taken = run.map(&mut *each);
                if !matches!(taken, Ok(true)) {
                    cancel.store(true, Ordering::Relaxed);
                    return taken.map(|_| done);
                }
                done += 1;
            }
        }
        Ok(done)
    })
}
