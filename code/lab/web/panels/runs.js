// A panel's long runs, on the board that the reader chooses: the lab's own, or an input family.

import { errorLine } from '../core/controls.js';
import { fill } from '../core/dom.js';
import { createJob } from '../core/engine.js';
import { build } from './words.js';

/**
 * @param {import('../lab/lab.js').Lab} lab
 * @param {string} preferred A family to start on, until the reader brings a board of their own.
 */
export function createRuns(lab, preferred) {
  const { families } = lab.about;
  const { element, select, about } = build('runs');
  const [job, error] = [createJob(), errorLine()];
  const board = () => select.value || lab.state.board;
  const offer = (/** @type {string} */ name) => {
    const isOffered = [...select.querySelectorAll('option')].some(({ value }) => value === name);
    if (!isOffered) select.append(new Option(name));
  };
  [...families.map(({ name }) => name), preferred].forEach(offer);
  select.onchange = () => lab.set({ on: select.value || 'own' });

  return {
    ...job,
    board,
    error,
    slots: { picker: element, error: error.element },

    /**
     * Times the step within the judge's limit. Gives nothing if that failed or was stopped.
     * @param {Record<string, unknown>} changes To the request, for this run only.
     * @param {(run: import('../core/engine.js').Run) => void} [onProgress]
     * @returns {Promise<import('../core/engine.js').Run | null | void>}
     */
    run(changes, onProgress) {
      const timing = { board: board(), seconds: lab.about.seconds, timed: true };
      return job.run(lab.request('run', { ...timing, ...changes }), onProgress).catch(error.show);
    },

    update() {
      const { board, on = board === lab.config.state.board ? preferred : '' } = lab.state;
      const wanted = on === 'own' ? '' : on;
      offer(wanted);
      select.value = wanted;
      fill(about, families.find(({ name }) => name === wanted.split(':')[0])?.about);
    },
  };
}
