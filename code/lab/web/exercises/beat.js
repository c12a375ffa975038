// Beat a target: the reader's own cut must survive the checker and need few enough nodes.

import { h } from '../core/dom.js';
import { createTrial, survivedText } from '../own-cut/trial.js';
import { styled } from '../own-cut/verdict.js';
import { t } from './words.js';
import { watchLink } from './watch-link.js';

/**
 * @param {import('./main.js').Exercise} exercise
 * @param {{problem: string, step: string, board: string, before: number, target: number}} data
 */
export function createControls(exercise, { problem, step, board, before, target }) {
  const trial = createTrial({
    condition: exercise.typed,
    onEdit: exercise.remember,
    request: () => ({ problem, board }),
    offerWatch: (counterexample, condition) => watchLink(step, counterexample, condition),
    onSurvived({ boards, own }, verdict) {
      // A reset, or another tab, may have replaced these controls during the trial.
      if (!trial.element.isConnected) return;
      const nodes = own.find((row) => row.step === null)?.nodes ?? before;
      const values = { value: nodes, before, target };
      const evidence = h('p', {}, ...styled(survivedText(boards)));
      if (nodes > target) return verdict.show('bad', t(nodes < before ? 'tooMany' : 'savesNothing', values), evidence);
      exercise.solve();
      verdict.show('good', t('beaten', values), evidence);
    },
  });
  return trial.element;
}
