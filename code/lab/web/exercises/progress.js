// What the reader has typed and solved. Both editions share it, one entry an exercise:
//
//   pruning:exercise:ID = {"version": 1, "solved": true, "typed": "2,129"}
//
// Once the reader types over an entry that solved the exercise, it is kept as "won".
// Only the reader's own reset removes anything. An entry from a later version is never written
// over, and a damaged one is first copied to pruning:exercise:ID:damaged.

import { parse, storage } from '../core/storage.js';

const PREFIX = 'exercise:';
const DAMAGED = ':damaged';
const VERSION = 1;

/** @typedef {{solved: boolean, typed: string, won?: string}} Entry */

/** @type {(stored: unknown) => Entry | null} */
function decode(stored) {
  const { version, solved, typed, won } = Object(stored);
  const whole = version === VERSION && typeof solved === 'boolean' && typeof typed === 'string';
  return whole ? { solved, typed, won: typeof won === 'string' ? won : undefined } : null;
}

/** @type {(id: string) => Entry} */
export const read = (id) => decode(storage.load(PREFIX + id)) ?? { solved: false, typed: '' };

/**
 * @param {string} id
 * @param {Partial<Entry>} change
 */
function write(id, change) {
  const [key, text] = [PREFIX + id, JSON.stringify({ version: VERSION, ...read(id), ...change })];
  const old = storage.stored(key);
  const isNewer = Object(parse(old)).version > VERSION;
  const mayReplace = old === null || decode(parse(old)) || (!isNewer && storage.store(key + DAMAGED, old));
  if (mayReplace) storage.store(key, text);
  else storage.unsaved.set(key, text);
}

/** @type {(entry: Entry) => string | undefined} */
const winnerOf = ({ solved, typed, won }) => (solved ? (won ?? typed) : undefined);

/** @type {(id: string, typed: string) => void} */
export function type(id, typed) {
  const won = winnerOf(read(id));
  write(id, { typed, won: won === typed ? undefined : won });
}

/** @type {(id: string, typed: string) => void} */
export const solve = (id, typed) => write(id, { solved: true, typed, won: undefined });

/**
 * Whether all that was written for these exercises will be there on the next visit.
 * @param {string[]} ids
 */
export const isSaved = (ids) => ids.every((id) => storage.isKept(PREFIX + id));

/** The ID of every exercise in the book that has an entry. */
export function started() {
  const keys = storage.keys().filter((key) => key.startsWith(PREFIX) && !key.endsWith(DAMAGED));
  return keys.map((key) => key.slice(PREFIX.length));
}

/**
 * Forgets these exercises.
 * @param {string[]} ids
 * @returns {() => void} brings them back, under any work that has been done since
 */
export function reset(ids) {
  const begun = started().filter((id) => ids.includes(id));
  const removed = begun.map((id) => ({ id, text: storage.stored(PREFIX + id), entry: read(id) }));
  for (const id of begun) storage.remove(PREFIX + id);
  return () => {
    for (const { id, text, entry } of removed) {
      if (started().includes(id)) {
        if (entry.solved && !read(id).solved) write(id, { solved: true, won: winnerOf(entry) });
        continue;
      }
      if (text !== null) storage.store(PREFIX + id, text);
      if (JSON.stringify(read(id)) !== JSON.stringify(entry)) write(id, entry);
    }
  };
}
