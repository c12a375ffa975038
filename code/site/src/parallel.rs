//! Work on all cores.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Each core takes the next item whenever it is free. The results keep the items' order.
pub fn map<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let mut results = Vec::from_iter(items.iter().map(|_| None));
    let queue = Mutex::new(items.iter().zip(&mut results));
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            let jobs = std::iter::from_fn(|| lock(&queue).next());
            scope.spawn(|| jobs.for_each(|(item, result)| *result = Some(work(item))));
        }
    });
    results.into_iter().flatten().collect()
}

/// A broken step may panic under a lock, but it leaves no change half made.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
