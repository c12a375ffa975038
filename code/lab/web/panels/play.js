// The puzzle itself: solve the board by hand, edit it, or load another.

import { createSource } from '../board/source.js';
import { createBoardView } from '../board/view.js';
import { onChoice } from '../core/controls.js';
import { build } from './words.js';

/**
 * @param {import('../lab/lab.js').Lab} lab
 */
export function createPanel(lab) {
  const { problem } = lab;
  const solver = createBoardView({ problem, mode: 'solve' });
  const source = createSource(lab);
  const editor = createBoardView({ problem, mode: 'edit', onChange: (board) => lab.set({ board }) });
  const { element, modes, shown } = build('play', { solver: solver.element, source: source.element });

  onChoice(modes, 'solve', (mode) => {
    shown.replaceChildren(mode === 'edit' ? editor.element : solver.element);
    update();
  });

  function update() {
    if (shown.contains(editor.element)) editor.setBoard(lab.state.board);
    else solver.setBoard(lab.state.board, lab.state.cap);
    source.update();
  }

  return { element, update };
}
