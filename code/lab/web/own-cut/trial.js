// A field for a condition, and its trial: a mistake, a counterexample, a part never tested, or none found.

import { figure, h, uniqueId } from '../core/dom.js';
import { createJob } from '../core/engine.js';
import { build, t } from './words.js';
import { createVerdict } from './verdict.js';

/** @typedef {{step: string | null, nodes: number, finished: boolean}} Row a null step is the reader's cut */
/** @typedef {{boards: number, own: Row[], showcase: Row[] | null}} Survived */
/** @typedef {{board: string, right: number, given: number, marked: boolean, svg: string}} Refuted */
/** @typedef {{message: string, start: number, end: number}} Mistake its place is in characters */

/** @param {number} boards */
export function survivedText(boards) {
  return `${t('survived', { boards })} ${t('noProof')}`;
}

/**
 * @param {object} options
 * @param {string} options.condition
 * @param {(condition: string) => void} options.onEdit
 * @param {() => {problem: string} & Record<string, unknown>} options.request the problem, and the board to count nodes on
 * @param {(board: string, condition: string) => Node} options.offerWatch
 * @param {(result: Survived, verdict: import('./verdict.js').Verdict) => void} options.onSurvived
 */
export function createTrial({ condition, onEdit, request, offerWatch, onSurvived }) {
  const [job, verdict] = [createJob(), createVerdict()];
  const { element, label, input, tryButton, stopButton } = build('trial', { verdict: verdict.element });
  verdict.element.id = uniqueId();
  label.setAttribute('for', (input.id = uniqueId()));
  input.value = condition;
  input.oninput = edited;
  stopButton.onclick = abandon;
  element.onsubmit = (event) => {
    event.preventDefault();
    run();
  };

  function stop() {
    job.stop();
    if (document.activeElement === stopButton) tryButton.focus();
    stopButton.hidden = true;
  }

  /** Ends a trial that is under way, and says so. */
  function abandon() {
    if (job.isRunning()) verdict.show('plain', t('stopped'));
    stop();
  }

  function clear() {
    stop();
    verdict.clear();
    input.removeAttribute('aria-invalid');
    input.removeAttribute('aria-describedby');
  }

  function edited() {
    clear();
    onEdit(input.value);
  }

  async function run() {
    clear();
    const text = input.value;
    verdict.show('busy', t('trying'));
    stopButton.hidden = false;
    const onProgress = (/** @type {any} */ progress) =>
      verdict.show('busy', progress.hunting ? t('hunting', progress) : t('counting'));
    const asked = { ...request(), kind: 'try-cut', condition: text };
    const reply = await job.run(asked, onProgress).catch((error) => ({ error }));
    if (reply === null) return;
    stop();
    if (reply.error) verdict.fail(reply.error);
    else if (reply.mistake) pointAt(reply.mistake);
    else if (reply.refuted) refute(reply.refuted, text);
    else if (reply.untested) verdict.show('plain', t('untested', reply), quoted(reply.untested).quote);
    else onSurvived(reply, verdict);
  }

  /**
   * The condition, with some of its characters marked.
   * @param {number[]} range
   */
  function quoted([start, end]) {
    const characters = [...input.value];
    const [before, place, after] = [[0, start], [start, end], [end]].map((range) => characters.slice(...range).join(''));
    return { before, place, quote: h('p', { class: 'cut-mistake' }, before, h('mark', {}, place || ' '), after) };
  }

  /** @param {Mistake} mistake */
  function pointAt({ message, start, end }) {
    const { before, place, quote } = quoted([start, end]);
    verdict.show('bad', t('mistake', { place: start + 1, message }), quote);
    input.setAttribute('aria-invalid', 'true');
    input.setAttribute('aria-describedby', verdict.element.id);
    input.setSelectionRange(before.length, before.length + place.length);
  }

  /**
   * @param {Refuted} refuted
   * @param {string} text
   */
  function refute({ board, right, given, marked, svg }, text) {
    const picture = figure(svg, h('code', {}, board));
    const sentence = t('refuted', { right, given });
    verdict.show('bad', marked ? `${sentence} ${t('marked')}` : sentence, picture, offerWatch(board, text));
  }

  return { element, input, edited, run, clear, abandon };
}
