// What the reader has written, as the browser keeps it.
//
// Each problem and each of the book's programs has a draft of its own, so choosing a problem or
// following a link never overwrites anything.

import { storage } from '../core/storage.js';
import { Typed } from '../core/typed.js';

/**
 * @typedef {object} Draft
 * @property {string} problem A problem's name, or `other`.
 * @property {string} source
 * @property {string} generator
 * @property {string} slow
 * @property {string} input
 */

/** Version 1 has the same fields, under the keys that `migrate` reads. */
const VERSION = 2;

const LAST = 'draft:last';

export const OTHER = 'other';

export const EMPTY = { version: VERSION, problem: '', source: '', generator: '', slow: '', input: '' };

/**
 * Null for a draft that is damaged, or has nothing in it.
 * @param {unknown} stored
 * @returns {Draft | null}
 */
export function readDraft(stored, wanted = VERSION) {
  const { version, problem, source, generator, slow, input } = Object(stored);
  const texts = [source, generator, slow, input];
  const valid = version === wanted && [problem, ...texts].every((it) => typeof it === 'string');
  return valid && texts.some(Boolean) ? { ...EMPTY, problem, source, generator, slow, input } : null;
}

/**
 * Moves a draft of version 1. The reader had one of their own, which goes to its problem.
 * @param {string | null} file One of the book's programs, or null for the reader's own.
 */
export function migrate(file) {
  const oldKey = file === null ? 'program' : `program:${file}`;
  const old = readDraft(storage.load(oldKey), 1);
  if (!old) return;
  const key = keyOf(file ?? old.problem);
  if (storage.load(key) !== null) return;
  if (file === null) rememberProblem(old.problem);
  if (storage.save(key, old)) storage.remove(oldKey);
}

/** @type {(name: string) => string} */
export const keyOf = (name) => `draft:of:${name}`;

/**
 * @param {string} name A problem, or one of the book's programs.
 * @param {(draft: Draft | null) => void} show
 */
export const openDraft = (name, show) => new Typed({ key: keyOf(name), read: readDraft, show });

/** The problem that the reader's own program was last for. */
export const lastProblem = () => `${storage.load(LAST)}`;

/** @type {(problem: string) => void} */
export const rememberProblem = (problem) => void storage.save(LAST, problem);
