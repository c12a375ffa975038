// Fetches Python and the judge, once, and tells how far it has got.

import { t } from './words.js';

/** Beside the editions, so that a reader who switches language does not fetch it again. */
const FOLDER = new URL('../../../python-runtime/', import.meta.url);

/** WebAssembly is kept compiled, so that a new worker starts warm. @type {Record<string, any>} */
const fetched = {};

/**
 * @param {Record<string, number>} sizes The files' sizes in bytes, by name.
 * @param {(share: number) => void} onProgress
 * @param {AbortSignal} signal
 */
export async function download(sizes, onProgress, signal) {
  const names = Object.keys(sizes).filter((name) => !fetched[name]);
  const total = names.reduce((sum, name) => sum + sizes[name], 0);
  let done = 0;
  const get = async (/** @type {string} */ name) => {
    const response = await fetch(new URL(name, FOLDER), { signal });
    if (!response.ok || !response.body) throw new Error();
    const reader = response.body.getReader();
    const chunks = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      chunks.push(part.value);
      onProgress((done += part.value.length) / total);
    }
    // A host may not know a script's type, and a browser insists.
    const file = new Blob(chunks, { type: name.endsWith('.js') ? 'text/javascript' : '' });
    fetched[name] = name.endsWith('.wasm') ? await WebAssembly.compile(await file.arrayBuffer()) : file;
  };
  await Promise.all(names.map(get)).catch(() => {
    throw new Error(t('cannotLoad'));
  });
  return fetched;
}
