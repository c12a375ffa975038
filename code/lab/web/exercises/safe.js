// Safe or unsafe? The checker ran when the book was built, and its finding opens the answer.

import { onChoice } from '../core/controls.js';
import { createVerdict } from '../own-cut/verdict.js';
import { build, t } from './words.js';
import { watchLink } from './watch-link.js';

/**
 * @param {import('./main.js').Exercise} exercise
 * @param {{step: string, condition: string, counterexample: string | null}} data
 */
export function createControls(exercise, { step, condition, counterexample }) {
  const verdict = createVerdict();
  const { element, choices } = build('safe', { verdict: verdict.element });
  onChoice(choices, exercise.typed, (choice) => {
    const right = choice === (counterexample === null ? 'safe' : 'unsafe');
    exercise.remember(choice);
    if (right) exercise.solve();
    const finding = exercise.element.querySelectorAll('.exercise-result > *');
    verdict.show(
      right ? 'good' : 'bad',
      t(right ? 'rightChoice' : 'wrongChoice'),
      ...[...finding].map((part) => part.cloneNode(true)),
      ...(counterexample === null ? [] : [watchLink(step, counterexample, condition)]),
    );
  });
  return element;
}
