// A switch for each rule, and what the search costs with and without them.

import { onWholeNumber } from '../core/controls.js';
import { fill, h } from '../core/dom.js';
import { call } from '../core/engine.js';
import { formatCount } from '../core/strings.js';
import { formatSeconds } from '../core/time.js';
import { createRuns } from './runs.js';
import { build, t } from './words.js';

/** @import { Run } from '../core/engine.js' */

const MEASURES = /** @type {const} */ (['answer', 'nodes', 'checks', 'seconds']);

/**
 * @param {import('../lab/lab.js').Lab} lab
 */
export function createPanel(lab) {
  const runs = createRuns(lab, '');
  const { error } = runs;
  const switches = lab.step.rules.map((rule) => {
    const box = h('input', { type: 'checkbox', role: 'switch', onchange: flip });
    const fired = h('span', { class: 'lab-note' });
    const translated = rule.label.replaceAll(' ', '-') !== rule.name;
    const name = h('span', {}, translated && `${rule.label} `, h('code', {}, rule.name));
    return { rule, box, fired, element: h('label', { class: 'lab-switch' }, box, name, fired) };
  });
  const { cap: ownCap, seconds } = lab.about;
  const parts = build('rules', { ...runs.slots, capLabel: ownCap?.label ?? '' });
  const { element, cap, summary } = parts;
  parts.list.append(...switches.map((each) => each.element));
  parts.noRules.hidden = switches.length > 0;
  parts.capField.hidden = !ownCap;
  onWholeNumber(cap, (value) => setCap(value).catch(error.show), error.show);
  /** The latest run with every rule on. @type {{ subject: string, run: Run } | undefined} */
  let baseline;

  function flip() {
    lab.set({ without: switches.filter(({ box }) => !box.checked).map(({ rule }) => rule.name) });
  }

  /** @param {number} value */
  async function setCap(value) {
    await call(lab.request('validate', { cap: value }));
    lab.set({ cap: value === ownCap?.usual ? null : value });
  }

  /**
   * @param {number} column
   * @param {Run | null} run
   * @param {boolean} [ended]
   */
  function show(column, run, ended = false) {
    for (const measure of MEASURES) {
      fill(parts[measure].children[column + 1], run ? cell(run, measure, ended, seconds) : '…');
    }
    if (column === 0) return;
    for (const { rule, box, fired } of switches) {
      const count = run?.cuts[rule.name];
      fill(fired, !box.checked ? t('off') : count !== undefined && t('fired', { count }));
    }
  }

  async function compare() {
    const subject = `${lab.state.cap} ${runs.board()}`;
    show(1, null);
    if (baseline?.subject !== subject) {
      show(0, null);
      const allOn = await runs.run({ without: [] }, (run) => show(0, run));
      if (!allOn) return;
      baseline = { subject, run: allOn };
    }
    show(0, baseline.run, true);
    const { without } = lab.state;
    const yours = without.length > 0 ? await runs.run({ without }, (run) => show(1, run)) : baseline.run;
    if (!yours) return;
    show(1, yours, true);
    summary.textContent = without.length > 0 ? verdict(baseline.run, yours) : t('flipOne');
  }

  return {
    element,
    hide: runs.stop,
    update() {
      switches.forEach(({ rule, box }) => (box.checked = !lab.state.without.includes(rule.name)));
      cap.value = `${lab.state.cap ?? ownCap?.usual}`;
      runs.update();
      runs.stop();
      error.clear();
      summary.textContent = t('running');
      compare();
    },
  };
}

/**
 * @param {Run} run
 * @param {(typeof MEASURES)[number]} measure
 * @param {boolean} ended
 * @param {number} limit In seconds.
 */
function cell(run, measure, ended, limit) {
  const timedOut = ended && !run.finished;
  const value = run[measure];
  if (value === null) return timedOut ? '–' : '…';
  if (measure !== 'seconds') return `${formatCount(value)}${timedOut ? '+' : ''}`;
  return timedOut ? t('over', { time: formatSeconds(limit) }) : formatSeconds(value);
}

/**
 * @param {Run} allOn
 * @param {Run} yours
 */
function verdict(allOn, yours) {
  if (!yours.finished) return t(allOn.finished ? 'nowTimesOut' : 'bothTimeOut');
  if (!allOn.finished) return t('nowFinishes');
  if (allOn.answer !== yours.answer) return t('answerChanged');
  if (allOn.nodes === yours.nodes) return t('sameNodes');
  const more = yours.nodes - allOn.nodes;
  const ratio = Number((yours.nodes / allOn.nodes).toPrecision(2));
  if (ratio >= 2 && allOn.nodes > 0) return t('timesTheNodes', { ratio });
  return t(more > 0 ? 'moreNodes' : 'fewerNodes', { nodes: Math.abs(more) });
}
