// Build a hard board: the reader edits a board, and the step runs on it in the worker.

import { createBoardView } from '../board/view.js';
import { h, whenNear } from '../core/dom.js';
import { call } from '../core/engine.js';
import { createVerdict } from '../own-cut/verdict.js';
import { build, t } from './words.js';

/**
 * @typedef {object} Worst
 * @property {{problem: string, step: string}} run the request, less its board
 * @property {string[]} path where the reply holds the count
 * @property {string} label
 * @property {string} start
 * @property {number} target
 */

/**
 * A header's first and last numbers, which give a board's size.
 * @param {string} board
 */
function sizeOf(board) {
  const header = board.split('/')[0].split(' ');
  return `${header[0]} ${header.at(-1)}`;
}

/**
 * @param {import('./main.js').Exercise} exercise
 * @param {Worst} data
 */
export function createControls(exercise, { run, path, label, start, target }) {
  const verdict = createVerdict();
  const { element, stage, pasted, runBoard, runPasted, restart } = build('worst', { verdict: verdict.element });
  let board = sizeOf(exercise.typed) === sizeOf(start) ? exercise.typed : start;
  /** @type {{board: string, count: number} | null} */
  let last = null;

  /** @param {string} edited */
  function change(edited) {
    board = edited;
    verdict.clear();
    exercise.remember(board);
  }

  async function check() {
    const tried = board;
    verdict.show('busy', t('running'));
    const reply = await call({ kind: 'run', ...run, board: tried });
    if (tried !== board || !element.isConnected) return;
    const count = path.reduce((value, key) => value[key], reply) ?? 0;
    const values = { label, value: count, target };
    if (count >= target) {
      exercise.solve();
      verdict.show('good', t(count > target ? 'passed' : 'reached', values));
    } else {
      const trend = last && last.board !== board ? [h('p', {}, describeGain(count - last.count))] : [];
      verdict.show('bad', t('short', values), ...trend);
    }
    last = { board, count };
  }

  // The editor draws with the WebAssembly module, so it waits until it is nearly in view.
  const editor = createBoardView({ problem: run.problem, mode: 'edit', onChange: change, fixedSize: true });
  whenNear(stage, () => {
    editor.setBoard(board);
    stage.append(editor.element);
  });

  /** @param {string} other */
  function replace(other) {
    editor.setBoard(other);
    change(other);
  }

  async function usePasted() {
    verdict.show('busy', t('running'));
    const reply = await call({ kind: 'read', problem: run.problem }, pasted.value);
    if (sizeOf(reply.board) !== sizeOf(start)) return verdict.show('bad', t('wrongSize'));
    replace(reply.board);
    await check();
  }

  runBoard.onclick = () => check().catch(verdict.fail);
  runPasted.onclick = () => usePasted().catch(verdict.fail);
  restart.onclick = () => replace(start);
  return element;
}

/** @param {number} gain */
function describeGain(gain) {
  return gain === 0 ? t('same') : t(gain > 0 ? 'more' : 'fewer', { value: Math.abs(gain) });
}
