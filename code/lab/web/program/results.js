// What the last run of a draft reported. The tab keeps it, and says when it is out of date.

import { fill, h } from '../core/dom.js';
import { tabStorage } from '../core/storage.js';
import { lang } from '../core/strings.js';
import { reportView } from './report.js';
import { t } from './words.js';

/** @import { Draft } from './drafts.js' */
/** @import { Editor } from './editor.js' */

const CODE = /** @type {const} */ (['problem', 'source', 'generator', 'slow']);

export class Results {
  #notice = h('p', { class: 'program-stale', role: 'status' });
  #verdict = h('div', { class: 'program-stack' });
  #profile = h('div', { class: 'program-stack' });
  elements = [this.#notice, this.#verdict, this.#profile];
  /** The draft that was run, and the parts of its report as they came. @type {{ ran?: Draft, parts?: any }} */
  #kept = {};
  #key = '';
  /** @type {string | null} */
  #lab = null;
  #editor;
  #apply;

  /**
   * @param {Editor} editor The one whose lines a report speaks of.
   * @param {(program: string) => void} apply Puts a mended or cured program in its place.
   */
  constructor(editor, apply) {
    this.#editor = editor;
    this.#apply = apply;
  }

  /** The verdict's heading. */
  get title() {
    return this.#verdict.querySelector('h2')?.textContent ?? '';
  }

  /**
   * Shows what was last reported of a draft.
   * @param {string} name
   * @param {string | null} lab The address of its problem's lab.
   */
  open(name, lab) {
    [this.#key, this.#lab] = [`results:${lang}:${name}`, lab];
    this.#kept = Object(tabStorage.load(this.#key));
    try {
      this.#draw({ verdict: null, profile: null, ...this.#kept.parts });
    } catch {
      this.start(); // Another release of the book wrote it.
    }
  }

  /**
   * Makes way for a new run.
   * @param {Draft} [ran]
   */
  start(ran) {
    this.#kept = { ran };
    this.add({ verdict: null, profile: null });
    fill(this.#notice);
  }

  /**
   * @param {object} parts
   */
  add(parts) {
    this.#kept.parts = { ...this.#kept.parts, ...parts };
    // If storage is full, what it holds must not come back in place of something newer.
    tabStorage.remove(this.#key);
    tabStorage.save(this.#key, this.#kept);
    this.#draw(parts);
  }

  /**
   * Marks what no longer speaks of the draft as it is now.
   * @param {Draft} draft
   */
  compare(draft) {
    const { ran } = this.#kept;
    const shown = (/** @type {Element} */ part) => part.childElementCount > 0;
    const code = CODE.some((name) => ran?.[name] !== draft[name]);
    const input = ran?.input !== draft.input && shown(this.#profile);
    this.#verdict.toggleAttribute('data-stale', code);
    this.#profile.toggleAttribute('data-stale', code || input);
    const stale = (code || input) && [this.#verdict, this.#profile].some(shown);
    const text = stale ? t(code ? 'staleCode' : 'staleInput') : '';
    if (this.#notice.textContent !== text) fill(this.#notice, text);
  }

  /**
   * @param {any} parts Null clears a part, and one that is missing stays.
   */
  #draw({ verdict, profile }) {
    const goTo = (/** @type {number} */ line) => this.#editor.goTo(line);
    const actions = { goTo, apply: this.#apply, lab: this.#lab };
    if (profile !== undefined) fill(this.#profile, ...(profile ? reportView(profile, actions) : []));
    if (verdict === undefined) return;
    fill(this.#verdict, ...(verdict ? reportView(verdict, actions) : []));
    this.#editor.mark(verdict && this.#editor.text === this.#kept.ran?.source ? verdict.marks : []);
  }
}
