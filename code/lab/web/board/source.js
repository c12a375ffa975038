// Where a board comes from: pasted judge input, a file, or an input family.

import { errorLine, onWholeNumber } from '../core/controls.js';
import { fill, h } from '../core/dom.js';
import { call } from '../core/engine.js';
import { textOf } from '../core/files.js';
import { onChangeElsewhere } from '../core/storage.js';
import { inOrder } from '../core/turns.js';
import { Typed } from '../core/typed.js';
import { build, t } from './words.js';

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
  const parts = build('source', { draft: draft.element, error: error.element });
  const { element, text, file, family, seed, status, caseField, caseInput } = parts;

  text.oninput = () => {
    draft.set(text.value ? { version: 1, text: text.value } : null);
    shown = '';
  };
  text.onpaste = (event) => {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (pasted.length <= MOST_CHARS_SHOWN) return;
    event.preventDefault();
    enqueue(() => read(pasted));
  };
  parts.loadText.onclick = () =>
    enqueue(async () => {
      const typed = text.value;
      await read(typed);
      shown = lab.state.board;
      if (text.value === typed) draft.set(null);
    });

  parts.save.onclick = () => enqueue(saveFile);
  parts.openFile.onclick = () => file.click();
  file.onchange = () => {
    const chosen = file.files?.[0]?.slice(0, MOST_BYTES_READ);
    if (chosen) enqueue(async () => read(await textOf(chosen)).finally(() => (file.value = '')));
  };

  /** The latest input, kept while it has other cases to choose from. */
  let cases = '';
  onWholeNumber(caseInput, (number) => enqueue(() => read(cases, number)), error.show);

  parts.loadFamily.onclick = () =>
    enqueue(async () => {
      if (!/^\d{1,15}$/.test(seed.value)) throw new Error(t('badSeed'));
      loaded(`${family.value}:${seed.value}`, t('loaded'), false);
    });
  const { families } = lab.about;
  fill(family, ...families.map(({ name }) => new Option(name)));
  fill(parts.about, families[0].about);
  family.onchange = () => fill(parts.about, families.find(({ name }) => name === family.value)?.about);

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
  element.ontoggle = update;
  return { element, update };
}
