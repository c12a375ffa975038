// Runs a job in the worker, and keeps it going when Python hangs or dies.
//
// Python can be stopped only by ending its worker, which ends the judge too. So every answer that
// Python gives is noted here. A fresh worker runs the job again from those notes, with one more
// that says what became of the last question, and carries on from there.

import { download } from './download.js';
import { t } from './words.js';

/**
 * The watcher's reply, or else whether Python was out of time or died.
 * @typedef {{ reply: string | null, died?: boolean, seconds: number }} Entry
 */

/**
 * @typedef {object} Listener
 * @property {(text: string, share?: number) => void} progress
 * @property {(part: any) => void} report
 */

/** After these an interpreter may be swollen or damaged. */
const STRAINED = /"end": "flooded"|MemoryError|RecursionError/;

/** One that has loaded Python. @type {Worker | null} */
let idle = null;

/**
 * Rejects with a message for the reader, and as soon as `signal` is aborted.
 * @param {object} job
 * @param {Record<string, number>} sizes Those of the files to download, in bytes.
 * @param {Listener} listener
 * @param {AbortSignal} signal
 */
export async function runJob(job, sizes, listener, signal) {
  async function start() {
    const files = await download(sizes, (share) => listener.progress(t('downloading'), share), signal);
    listener.progress(t('starting'));
    const worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
    await converse(worker, { files }, [], listener, signal);
    return worker;
  }

  /** @type {Entry[]} */
  const journal = [];
  for (;;) {
    const worker = idle ?? (await start());
    idle = null;
    if (!(await converse(worker, { job, journal }, journal, listener, signal))) continue;
    if (journal.some(({ reply }) => STRAINED.test(reply ?? ''))) worker.terminate();
    else idle = worker;
    return;
  }
}

/**
 * Sends one message, and listens until the worker has dealt with it.
 * @param {Worker} worker
 * @param {object} message
 * @param {Entry[]} journal
 * @param {Listener} listener
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} False if Python hung or died, and the worker is gone.
 */
function converse(worker, message, journal, listener, signal) {
  return new Promise((resolve, reject) => {
    /** Runs while Python has a question. @type {ReturnType<typeof setTimeout> | undefined} */
    let timer;
    const end = (/** @type {boolean | Error} */ result) => {
      clearTimeout(timer);
      worker.onmessage = signal.onabort = null;
      if (result !== true) worker.terminate();
      if (result instanceof Error) reject(result);
      else resolve(result);
    };
    const lose = (/** @type {Entry} */ entry) => {
      journal.push(entry);
      end(false);
    };
    signal.onabort = () => end(new Error(t('stopped')));
    if (signal.aborted) return end(new Error(t('stopped')));
    worker.onerror = () => end(new Error(t('cannotLoad')));
    worker.onmessage = ({ data }) => {
      if ('limit' in data) {
        timer = setTimeout(() => lose({ reply: null, seconds: data.limit }), data.limit * 1000);
      } else if ('entry' in data) {
        timer = void clearTimeout(timer);
        journal.push(data.entry);
      } else if ('died' in data) {
        if (timer === undefined) end(new Error(t('broken', { cause: data.died })));
        else lose({ reply: null, died: true, seconds: 1 });
      } else if ('progress' in data) listener.progress(data.progress, data.share ?? undefined);
      else if ('done' in data) end(true);
      else listener.report(data);
    };
    worker.postMessage(message);
  });
}
