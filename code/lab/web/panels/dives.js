// Random dives into the search tree, and their mean guess beside the true count.

import { button, fill, svgElement } from '../core/dom.js';
import { createJob } from '../core/engine.js';
import { createRuns } from './runs.js';
import { build, t } from './words.js';

const MOST_DIVES = 10_000;
const SECONDS_TO_COUNT = 20;

/**
 * @param {import('../lab/lab.js').Lab} lab
 */
export function createPanel(lab) {
  const runs = createRuns(lab, lab.config.race);
  const { element, again, chart, status, counted } = build('dives', runs.slots);
  const adders = [1, 10, 1000].map((more) =>
    button(t(more === 1 ? 'diveOnce' : 'diveMore', { more }), () => dive(more), {
      class: more === 1 ? 'lab-button primary' : 'lab-button',
    }),
  );
  again.before(...adders);
  again.onclick = restart;
  const diving = createJob();
  let [seed, count] = [0, 0];
  /** The true count, once the search has ended. @type {number | undefined} */
  let nodes;

  /** @param {number} more */
  async function dive(more) {
    count = Math.min(count + more, MOST_DIVES);
    for (const adder of adders) adder.disabled = count === MOST_DIVES;
    const request = lab.request('dives', { board: runs.board(), seed, count, nodes });
    const reply = await diving.run(request).catch(runs.error.show);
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
    const run = await runs.run({ seconds: SECONDS_TO_COUNT, timed: false });
    if (!run) return;
    fill(counted, !run.finished && t('uncounted', { nodes: run.nodes }));
    if (run.finished) nodes = run.nodes;
    dive(0);
  }

  return {
    element,
    hide: () => [diving, runs].forEach((job) => job.stop()),
    update() {
      runs.update();
      runs.error.clear();
      nodes = undefined;
      restart();
      countNodes();
    },
  };
}
