// The line under a page's last exercise: how many are solved, and the way to start again.

import { h } from '../core/dom.js';
import * as progress from './progress.js';
import { t } from './words.js';

/**
 * @param {string[]} ids the page's exercises
 * @param {() => void} reload shows the stored progress again
 */
export function createSummary(ids, reload) {
  /** Each brings back what a reset took, the latest first. @type {(() => void)[]} */
  const undos = [];
  const status = h('span', { role: 'status' });
  const resetPage = h('button', { type: 'button', onclick: () => reset(ids) }, t('resetPage'));
  const resetBook = h('button', { type: 'button', onclick: resetAll }, t('resetBook'));
  const undoButton = h('button', { type: 'button', onclick: bringBack }, t('undo'));

  /** @param {string[]} chosen */
  function reset(chosen) {
    undos.unshift(progress.reset(chosen));
    reload();
    undoButton.focus();
  }

  function resetAll() {
    const ids = progress.started();
    if (confirm(t('confirmReset', { count: ids.length }))) reset(ids);
  }

  function bringBack() {
    for (const undo of undos.splice(0)) undo();
    reload();
    (resetPage.hidden ? resetBook : resetPage).focus();
  }

  function update() {
    const started = progress.started();
    const solved = started.filter((id) => progress.read(id).solved);
    const here = solved.filter((id) => ids.includes(id)).length;
    const counts = t('progress', { here, all: ids.length, book: solved.length });
    const text = progress.isSaved(ids) ? counts : `${counts} ${t('notSaved')}`;
    if (status.textContent !== text) status.textContent = text;
    resetPage.hidden = !started.some((id) => ids.includes(id));
    resetBook.hidden = started.every((id) => ids.includes(id));
    undoButton.hidden = undos.length === 0;
  }

  const element = h('div', { class: 'exercise-progress no-search' }, status, resetPage, resetBook, undoButton);
  return { element, update };
}
