// Random dives into the search tree, and their mean guess beside the true count.

import { errorLine } from '../core/controls.js';
import { button, fill, svgElement } from '../core/dom.js';
import { createJob } from '../core/engine.js';
import { createBoardPicker } from './board-picker.js';
import { build, t } from './words.js';

/** @import { Run } from '../core/engine.js' */

const MOST_DIVES = 10_000;
const SECONDS_TO_COUNT = 20;

/**
 * @param {import('../lab/lab.js').Lab} lab
 */
export function createPanel(lab) {
  const error = errorLine();
  const picker = createBoardPicker(lab, lab.config.race);
  const { element, again, chart, status, counted } = build('dives', { picker: picker.element, error: error.element });
  const adders = [1, 10, 1000].map((more) =>
    button(t(more === 1 ? 'diveOnce' : 'diveMore', { more }), () => dive(more), {
      class: more === 1 ? 'lab-button primary' : 'lab-button',
    }),
  );
  again.before(...adders);
  again.onclick = restart;
  const jobs = { dives: createJob(), run: createJob() };
  let [seed, count] = [0, 0];
  /** The true count, once the search has ended. @type {number | undefined} */
  let nodes;

  /**
   * Nothing if it failed, or if a later request of its kind took over.
   * @param {keyof typeof jobs} kind
   * @param {Record<string, unknown>} extra
   */
  function ask(kind, extra) {
    return jobs[kind].run(lab.request(kind, { board: picker.board(), ...extra })).catch(error.show);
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

  return {
    element,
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
