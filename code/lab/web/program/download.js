// Fetches Python and the judge, once, and tells how far it has got.

import { t } from './words.js';

/** Beside the editions, so that a reader who switches language does not fetch it again. */
const FOLDER = new URL('../../../python-runtime/', import.meta.url);

/** By their endings. A host may not know them, and a browser insists. */
const TYPES = /** @type {Record<string, string>} */ ({ js: 'text/javascript', wasm: 'application/wasm' });

/** @type {Record<string, Blob>} */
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
    fetched[name] = new Blob(chunks, { type: TYPES[name.split('.').pop() ?? ''] });
  };
  await Promise.all(names.map(get)).catch(() => {
    throw new Error(t('cannotLoad'));
  });
  return fetched;
}
