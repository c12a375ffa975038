//! Doing many things side by side, and handing the results over in order.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use crate::{Halt, Host};

/// Gives each item and what `work` made of it to `each`, until that returns false. Work that is
/// under way then sees its flag set.
pub fn each<I: Sync, T: Send>(
    host: &dyn Host,
    items: &[I],
    work: impl Fn(&I, &AtomicBool) -> Result<T, Halt> + Sync,
    mut each: impl FnMut(&I, T) -> bool,
) -> Result<(), Halt> {
    let (next, cancel, work) = (&AtomicUsize::new(0), &AtomicBool::new(false), &work);
    let workers = host.workers().min(items.len());
    if workers <= 1 {
        for item in items {
            if !each(item, work(item, cancel)?) {
                break;
            }
        }
        return Ok(());
    }
    let (sender, finished) = mpsc::channel();
    thread::scope(|scope| {
        for sender in vec![sender; workers] {
            scope.spawn(move || {
                while !cancel.load(Ordering::Relaxed) {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some(item) = items.get(index) else { break };
                    sender.send((index, work(item, cancel))).ok();
                }
            });
        }
        let (mut early, mut done) = (BTreeMap::new(), 0);
        for (index, result) in finished {
            early.insert(index, result);
            while let Some(result) = early.remove(&done) {
                let goes_on = result.map(|result| each(&items[done], result));
                if !matches!(goes_on, Ok(true)) {
                    cancel.store(true, Ordering::Relaxed);
                    return goes_on.map(drop);
                }
                done += 1;
            }
        }
        Ok(())
    })
}

/// What `work` makes of every item.
pub fn map<I: Sync, T: Send>(
    host: &dyn Host,
    items: &[I],
    work: impl Fn(&I) -> Result<T, Halt> + Sync,
) -> Result<Vec<T>, Halt> {
    let mut results = Vec::new();
    let keep = |_: &I, result| {
        results.push(result);
        true
    };
    each(host, items, |item, _| work(item), keep)?;
    Ok(results)
}
