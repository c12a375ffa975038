// The lab's panel for a reader's own cut.

import { button, h } from '../core/dom.js';
import { storage } from '../core/storage.js';
import { formatCount } from '../core/strings.js';
import { build, t } from './words.js';
import { createTrial, survivedText } from './trial.js';
import { styled } from './verdict.js';

/** @param {import('../lab/lab.js').Lab} lab */
export function createPanel(lab) {
  const { step, ...known } = lab.about.cut;
  /** The board that the counts on show are for. @type {string | null} */
  let counted = null;

  const trial = createTrial({
    condition: lab.state.condition,
    onEdit: (condition) => lab.set({ condition }),
    request: () => ({ problem: lab.problem, board: lab.state.board, cap: lab.state.cap, showcase: true }),
    offerWatch: (board, condition) => button(t('watch'), () => watch(board, condition)),
    onSurvived(result, verdict) {
      counted = lab.state.board;
      verdict.show('good', survivedText(result.boards), countTable(result));
    },
  });
  const { element, putBack, starters, names, operators } = build('panel', { trial: trial.element });

  const displacedKey = `${lab.key}:displaced`;
  /** The reader's board, while a counterexample stands in its place. @returns {string | null} */
  function displaced() {
    const { version, board, counterexample } = Object(storage.load(displacedKey));
    const waiting = version === 1 && typeof board === 'string' && counterexample === lab.state.board;
    return waiting && board !== counterexample ? board : null;
  }
  putBack.onclick = () => {
    const board = displaced() ?? lab.state.board;
    storage.remove(displacedKey);
    lab.set({ board });
    trial.input.focus();
  };

  /**
   * @param {string} board
   * @param {string} condition
   */
  function watch(board, condition) {
    storage.save(displacedKey, { version: 1, board: displaced() ?? lab.state.board, counterexample: board });
    lab.set({ step, board, condition, without: [], cap: null });
    lab.open('watch');
  }

  /** @param {string} condition */
  function startFrom(condition) {
    trial.input.value = condition;
    trial.edited();
    trial.run();
  }

  /** @param {string} name */
  function insert(name) {
    const { input } = trial;
    const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
    input.setRangeText(/[^\s(!]$/.test(input.value.slice(0, start)) ? ` ${name}` : name, start, end, 'end');
    trial.edited();
    input.focus();
  }

  const chip = (/** @type {string} */ text, /** @type {(text: string) => void} */ use) =>
    h('button', { type: 'button', class: 'cut-chip', onclick: () => use(text) }, text);
  starters.append(...known.starters.map((condition) => chip(condition, startFrom)));
  for (const { name, meaning } of known.names) {
    names.append(h('dt', {}, chip(name, insert)), h('dd', {}, ...styled(meaning)));
  }
  operators.append(...styled(t('operators')));

  function update() {
    const { condition, board } = lab.state;
    if (condition !== trial.input.value || (counted !== null && counted !== board)) {
      trial.input.value = condition;
      counted = null;
      trial.clear();
    }
    putBack.hidden = displaced() === null;
  }

  return { element, update, hide: trial.abandon };
}

/** @param {import('./trial.js').Survived} result */
function countTable({ own, showcase }) {
  const { element, standard, body } = build('counts');
  if (!showcase) standard.remove();
  /** @type {(row: import('./trial.js').Row) => HTMLElement} */
  const cell = ({ nodes, finished }) => h('td', {}, finished ? formatCount(nodes) : t('over', { nodes }));
  for (const [index, row] of own.entries()) {
    const name = h('th', { scope: 'row' }, row.step?.replace(/^\w+-/, '') ?? t('yours'));
    body.append(h('tr', { class: row.step ? '' : 'cut-own' }, name, cell(row), showcase && cell(showcase[index])));
  }
  return element;
}
