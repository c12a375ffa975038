// An editor under its name, with a way to open a file in it, and a word on spaces that Python refuses.

import { errorLine } from '../core/controls.js';
import { button, fill } from '../core/dom.js';
import { pythonLanguage } from './codemirror.js';
import { Editor } from './editor.js';
import { build, t } from './words.js';

const MOST_FILE_BYTES = 1 << 20;

/** Blogs and chat programs put these into code: spaces of other kinds, and those with no width. */
const ODD_SPACE = /(?! )\p{Zs}|[\u200b\u2060\ufeff]/gu;

export class Pane {
  /**
   * @param {string} name
   * @param {object} listener
   * @param {() => void} listener.onEdit
   * @param {() => void} listener.onRun
   * @param {(text: string) => void} listener.onRewrite Asks for another text in place of the whole.
   */
  constructor(name, { onEdit, onRun, onRewrite }) {
    this.editor = new Editor({ label: t(name), placeholder: t(`${name}Here`), onEdit, onRun });
    this.onRewrite = onRewrite;
    const error = (this.error = errorLine());
    const slots = { label: t(name), error: error.element, editor: this.editor.element };
    const { element, open, picker, spaces } = build('pane', slots);
    element.setAttribute('aria-label', t(name));
    this.element = element;
    this.spaces = spaces;
    open.onclick = () => picker.click();
    picker.onchange = async () => {
      const file = picker.files?.[0];
      error.clear();
      if (file) await programIn(file).then(onRewrite, error.show);
      picker.value = '';
    };
  }

  /** To be called when the text has changed. */
  refresh() {
    this.error.clear();
    const [first] = oddSpaces(this.editor.text);
    if (first === undefined) return fill(this.spaces);
    const said = t('oddSpaces', { line: `${this.editor.view.state.doc.lineAt(first).number}` });
    if (this.spaces.textContent?.startsWith(said)) return;
    const mend = () => {
      const { text } = this.editor;
      const odd = new Set(oddSpaces(text));
      const plain = (/** @type {string} */ space) => (/\p{Zs}/u.test(space) ? ' ' : '');
      this.onRewrite(text.replace(ODD_SPACE, (space, at) => (odd.has(at) ? plain(space) : space)));
    };
    fill(this.spaces, said, ' ', button(t('mendSpaces'), mend, { class: 'lab-link' }));
  }
}

/**
 * Where they stand outside strings and comments.
 * @param {string} text
 */
function oddSpaces(text) {
  const places = [...text.matchAll(ODD_SPACE)].map(({ index }) => index);
  if (places.length === 0) return places;
  const tree = pythonLanguage.parser.parse(text.replace(ODD_SPACE, ' '));
  return places.filter((at) => !/String|Comment/.test(tree.resolveInner(at, 1).name));
}

/**
 * Rejects with a message for the reader.
 * @param {File} file
 */
async function programIn(file) {
  const { name } = file;
  if (!/\.(py|txt)$/i.test(name)) throw new Error(t('notPython', { name }));
  if (file.size > MOST_FILE_BYTES) throw new Error(t('tooLarge', { name }));
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch {
    throw new Error(t('notUtf8', { name }));
  }
}
