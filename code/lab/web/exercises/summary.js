// The line under a page's last exercise: how many are solved, and the way to start again.

import * as progress from './progress.js';
import { build, t } from './words.js';

/**
 * @param {string[]} ids the page's exercises
 * @param {() => void} reload shows the stored progress again
 */
export function createSummary(ids, reload) {
  /** Each brings back what a reset took, the latest first. @type {(() => void)[]} */
  const undos = [];
  const { element, status, resetPage, resetBook, undo } = build('summary');
  resetPage.onclick = () => reset(ids);

  /** @param {string[]} chosen */
  function reset(chosen) {
    undos.unshift(progress.reset(chosen));
    reload();
    undo.focus();
  }

  resetBook.onclick = () => {
    const ids = progress.started();
    if (confirm(t('confirmReset', { count: ids.length }))) reset(ids);
  };

  undo.onclick = () => {
    for (const restore of undos.splice(0)) restore();
    reload();
    (resetPage.hidden ? resetBook : resetPage).focus();
  };

  function update() {
    const started = progress.started();
    const solved = started.filter((id) => progress.read(id).solved);
    const here = solved.filter((id) => ids.includes(id)).length;
    const counts = t('progress', { here, all: ids.length, book: solved.length });
    const text = progress.isSaved(ids) ? counts : `${counts} ${t('notSaved')}`;
    if (status.textContent !== text) status.textContent = text;
    resetPage.hidden = !started.some((id) => ids.includes(id));
    resetBook.hidden = started.every((id) => ids.includes(id));
    undo.hidden = undos.length === 0;
  }

  return { element, update };
}
