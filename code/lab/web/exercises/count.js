// Predict a count: the reader types a number.

import { fill } from '../core/dom.js';
import { createVerdict, styled } from '../own-cut/verdict.js';
import { readNumber } from './number.js';
import { build, t } from './words.js';

/**
 * @typedef {object} Count
 * @property {string} metric
 * @property {string} label
 * @property {number} expected
 * @property {number} within the error allowed, in per cent
 * @property {{value: number, why: string}[]} mixUps what else a reader may have counted
 */

/**
 * @param {import('./main.js').Exercise} exercise
 * @param {Count} data
 */
export function createControls(exercise, { metric, label, expected, within, mixUps }) {
  const verdict = createVerdict();
  const { element, name, input } = build('count', { verdict: verdict.element });
  fill(name, ...styled(label));
  // A phone's number pad has no minus sign for an output of -1, nor words for an estimate.
  input.inputMode = metric === 'answer' || within > 0 ? 'text' : 'numeric';
  input.value = exercise.typed;
  input.oninput = () => {
    verdict.clear();
    exercise.remember(input.value);
  };

  element.onsubmit = (event) => {
    event.preventDefault();
    const guess = readNumber(input.value);
    if (guess === null) return verdict.show('plain', t('notANumber'));
    const near = (/** @type {number} */ value) => Math.abs(guess - value) * 100 <= within * value;
    if (guess === expected || near(expected)) {
      exercise.solve();
      return verdict.show('good', t(guess === expected ? 'right' : 'close', { label, value: expected }));
    }
    const side = guess > expected ? 'high' : 'low';
    const general = exercise.element.querySelector('.exercise-hint') ? 'tryHint' : 'tryAgain';
    const offByOne = metric !== 'answer' && Math.abs(guess - expected) === 1;
    const why = mixUps.find(({ value }) => near(value))?.why ?? t(offByOne ? 'offByOne' : general);
    verdict.show('bad', `${t(metric === 'answer' ? 'otherOutput' : side, { value: guess })} ${why}`);
  };
  return element;
}
