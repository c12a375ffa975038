// Orders asynchronous work, so that a slow reply never overtakes a later one.

/**
 * Runs every task that it is given, one after another.
 * @param {(error: unknown) => void} onError
 */
export function inOrder(onError) {
  let last = Promise.resolve();
  return (/** @type {() => Promise<void>} */ task) => (last = last.then(task).catch(onError));
}

/**
 * Runs `task` on each call, but folds all the calls made while it runs into one more run.
 * @param {() => Promise<void>} task
 * @param {(error: unknown) => void} onError
 */
export function coalesced(task, onError) {
  const enqueue = inOrder(onError);
  let waiting = false;
  return () => {
    if (!waiting) enqueue(() => ((waiting = false), task()));
    waiting = true;
  };
}
