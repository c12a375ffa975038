// What a reader can change in a lab, and the two released formats that carry it: links and storage.
// Version 1 of each must keep opening.

import { storage } from '../core/storage.js';
import { t } from './words.js';

/**
 * @typedef {object} State
 * @property {string} step
 * @property {string} board Judge input with `/` for a line break, or `FAMILY:SEED`.
 * @property {string[]} without Rules that are switched off.
 * @property {number | null} cap Null for the judge's own.
 * @property {string} condition The reader's own cut, or nothing.
 * @property {string} [on] What timed runs work on, once the reader has chosen: a family, or `own`.
 */

/**
 * `#lab=1&step=STEP&board=3_1_2/1_1&without=RULE,RULE&cap=4&cut=…&on=FAMILY&view=watch&at=7&full=1`
 * @typedef {object} Link
 * @property {Omit<State, 'board'> & { board: string | null }} state A null board is the lab's own.
 * @property {string | null} view
 * @property {number | null} at The event that Watch shows.
 * @property {boolean} full
 * @property {string | null} heading Where to scroll to, if not to the lab.
 */

const VERSION = 1;

/**
 * @param {State} state
 * @param {string} view
 * @param {boolean} full
 * @param {number | null} [at]
 */
export function formatLink({ step, board, without, cap, condition, on }, view, full, at = null) {
  const fields = {
    lab: VERSION,
    step,
    board: board.replaceAll(' ', '_'),
    without: without.join(','),
    cap: cap ?? '',
    cut: encodeCondition(condition),
    on: on ?? '',
    view,
    at: at ?? '',
    full: full ? 1 : '',
  };
  const given = Object.entries(fields).filter(([, value]) => value !== '');
  return `#${given.map(([name, value]) => `${name}=${value}`).join('&')}`;
}

/**
 * Also escapes brackets and stars, which chat programs and Markdown take for their own.
 * @param {string} condition
 */
function encodeCondition(condition) {
  const query = new URLSearchParams({ cut: condition }).toString();
  return query.slice('cut='.length).replaceAll('*', '%2A');
}

/**
 * Null if the fragment is not a lab's. Throws if it is damaged. The module checks names and boards.
 * @param {string} fragment
 * @returns {Link | null}
 */
export function parseLink(fragment) {
  if (!fragment.startsWith('#lab=')) return null;
  const fields = new URLSearchParams(fragment.slice(1));
  if (fields.get('lab') !== `${VERSION}`) throw new Error(t('linkVersion'));
  const [step, cap] = [fields.get('step'), fields.get('cap')];
  if (!step) throw new Error(t('linkStep'));
  if (cap !== null && !/^\d{1,9}$/.test(cap)) throw new Error(t('linkCap'));
  const state = {
    step,
    board: fields.get('board')?.replaceAll('_', ' ') ?? null,
    without: fields.get('without')?.split(',').filter(Boolean) ?? [],
    cap: cap === null ? null : Number(cap),
    condition: fields.get('cut') ?? '',
    on: fields.get('on') || undefined,
  };
  const at = /^\d{1,9}$/.test(fields.get('at') ?? '') ? Number(fields.get('at')) : null;
  const [view, heading] = [fields.get('view'), fields.get('heading')];
  return { state, view, at, full: fields.get('full') === '1', heading };
}

/** Whether it will outlast the page. @type {(key: string, state: State) => boolean} */
export const saveState = (key, state) => storage.save(key, { version: VERSION, ...state });

/**
 * @param {string} key
 * @returns {State | null}
 */
export function loadState(key) {
  const { version, step, board, without, cap, condition, on } = Object(storage.load(key));
  const valid =
    version === VERSION &&
    Array.isArray(without) &&
    [step, board, condition, on ?? '', ...without].every((text) => typeof text === 'string') &&
    (cap === null || (Number.isInteger(cap) && cap >= 0));
  return valid ? { step, board, without, cap, condition, on } : null;
}

/** @type {(a: State, b: State) => boolean} */
export const sameState = (a, b) =>
  a.board === b.board &&
  a.cap === b.cap &&
  a.on === b.on &&
  a.condition === b.condition &&
  `${[...a.without].sort()}` === `${[...b.without].sort()}`;
