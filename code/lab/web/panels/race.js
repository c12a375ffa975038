// This step and the ones before it, each against the judge's time limit.

import { fill } from '../core/dom.js';
import { formatSeconds } from '../core/time.js';
import { createRuns } from './runs.js';
import { build, t } from './words.js';

/** @import { Run } from '../core/engine.js' */

/**
 * @param {string} step
 * @param {boolean} isOwn
 * @param {number} limit In seconds.
 */
function createLane(step, isOwn, limit) {
  const { element, verdict, bar, numbers } = build('lane', { step });
  element.classList.toggle('own', isOwn);
  /** @type {Run | null} */
  let latest = null;

  return {
    step,
    isOwn,
    element,
    /**
     * @param {'ready' | 'running' | 'stopped' | 'inTime' | 'timedOut'} state
     * @param {Run | null} [run] The latest one if left out.
     */
    show(state, run = latest) {
      latest = run;
      const seconds = Math.min(run?.seconds ?? 0, limit);
      element.dataset.state = state;
      bar.style.width = `${(100 * seconds) / limit}%`;
      fill(verdict, state !== 'ready' && t(state, { answer: run?.answer ?? '' }));
      const time = formatSeconds(seconds);
      fill(numbers, run && t('laneNumbers', { time, nodes: run.nodes, checks: run.checks }));
    },
  };
}

/**
 * @param {import('../lab/lab.js').Lab} lab
 */
export function createPanel(lab) {
  const { steps, seconds: limit } = lab.about;
  const runs = createRuns(lab, lab.config.race);
  const earlier = steps.slice(0, steps.indexOf(lab.step)).filter(({ sound }) => sound);
  const lanes = [...earlier, lab.step].map((step) => createLane(step.name, step === lab.step, limit));
  const { element, toggle, summary, list } = build('race', runs.slots);
  list.append(...lanes.map((lane) => lane.element));
  toggle.onclick = () => (runs.isRunning() ? runs.stop() : race());
  let subject = lab.state;

  /** One at a time, so that no step slows another down. False if the race was cut short. */
  async function runLanes() {
    for (const lane of lanes) {
      const without = lane.isOwn ? lab.state.without : [];
      lane.show('running', null);
      const run = await runs.run({ step: lane.step, without }, (progress) => lane.show('running', progress));
      if (!run) {
        if (lane.element.dataset.state === 'running') lane.show('stopped');
        return false;
      }
      lane.show(run.finished && run.seconds <= limit ? 'inTime' : 'timedOut', run);
    }
    return true;
  }

  async function race() {
    clear();
    toggle.textContent = t('stop');
    const whole = await runLanes();
    toggle.textContent = t('start');
    const passed = lanes.filter(({ element }) => element.dataset.state === 'inTime').length;
    if (whole) summary.textContent = t('raceOver', { passed, steps: lanes.length });
  }

  function clear() {
    runs.stop();
    runs.error.clear();
    lanes.forEach((lane) => lane.show('ready', null));
    summary.textContent = t('raceAbout', { limit: formatSeconds(limit) });
  }

  clear();
  return {
    element,
    hide: runs.stop,
    update() {
      runs.update();
      if (subject !== lab.state) clear();
      subject = lab.state;
    },
  };
}
