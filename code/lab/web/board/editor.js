// Changes a board: a ladder's given rungs, a grid's numbers, and the size of either.

import { errorLine, field, numberInput } from '../core/controls.js';
import { button, h, keepKeysFromBook } from '../core/dom.js';
import { call } from '../core/engine.js';
import { inOrder } from '../core/turns.js';
import { createStage, valueAt } from './stage.js';
import { t } from './strings.js';

/** @import { Place, View } from './stage.js' */

/**
 * @param {object} options
 * @param {string} options.problem
 * @param {string} options.board
 * @param {(board: string) => void} options.onChange
 * @param {boolean} [options.fixedSize]
 */
export function createBoardEditor({ problem, board, onChange, fixedSize = false }) {
  const isLadder = problem === 'ladder';
  const error = errorLine();
  const enqueue = inOrder(error.show);
  const stage = createStage({ onPick, onMove: () => select(stage.centre()) });
  /** The grid's cell that the value field writes to. @type {Place} */
  let selected = [1, 1];
  /** @type {View | undefined} */
  let view;

  const sizeInput = (/** @type {(size: number, view: View) => Place} */ resize) =>
    numberInput({
      onValue: (size) => apply(() => view && { resize: resize(size, view) }),
      onError: error.show,
    });
  const rows = sizeInput((size, { cols }) => [size, cols]);
  const cols = sizeInput((size, { rows }) => [rows, size]);
  const value = numberInput({
    eager: true,
    onError: error.show,
    onValue(number) {
      const at = selected;
      apply(() => ({ at, value: number }));
    },
  });
  value.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    stage.focus();
  });

  const tools = h(
    'div',
    { class: 'lab-row' },
    !isLadder && field(t('value'), value),
    !fixedSize && field(t(isLadder ? 'lines' : 'columns'), cols),
    !fixedSize && field(t('rows'), rows),
    button(t(isLadder ? 'clearRungs' : 'clearCells'), () => apply(() => ({ clear: true }))),
  );
  const hint = h('p', { class: 'lab-note' }, t(isLadder ? 'editLadder' : 'editGrid'));
  const side = h('div', { class: 'lab-side' }, hint, tools, error.element);
  const element = h(
    'div',
    { class: 'lab-editor' },
    h('div', { class: 'lab-split' }, stage.element, side),
  );
  keepKeysFromBook(element);

  /** @param {Place} place */
  function onPick(place) {
    if (isLadder) return apply(() => ({ at: place }));
    select(place);
    value.focus({ preventScroll: true });
    value.select();
  }

  /** @param {Place} cell */
  function select(cell) {
    selected = cell;
    value.value = `${(view && valueAt(view, cell)) ?? ''}`;
    apply();
  }

  /**
   * Redraws. The edit is worked out when its turn comes, on the board as it is by then.
   * @param {() => object | undefined} [edit]
   */
  function apply(edit) {
    enqueue(async () => {
      const before = board;
      const rings = isLadder ? [] : [selected];
      const request = { kind: 'play', problem, board, rings, focus: stage.centre() };
      /** @type {View} */
      const reply = await call({ ...request, edit: edit?.() });
      if (board !== before) return;
      show(reply);
      if (reply.edited === null) return;
      board = reply.edited;
      onChange(board);
    });
  }

  /** @param {View} reply */
  function show(reply) {
    const resized = reply.rows !== view?.rows || reply.cols !== view?.cols;
    view = reply;
    error.clear();
    stage.show(view, isLadder ? view.rungs : [selected]);
    if (resized) [rows.value, cols.value] = [`${view.rows}`, `${view.cols}`];
    if (isLadder) return;
    if (selected[0] > view.rows || selected[1] > view.cols) {
      stage.centreOn([1, 1]);
      select([1, 1]);
    } else if (document.activeElement !== value) value.value = `${valueAt(view, selected) ?? ''}`;
  }

  apply();
  return {
    element,
    /** @param {string} next */
    setBoard(next) {
      if (next === board) return;
      board = next;
      apply();
    },
  };
}
