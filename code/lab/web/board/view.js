// Draws the view of a board that Rust describes, and sends back what the reader does to it.
// `src/play.rs` is the other side.

import { errorLine, field } from '../core/controls.js';
import { button, fill, h, keepKeysFromBook } from '../core/dom.js';
import { call } from '../core/engine.js';
import { inOrder } from '../core/turns.js';
import { createStage } from './stage.js';
import { build } from './words.js';

/** @import { Picture, Place } from './stage.js' */

/** @typedef {{ name: string, label: string, value: number, options?: string[] }} Field */

/**
 * The reply to a `play` request.
 * @typedef {Picture & {
 *   note: string,
 *   focus: Place,
 *   fields: Field[],
 *   buttons: [name: string, label: string][],
 *   status: { text: string, good: boolean } | null,
 *   answer: string | null,
 *   error: string | null,
 *   edited: string | null,
 *   state: unknown,
 * }} View
 */

/** The field that a tap on a place leads to, and that takes effect at every key. */
const NUMBER = 'number';

/**
 * @param {object} options
 * @param {string} options.problem
 * @param {'solve' | 'edit'} options.mode
 * @param {(board: string) => void} [options.onChange] The reader has edited the board.
 * @param {boolean} [options.fixedSize]
 */
export function createBoardView({ problem, mode, onChange, fixedSize = false }) {
  const error = errorLine();
  const enqueue = inOrder(error.show);
  const stage = createStage({ onPick, onMove: () => act({ look: stage.centre() }) });
  const { element, note, status, tools, answer } = build('view', { stage: stage.element, error: error.element });
  element.classList.toggle('lab-editor', mode === 'edit');
  status.hidden = answer.hidden = mode === 'edit';
  keepKeysFromBook(element);
  /** @type {Map<string, HTMLInputElement | HTMLSelectElement>} */
  const controls = new Map();
  /** @type {{ board: string, cap: number | null, state: unknown }} */
  let subject = { board: '', cap: null, state: null };
  let layout = '';

  /** @param {Place} place */
  function onPick(place) {
    act({ tap: place });
    const input = controls.get(NUMBER);
    if (!(input instanceof HTMLInputElement)) return;
    // At once, so that a phone opens its keyboard and no key is lost.
    input.value = '';
    input.focus({ preventScroll: true });
  }

  /** @param {{ tap?: Place, look?: Place, field?: string, text?: string, press?: string }} [action] */
  function act(action = {}) {
    enqueue(async () => {
      const asked = subject;
      const request = { kind: 'play', problem, mode, fixedSize, focus: stage.centre(), action };
      /** @type {View} */
      const view = await call({ ...request, ...asked });
      if (asked !== subject) return;
      subject = { ...asked, board: view.edited ?? asked.board, state: view.state };
      if (`${view.focus}` !== `${request.focus}`) stage.centreOn(view.focus);
      show(view);
      if (view.edited !== null) onChange?.(view.edited);
    });
  }

  /** @param {Field} described */
  function control({ name, options }) {
    const element = options
      ? h('select', { class: 'lab-input' }, ...options.map((text, value) => h('option', { value }, text)))
      : h('input', { class: 'lab-input whole', inputmode: 'numeric', autocomplete: 'off' });
    element.addEventListener(name === NUMBER ? 'input' : 'change', () => act({ field: name, text: element.value }));
    element.addEventListener('keydown', (event) => {
      if (name !== NUMBER || /** @type {KeyboardEvent} */ (event).key !== 'Enter') return;
      event.preventDefault();
      stage.focus();
    });
    controls.set(name, element);
    return element;
  }

  /** @param {View} view */
  function show(view) {
    stage.show(view);
    note.textContent = view.note;
    status.textContent = view.status?.text ?? '';
    status.classList.toggle('good', view.status?.good ?? false);
    if (view.answer !== null) answer.textContent = view.answer;
    error.show(view.error ?? '');

    const wanted = JSON.stringify(view.fields.map(({ name, options }) => [name, options]));
    if (wanted !== layout) {
      layout = wanted;
      const fields = view.fields.map((described) => field(described.label, control(described)));
      fill(tools, ...fields, ...view.buttons.map(([press, label]) => button(label, () => act({ press }))));
    }
    for (const { name, value } of view.fields) {
      const element = /** @type {HTMLInputElement} */ (controls.get(name));
      if (element !== document.activeElement) element.value = `${value}`;
      else if (name === NUMBER) element.placeholder = `${value}`;
    }
  }

  return {
    element,
    /**
     * Starts afresh on this board, unless it is the one on show.
     * @param {string} board
     * @param {number | null} [cap]
     */
    setBoard(board, cap = null) {
      if (board === subject.board && cap === subject.cap) return;
      subject = { board, cap, state: null };
      answer.textContent = '';
      stage.centreOn([1, 1]);
      act();
    },
  };
}
