// Chooses what a timed run works on: the lab's own board, or an input family.

import { fill } from '../core/dom.js';
import { build } from './words.js';

/**
 * @param {import('../lab/lab.js').Lab} lab
 * @param {string} preferred A family to start on, until the reader brings a board of their own.
 */
export function createBoardPicker(lab, preferred) {
  const { families } = lab.about;
  const { element, select, about } = build('board-picker');
  const offer = (/** @type {string} */ name) => {
    const isOffered = [...select.querySelectorAll('option')].some(({ value }) => value === name);
    if (!isOffered) select.append(new Option(name));
  };
  [...families.map(({ name }) => name), preferred].forEach(offer);
  select.onchange = () => lab.set({ on: select.value || 'own' });

  return {
    element,
    board: () => select.value || lab.state.board,
    update() {
      const { board, on = board === lab.config.state.board ? preferred : '' } = lab.state;
      const wanted = on === 'own' ? '' : on;
      offer(wanted);
      select.value = wanted;
      fill(about, families.find(({ name }) => name === wanted.split(':')[0])?.about);
    },
  };
}
