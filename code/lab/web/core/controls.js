// Small controls that several panels share.

import { h, messageOf } from './dom.js';
import { t } from './words.js';

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return h('label', { class: 'lab-field' }, h('span', {}, label), control);
}

/**
 * Reports a whole number when the reader is done. Anything else gets a message, and stays as typed.
 * @param {HTMLInputElement} input
 * @param {(value: number) => unknown} onValue
 * @param {(message: string) => void} onError
 */
export function onWholeNumber(input, onValue, onError) {
  input.onchange = () => (/^\d{1,9}$/.test(input.value) ? onValue(+input.value) : onError(t('wholeNumber')));
}

/**
 * Keeps one of a group's buttons pressed, and reports the `value` of each that is clicked.
 * @param {HTMLElement} group
 * @param {string} first
 * @param {(value: string) => void} onChoose
 */
export function onChoice(group, first, onChoose) {
  const buttons = group.querySelectorAll('button');
  const press = (/** @type {string} */ value) =>
    buttons.forEach((each) => each.setAttribute('aria-pressed', `${each.value === value}`));
  for (const each of buttons) each.onclick = () => (press(each.value), onChoose(each.value));
  press(first);
}

/** A place for an error, which takes no room while there is none. */
export function errorLine() {
  const element = h('p', { class: 'lab-error', role: 'alert' });
  return {
    element,
    show: (/** @type {unknown} */ error) => void (element.textContent = messageOf(error)),
    clear: () => void (element.textContent = ''),
  };
}

/**
 * Saves the drawing in the nearest `[data-figure]`. The book's `figure-download.js` does the work.
 * @param {string} what
 */
export function downloadButton(what) {
  const label = t('download', { what });
  const attributes = { type: 'button', class: 'svg-download', title: label, 'aria-label': label };
  return h('button', attributes, 'SVG');
}
