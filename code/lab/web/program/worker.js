// Runs the judge's WebAssembly and Python side by side, off the page's thread.
// `runner.js` is one other side, and `program/src/lib.rs` the other.

import { connect } from '../core/wasm.js';

/** The judge's allowance, and room for the interpreter. Beyond it, Python gets a MemoryError. */
const MOST_MEMORY = 600 << 20;
const MOST_OUTPUT = 2 << 20;
const NO_SPACE = 51;

/** @type {import('pyodide').PyodideAPI} */
let pyodide;

/** The watcher's `answer`. @type {(request: string) => string} */
let python;

/** @type {WebAssembly.Module} */
let judge;

/**
 * @param {Record<string, any>} files Blobs, and compiled WebAssembly.
 */
async function start(files) {
  // From here on the worker reads only what it was handed.
  self.fetch = async (address) => new Response(files[`${address}`.split('/').pop() ?? '']);
  const module = files['pyodide.asm.wasm'];
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: /** @type {any} */ (await WebAssembly.instantiate(module, imports)),
  });
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * 65536 > MOST_MEMORY) throw new RangeError();
    return grow.call(this, pages);
  };

  const load = (/** @type {string} */ name) => import(URL.createObjectURL(files[name]));
  /** @type {typeof import('pyodide')} */
  const { loadPyodide } = await load('pyodide.js');
  pyodide = await loadPyodide({
    indexURL: new URL('.', import.meta.url).href,
    createPyodideModule: (await load('pyodide.asm.js')).default,
    jsglobals: {},
    stdout() {},
    stderr() {},
  });
  // Files lie outside Python's memory, so they need a limit of their own.
  const fs = /** @type {any} */ (pyodide.FS);
  const { write } = fs;
  fs.write = (/** @type {{ position: number }} */ stream, /** @type {unknown[]} */ ...rest) => {
    if (stream.position > 16 * MOST_OUTPUT) throw new fs.ErrnoError(NO_SPACE);
    return write(stream, ...rest);
  };
  judge = files['program.wasm'];
}

/**
 * @param {[string, string][]} files The watcher's, which the judge carries.
 */
function install(files) {
  pyodide.FS.mkdirTree('/watcher/_prune');
  for (const [name, text] of files) pyodide.FS.writeFile(`/watcher/${name}`, text);
  pyodide.runPython("import sys; sys.path.append('/watcher')");
  return pyodide.pyimport('_prune.serving').answer;
}

/**
 * Python's answers come from `journal` for as long as it lasts, and then from Python.
 * @param {unknown} job
 * @param {import('./runner.js').Entry[]} journal
 */
function work(job, journal) {
  let asked = 0;

  /** @type {(message: any) => unknown} */
  function answer({ request, limit, ...message }) {
    if (message.watcher) {
      python ??= install(message.watcher);
      return job;
    }
    if (request === undefined) return asked >= journal.length && postMessage(message);
    if (asked++ < journal.length) return journal[asked - 1];
    postMessage({ limit });
    const started = performance.now();
    const entry = { reply: python(request), seconds: (performance.now() - started) / 1000 };
    postMessage({ entry });
    return entry;
  }

  connect(judge, (message) => JSON.stringify(answer(message) ?? null))();
}

onmessage = async ({ data: { files, job, journal } }) => {
  try {
    if (files) await start(files);
    else work(job, journal);
    postMessage({ done: true });
  } catch (error) {
    postMessage({ died: `${error}` });
  }
};
