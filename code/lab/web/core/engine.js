// Sends requests to a problem's WebAssembly module, which is fetched on first use and runs only in workers.
// `src/lib.rs` lists the kinds of request.

import { lang } from './strings.js';
import { t } from './words.js';

/** @typedef {{ kind: string, problem: string } & Record<string, unknown>} Request */

/**
 * A `run` request's reply or progress, with the fields of the binaries' `--json`.
 * @typedef {object} Run
 * @property {boolean} finished
 * @property {number | null} answer
 * @property {[number, number][]} witness
 * @property {number} nodes
 * @property {number} checks
 * @property {Record<string, number>} cuts
 * @property {number} seconds
 */

/** @type {Record<string, Promise<WebAssembly.Module>>} */
const compiled = {};

function loadModule(/** @type {string} */ problem) {
  // Not compileStreaming, which fails on a host that does not know the file's type.
  compiled[problem] ??= fetch(new URL(`../${problem}.wasm`, import.meta.url))
    .then((response) => response.arrayBuffer())
    .then((bytes) => WebAssembly.compile(bytes))
    .catch(() => {
      delete compiled[problem];
      throw new Error(t('cannotLoad'));
    });
  return compiled[problem];
}

const newWorker = () => new Worker(new URL('worker.js', import.meta.url), { type: 'module' });

/**
 * Asks a worker that is doing nothing else.
 * @param {Worker} worker
 * @param {Request} request
 * @param {{ file?: string, onProgress?: (report: any) => void }} extras
 * @returns {Promise<any>}
 */
function ask(worker, request, { file, onProgress }) {
  return new Promise((resolve, reject) => {
    worker.onerror = () => reject(new Error(t('cannotLoad')));
    worker.onmessage = ({ data }) => {
      if ('progress' in data) onProgress?.(data.progress);
      else if ('value' in data) resolve(data.value);
      else reject(new Error(data.error ?? t('crashed')));
    };
    const send = (/** @type {WebAssembly.Module} */ module) =>
      worker.postMessage({ module, request: { lang, ...request }, file });
    loadModule(request.problem).then(send).catch(reject);
  });
}

/** @type {Worker | undefined} */
let shared;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * For quick requests, which take turns in one worker. Rejects with a message for the reader.
 * @param {Request} request
 * @param {string} [file] The text for a `read` request.
 * @returns {Promise<any>}
 */
export function call(request, file) {
  const reply = queue.then(() => ask((shared ??= newWorker()), request, { file }));
  queue = reply.catch(() => {});
  return reply;
}

/** A worker whose job ended by itself. @type {Worker | undefined} */
let spare;

/** For long requests, one at a time. Each gets a worker to itself, so that it can be stopped. */
export function createJob() {
  /** @type {Worker | null} */
  let worker = null;
  let abandon = () => {};

  function stop() {
    worker?.terminate();
    worker = null;
    abandon();
  }

  /**
   * Takes over from the request before. Gives null if this one is stopped in its turn.
   * @param {Request} request
   * @param {(report: any) => void} [onProgress]
   */
  async function run(request, onProgress) {
    stop();
    const own = (worker = spare ?? newWorker());
    spare = undefined;
    const stopped = new Promise((resolve) => (abandon = () => resolve(null)));
    try {
      const reply = await Promise.race([ask(own, request, { onProgress }), stopped]);
      if (worker === own && !spare) [spare, worker] = [own, null];
      return reply;
    } finally {
      if (worker === own) stop();
    }
  }

  return { run, stop, isRunning: () => worker !== null };
}
