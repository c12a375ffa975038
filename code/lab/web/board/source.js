// Where a board comes from: pasted judge input, a file, or an input family.

import { errorLine, field, numberInput } from '../core/controls.js';
import { button, fill, h } from '../core/dom.js';
import { call } from '../core/engine.js';
import { textOf } from '../core/files.js';
import { onChangeElsewhere } from '../core/storage.js';
import { inOrder } from '../core/turns.js';
import { Typed } from '../core/typed.js';
import { t } from './words.js';

/** @import { Lab } from '../lab/lab.js' */

/** A text box that holds more than this makes the whole page slow. */
const MOST_CHARS_SHOWN = 40_000;

/** More than the reader takes, even in UTF-16, which is enough for it to refuse the file. */
const MOST_BYTES_READ = 129 * 2 ** 20;

/**
 * @param {Lab} lab
 */
export function createSource(lab) {
  const error = errorLine();
  const enqueue = inOrder((cause) => {
    status.textContent = '';
    error.show(cause);
  });
  const status = h('p', { class: 'lab-note', role: 'status' });

  // What the reader has typed and not yet loaded.
  const draft = new Typed({
    key: `${lab.key}:draft`,
    read(stored) {
      const { version, text } = Object(stored);
      return version === 1 && typeof text === 'string' ? { version: 1, text } : null;
    },
    show(typed) {
      [text.value, shown] = [typed?.text ?? '', ''];
      update();
    },
  });
  const text = h('textarea', {
    class: 'lab-input',
    rows: 6,
    spellcheck: 'false',
    oninput: keepDraft,
    onpaste(/** @type {ClipboardEvent} */ event) {
      const pasted = event.clipboardData?.getData('text') ?? '';
      if (pasted.length <= MOST_CHARS_SHOWN) return;
      event.preventDefault();
      enqueue(() => read(pasted));
    },
  });
  function keepDraft() {
    draft.set(text.value ? { version: 1, text: text.value } : null);
    shown = '';
  }
  const loadText = () =>
    enqueue(async () => {
      const typed = text.value;
      await read(typed);
      shown = lab.state.board;
      if (text.value === typed) draft.set(null);
    });

  const file = h('input', { type: 'file', hidden: true });
  file.addEventListener('change', () => {
    const chosen = file.files?.[0]?.slice(0, MOST_BYTES_READ);
    if (chosen) enqueue(async () => read(await textOf(chosen)).finally(() => (file.value = '')));
  });

  /** The latest input, kept while it has other cases to choose from. */
  let cases = '';
  const caseInput = numberInput({
    onValue: (number) => enqueue(() => read(cases, number)),
    onError: error.show,
  });
  const caseField = field(t('case'), caseInput);
  caseField.hidden = true;

  const family = h('select', { class: 'lab-input' });
  const about = h('p', { class: 'lab-note' });
  const seed = h('input', { type: 'number', class: 'lab-input', min: 0, value: 1 });
  const loadFamily = () =>
    enqueue(async () => {
      if (!/^\d{1,15}$/.test(seed.value)) throw new Error(t('badSeed'));
      loaded(`${family.value}:${seed.value}`, t('loaded'), false);
    });
  const describeFamily = () => (about.textContent = lab.families[family.selectedIndex].about);
  fill(family, ...lab.families.map(({ name }) => h('option', {}, name)));
  family.addEventListener('change', describeFamily);
  describeFamily();

  /**
   * @param {string} input
   * @param {number} [number] Which case, from 1.
   */
  async function read(input, number = 1) {
    const reply = await call({ kind: 'read', problem: lab.problem, case: number }, input);
    const several = reply.cases > 1;
    cases = several ? input : '';
    caseInput.value = reply.case;
    const done = several ? t('loadedCase', { case: reply.case, cases: reply.cases }) : t('loaded');
    const notes = [done, !reply.withinLimits && t('beyondLimits'), reply.dispute && `(${reply.dispute})`];
    loaded(reply.board, notes.filter(Boolean).join(' '), several);
  }

  /** @type {(board: string, message: string, several: boolean) => void} */
  function loaded(board, message, several) {
    error.clear();
    status.textContent = message;
    caseField.hidden = !several;
    lab.set({ board });
  }

  async function saveFile() {
    const url = URL.createObjectURL(new Blob([await call(lab.request('write'))]));
    h('a', { href: url, download: `${lab.problem}.in` }).click();
    setTimeout(() => URL.revokeObjectURL(url), 60_000);
  }

  /** The board that the text box stands for. */
  let shown = '';
  async function showBoard() {
    const { board } = lab.state;
    if (!element.open || board === shown || draft.value) return;
    /** @type {string} */
    const input = await call(lab.request('write'));
    if (draft.value) return;
    shown = board;
    const fits = input.length <= MOST_CHARS_SHOWN;
    text.value = fits ? input : '';
    text.placeholder = fits ? '' : t('tooLargeToShow');
  }

  const update = () => void enqueue(showBoard);
  text.value = draft.value?.text ?? '';
  onChangeElsewhere(() => draft.catchUp());
  const element = h(
    'details',
    { class: 'lab-source', ontoggle: update },
    h('summary', {}, t('otherBoard')),
    h(
      'div',
      { class: 'lab-split' },
      h(
        'div',
        { class: 'lab-side' },
        h('label', { class: 'lab-field stacked' }, h('span', {}, t('judgeInput')), text),
        draft.element,
        h(
          'div',
          { class: 'lab-row' },
          button(t('loadText'), loadText),
          button(t('openFile'), () => file.click()),
          button(t('saveFile'), () => enqueue(saveFile)),
          file,
        ),
      ),
      h(
        'div',
        { class: 'lab-side' },
        h('div', { class: 'lab-row' }, field(t('family'), family), field(t('seed'), seed)),
        about,
        h('div', { class: 'lab-row' }, button(t('loadFamily'), loadFamily)),
      ),
    ),
    h('div', { class: 'lab-row' }, status, caseField),
    error.element,
  );
  return { element, update };
}
