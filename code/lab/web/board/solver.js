// The puzzle by hand: add rungs and follow the lines, or cover four cells and see their sum.

import { errorLine, field } from '../core/controls.js';
import { button, fill, h } from '../core/dom.js';
import { call } from '../core/engine.js';
import { inOrder } from '../core/turns.js';
import { createStage, includes, same } from './stage.js';
import { t } from './strings.js';

/** @import { Run } from '../core/engine.js' */
/** @import { Lab } from '../lab/lab.js' */
/** @import { Place, View } from './stage.js' */

const PIECE_CELLS = 4;

/** More paths than this, all at once, are a tangle. */
const MOST_PATHS = 6;

const SECONDS_FOR_ANSWER = 2;

/**
 * @param {Lab} lab
 */
export function createSolver(lab) {
  const isLadder = lab.problem === 'ladder';
  const error = errorLine();
  const enqueue = inOrder(error.show);
  const stage = createStage({ onPick, onMove: () => choose(() => chosen) });
  const status = h('p', { class: 'lab-status', role: 'status' });
  const answer = h('p', { class: 'lab-answer', role: 'status' });
  const paths = h('select', { class: 'lab-input', onchange: () => choose(() => chosen) });
  /** @type {Place[]} */
  let chosen = [];
  /** @type {View | undefined} */
  let view;
  let subject = '';

  const side = h(
    'div',
    { class: 'lab-side' },
    h('p', { class: 'lab-note' }, t(isLadder ? 'solveLadder' : 'solveGrid')),
    status,
    error.element,
    isLadder && field(t('paths'), paths),
    h(
      'div',
      { class: 'lab-row' },
      button(t('startOver'), () => choose(() => [])),
      button(t('showAnswer'), () => enqueue(showAnswer)),
    ),
    answer,
  );

  /** @param {Place} place */
  function onPick(place) {
    if (view?.rungs && includes(view.rungs, place)) return error.show(t('isGiven'));
    choose(() => {
      if (includes(chosen, place)) return chosen.filter((other) => !same(other, place));
      return [...chosen, place].slice(isLadder ? 0 : -PIECE_CELLS);
    });
  }

  /** @param {() => Place[]} places */
  function choose(places) {
    enqueue(() => draw(places()));
  }

  /** Keeps `places` only if the board can take them. @param {Place[]} places */
  async function draw(places) {
    const lines = view?.ends?.map((_, index) => index + 1) ?? [];
    const followed = lines.filter((line) => paths.value === 'all' || paths.value === `${line}`);
    const extra = { chosen: places, paths: followed, focus: stage.centre() };
    /** @type {View} */
    const reply = await call(lab.request('play', extra));
    const linesChanged = isLadder && reply.cols !== view?.cols;
    [view, chosen] = [reply, places];
    if (linesChanged) {
      listPaths(reply.cols);
      return draw(places);
    }
    error.clear();
    stage.show(reply, chosen);
    const [text, good] = isLadder ? judgeLadder(reply, chosen.length) : judgePiece(reply);
    status.textContent = text;
    status.classList.toggle('good', good);
  }

  /** @param {number} count */
  function listPaths(count) {
    const lines = Array.from({ length: count }, (_, index) => index + 1);
    fill(
      paths,
      h('option', { value: 'all' }, t('allLines')),
      ...lines.map((line) => h('option', { value: line }, t('oneLine', { line }))),
      h('option', { value: 'none' }, t('noLines')),
    );
    paths.value = count > MOST_PATHS ? '1' : 'all';
  }

  async function showAnswer() {
    const step = lab.steps.findLast(({ sound }) => sound)?.name;
    /** @type {Run} */
    const run = await call(lab.request('run', { step, without: [], seconds: SECONDS_FOR_ANSWER }));
    if (run.answer === null) return error.show(t('noAnswerInTime'));
    if (!isLadder) stage.centreOn(run.witness[0]);
    await draw(run.witness);
    const key = !isLadder ? 'bestSum' : run.answer < 0 ? 'noRungsHelp' : 'fewestRungs';
    answer.textContent = t(key, { answer: run.answer, cap: view?.cap ?? 0 });
  }

  return {
    element: h('div', { class: 'lab-split' }, stage.element, side),
    update() {
      const next = `${lab.state.cap} ${lab.state.board}`;
      if (next === subject) return;
      subject = next;
      enqueue(async () => {
        answer.textContent = '';
        stage.centreOn([1, 1]);
        await draw([]);
      });
    },
  };
}

/**
 * @param {View} view
 * @param {number} added
 * @returns {[text: string, good: boolean]}
 */
function judgeLadder({ ends, cap }, added) {
  const home = ends.filter((end, index) => end === index + 1).length;
  if (home < ends.length) return [t('unsolved', { home, lines: ends.length, added }), false];
  return [t(added > cap ? 'solvedOverCap' : 'solved', { added, cap }), added <= cap];
}

/**
 * @param {View} view
 * @returns {[text: string, good: boolean]}
 */
function judgePiece({ terms, sum, isPiece }) {
  if (terms.length < PIECE_CELLS) return [t('cellsChosen', { count: terms.length, sum }), false];
  return isPiece ? [t('piece', { terms: terms.join(' + '), sum }), true] : [t('notAPiece'), false];
}
