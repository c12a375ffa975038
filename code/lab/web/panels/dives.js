// Random dives into the search tree, and their mean guess beside the true count.

import { errorLine } from '../core/controls.js';
import { button, fill, h, svgElement } from '../core/dom.js';
import { startJob } from '../core/engine.js';
import { createBoardPicker } from './board-picker.js';
import { t } from './words.js';

/** @import { Run } from '../core/engine.js' */

const MOST_DIVES = 10_000;
const SECONDS_TO_COUNT = 20;

/**
 * @param {import('../lab/lab.js').Lab} lab
 */
export function createPanel(lab) {
  const error = errorLine();
  const picker = createBoardPicker(lab, lab.config.race);
  const chart = h('div', { class: 'lab-canvas' });
  const status = h('p', { class: 'lab-status', role: 'status' });
  const counted = h('p', { class: 'lab-note' });
  const adders = [1, 10, 1000].map((more) =>
    button(t(more === 1 ? 'diveOnce' : 'diveMore', { more }), () => dive(more), {
      class: more === 1 ? 'lab-button primary' : 'lab-button',
    }),
  );
  /** @type {Partial<Record<'dives' | 'run', ReturnType<typeof startJob>>>} */
  const jobs = {};
  let [seed, count] = [0, 0];
  /** The true count, once the search has ended. @type {number | undefined} */
  let nodes;

  /**
   * Nothing if it failed, or if a later request of its kind took over.
   * @param {keyof typeof jobs} kind
   * @param {Record<string, unknown>} extra
   */
  function ask(kind, extra) {
    jobs[kind]?.stop();
    jobs[kind] = startJob(lab.request(kind, { board: picker.board(), ...extra }));
    return jobs[kind].done.catch(error.show);
  }

  /** @param {number} more */
  async function dive(more) {
    count = Math.min(count + more, MOST_DIVES);
    for (const adder of adders) adder.disabled = count === MOST_DIVES;
    const reply = await ask('dives', { seed, count, nodes });
    if (!reply) return;
    fill(chart, svgElement(reply.chart));
    const choices = reply.choices.join(', ') || '0';
    status.textContent = t('dived', { count, choices, guess: reply.guess });
  }

  function restart() {
    [seed, count] = [Math.floor(Math.random() * 2 ** 32), 0];
    dive(1);
  }

  async function countNodes() {
    counted.textContent = t('countingNodes');
    /** @type {Run | null} */
    const run = await ask('run', { seconds: SECONDS_TO_COUNT });
    if (!run) return;
    fill(counted, !run.finished && t('uncounted', { nodes: run.nodes }));
    if (run.finished) nodes = run.nodes;
    dive(0);
  }

  const controls = h('div', { class: 'lab-row' }, ...adders, button(t('diveAgain'), restart));
  return {
    element: h('div', { class: 'lab-panel' }, picker.element, controls, error.element, chart, status, counted),
    hide: () => Object.values(jobs).forEach((job) => job.stop()),
    update() {
      picker.update();
      error.clear();
      nodes = undefined;
      restart();
      countNodes();
    },
  };
}
