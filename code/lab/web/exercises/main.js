// Adds controls to the page's exercises. Each holds what they need in `data-exercise`.

import { button, h, keepKeysFromBook } from '../core/dom.js';
import { onChangeElsewhere } from '../core/storage.js';
import * as progress from './progress.js';
import { t } from './words.js';
import { createSummary } from './summary.js';

/**
 * One exercise on the page, as its kind's controls see it.
 * @typedef {object} Exercise
 * @property {HTMLElement} element
 * @property {string} typed what the reader had entered last time
 * @property {(typed: string) => void} remember
 * @property {() => void} solve
 */

/** @type {Record<string, () => Promise<{createControls(exercise: Exercise, data: any): HTMLElement}>>} */
const KINDS = {
  count: () => import('./count.js'),
  safe: () => import('./safe.js'),
  worst: () => import('./worst.js'),
  beat: () => import('./beat.js'),
};

/** The kinds whose solution is the reader's own making, and so worth bringing back. */
const BUILT = ['worst', 'beat'];

/** @param {HTMLElement} element */
async function mount(element) {
  const data = JSON.parse(element.dataset.exercise ?? '');
  const id = /** @type {string} */ (data.id);
  const { createControls } = await KINDS[data.kind]();
  const badge = h('span', { class: 'exercise-solved' });
  const slot = h('div', { class: 'exercise-controls no-search' });
  keepKeysFromBook(slot);
  element.querySelector('.exercise-title')?.append(badge);
  const notice = h('p', { class: 'lab-note lab-unsaved', role: 'status' });
  const bringBack = button(t('bringBack'), () => {
    progress.type(id, progress.read(id).won ?? typed);
    showProgress();
    slot.querySelector('button')?.focus();
  }, { class: 'lab-button quiet' });
  element.insertBefore(slot, element.querySelector(':scope > details'));

  /** What the controls hold. */
  let typed = '';
  /** @param {string} text */
  function remember(text) {
    progress.type(id, (typed = text));
    showProgress();
  }
  function solve() {
    progress.solve(id, typed);
    showProgress();
  }

  /** Shows the stored entry, which another tab or a reset may have changed. */
  function show() {
    const entry = progress.read(id);
    if (!slot.hasChildNodes() || entry.typed !== typed) {
      typed = entry.typed;
      slot.replaceChildren(createControls({ element, typed, remember, solve }, data), bringBack, notice);
    }
    badge.textContent = entry.solved ? t('solved') : '';
    bringBack.hidden = entry.won === undefined || !BUILT.includes(data.kind);
    const warning = progress.isSaved([id]) ? '' : t('notSaved');
    if (notice.textContent !== warning) notice.textContent = warning;
  }
  return { id, show };
}

function showProgress() {
  for (const { show } of exercises) show();
  summary.update();
}

const elements = /** @type {HTMLElement[]} */ ([...document.querySelectorAll('[data-exercise]')]);
const exercises = await Promise.all(elements.map(mount));
const summary = createSummary(exercises.map(({ id }) => id), showProgress);
[...document.querySelectorAll('.exercise')].at(-1)?.after(summary.element);
onChangeElsewhere(showProgress);
showProgress();
