// The search, one event at a time, on the board, in the tree and in the code.

import { downloadButton, errorLine, onChoice } from '../core/controls.js';
import { button, fill, h, svgElement } from '../core/dom.js';
import { call, createJob } from '../core/engine.js';
import { formatCount } from '../core/strings.js';
import { coalesced } from '../core/turns.js';
import { createCodeView, scrollToShow } from './code-view.js';
import { build, t } from './words.js';
import { createTransport } from './transport.js';

/**
 * The reply to a `frame` request. The last frame, of kind `end`, is about the whole search.
 * @typedef {object} Frame
 * @property {'visit' | 'cut' | 'shortcut' | 'check' | 'best' | 'end'} kind
 * @property {number} at
 * @property {number} last
 * @property {boolean} hasCuts
 * @property {number | null} nextCut
 * @property {boolean} truncated
 * @property {string} board
 * @property {string} tree
 * @property {number} nodes
 * @property {number} cuts
 * @property {string} text Not in the last frame, nor are the next three.
 * @property {string} rule The one that cut, or nothing.
 * @property {string} file
 * @property {number} line
 * @property {number | null} best In a count, the solutions reached one by one.
 * @property {number | null} answer Only in the last frame, as are the next two.
 * @property {number | null} rightAnswer
 * @property {number} checks
 */

/**
 * @param {import('../lab/lab.js').Lab} lab
 */
export function createPanel(lab) {
  const error = errorLine();
  const redraw = coalesced(draw, (cause) => {
    transport.pause();
    error.show(cause);
  });
  const transport = createTransport(redraw, (at) => lab.moved(at));
  const [saveBoard, saveTree] = [t('board'), t('tree')].map(downloadButton);
  const parts = build('watch', { error: error.element, transport: transport.element, saveBoard, saveTree });
  const { element, views, board, tree, totals, setup, explanation, sentence, saving } = parts;
  const code = createCodeView(lab.element, parts.listings);
  const counters = transport.element.appendChild(h('dl', { class: 'lab-counters' }));
  const counting = createJob();
  let subject = lab.state;

  totals.onchange = redraw;
  onChoice(parts.viewSwitch, 'board', (view) => {
    views.dataset.view = view;
    redraw();
  });
  tree.addEventListener('click', ({ target }) => {
    const event = /** @type {Element} */ (target).closest('[data-event]');
    if (event) transport.goTo(Number(event.getAttribute('data-event')));
  });

  async function draw() {
    const asked = subject;
    /** @type {Frame} */
    const frame = await call(lab.request('frame', { at: transport.at() ?? lab.at, totals: totals.checked }));
    if (asked !== subject) return;
    error.clear();
    board.replaceChildren(svgElement(frame.board));
    tree.replaceChildren(svgElement(frame.tree));
    code.highlight(frame);
    follow();
    explain(frame);
    count(frame);
    transport.shown(frame);
  }

  /** Keeps what is running in view. */
  function follow() {
    const latest = board.querySelector('.next') ?? [...board.querySelectorAll('.added')].at(-1);
    scrollToShow(board, latest);
    scrollToShow(tree, tree.querySelector('.current'));
    code.follow();
  }
  // The full window, or a phone that is turned, changes what fits.
  new ResizeObserver(follow).observe(views);

  /** @param {Frame} frame */
  function explain(frame) {
    explanation.dataset.kind = isWrong(frame) ? 'wrong' : frame.kind;
    sentence.setAttribute('aria-live', transport.isPlaying() ? 'off' : 'polite');
    sentence.textContent = frame.kind === 'end' ? ending(frame, lab.about.counts) : frame.text;
    counting.stop();
    const ask = () => countSaved(frame.at).catch(error.show);
    fill(saving, frame.kind === 'cut' && button(t('askSaved'), ask, { class: 'lab-link' }));
    neverShrink(explanation);
  }

  /** @param {number} at */
  async function countSaved(at) {
    transport.pause();
    saving.tabIndex = -1;
    saving.focus();
    fill(saving, t('counting'));
    const saved = await counting.run(lab.request('saved', { at }));
    if (!saved) return;
    const key = saved.atLeast ? 'savedAtLeast' : saved.nodes + saved.checks > 0 ? 'saved' : 'savedNothing';
    fill(saving, h('b', {}, t(key, saved)));
  }

  /** @param {Frame} frame */
  function count({ kind, nodes, cuts, best, answer }) {
    /** @type {(label: string, value: number | null) => HTMLElement} */
    const counter = (label, value) =>
      h('div', {}, h('dt', {}, label), h('dd', {}, value === null ? '–' : formatCount(value)));
    const soFar = lab.about.counts ? counter(t('reached'), best ?? 0) : counter(t('best'), best);
    const result = kind === 'end' ? counter(t('answer'), answer) : soFar;
    fill(counters, counter(t('nodes'), nodes), counter(t('cuts'), cuts), result);
  }

  function update() {
    if (lab.state !== subject) transport.rewind();
    subject = lab.state;
    const { without, cap, condition } = subject;
    const off = lab.step.rules.filter(({ name }) => without.includes(name));
    const notes = [
      off.length > 0 && t('switchedOff', { rules: off.map(({ label }) => label).join(', ') }),
      cap !== null && t('capIs', { cap }),
      condition && t('withCondition', { condition }),
    ];
    setup.textContent = notes.filter(Boolean).join(' · ');
    redraw();
  }

  return { element, update, hide: transport.pause };
}

/**
 * @param {Frame} frame
 * @param {boolean} counts Whether the answer is a number of solutions.
 */
function ending(frame, counts) {
  const { answer, nodes, checks, truncated, last } = frame;
  const reached = frame.best ?? 0;
  const rest = counts && !truncated ? (answer ?? 0) - reached : 0;
  const sentences = [
    truncated && t('truncated', { events: last }),
    answer === null ? t('unfinished', { nodes }) : t('done', { answer, nodes, checks }),
    rest > 0 && t('countedByCuts', { reached, rest }),
    isWrong(frame) && t('wrong', { right: frame.rightAnswer ?? '' }),
  ];
  return sentences.filter(Boolean).join(' ');
}

/**
 * @param {Frame} frame
 */
function isWrong({ kind, answer, rightAnswer }) {
  return kind === 'end' && rightAnswer !== null && answer !== rightAnswer;
}

/**
 * Keeps the greatest height that a paragraph has had, so that the buttons below it stay put.
 * @param {HTMLElement} paragraph
 */
function neverShrink(paragraph) {
  const { height, fontSize } = getComputedStyle(paragraph);
  const ems = parseFloat(height) / parseFloat(fontSize);
  if (ems > 0) paragraph.style.minHeight = `${ems.toFixed(2)}em`;
}
