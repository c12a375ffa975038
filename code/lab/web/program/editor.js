// A Python editor in which lines can be marked.

import * as cm from './codemirror.js';

/** @type {import('@codemirror/state').StateEffectType<number[]>} */
const markLines = cm.StateEffect.define();

/** The marks speak of the text that was run, so any edit removes them. */
const marks = cm.StateField.define({
  create: () => cm.Decoration.none,
  update(marked, { docChanged, effects, state }) {
    const lines = effects.find((effect) => effect.is(markLines))?.value;
    if (!lines) return docChanged ? cm.Decoration.none : marked;
    const mark = cm.Decoration.line({ class: 'program-blamed' });
    const within = lines.filter((/** @type {number} */ line) => line <= state.doc.lines);
    const ranges = within.map((/** @type {number} */ line) => mark.range(state.doc.line(line).from));
    return cm.Decoration.set(ranges, true);
  },
  provide: (field) => cm.EditorView.decorations.from(field),
});

/** The classes that colour the book's listings. */
const colours = cm.tagHighlighter([
  { tag: cm.tags.keyword, class: 'hljs-keyword' },
  { tag: [cm.tags.definition(cm.tags.variableName), cm.tags.className], class: 'hljs-title' },
  { tag: [cm.tags.number, cm.tags.bool], class: 'hljs-number' },
  { tag: cm.tags.string, class: 'hljs-string' },
  { tag: cm.tags.comment, class: 'hljs-comment' },
]);

/** Marks a change that the page made, not the reader's keys. */
const REPLACED = 'replaced';

export class Editor {
  /** The texts that were shown before, each with its history. @type {Map<string, cm.EditorState>} */
  #states = new Map();
  #name = '';

  /**
   * @param {object} options
   * @param {string} options.label
   * @param {string} options.placeholder
   * @param {() => void} options.onEdit
   * @param {() => void} options.onRun
   */
  constructor({ label, placeholder, onEdit, onRun }) {
    const run = { key: 'Mod-Enter', run: () => (onRun(), true) };
    this.extensions = [
      cm.lineNumbers(),
      cm.history(),
      cm.pythonLanguage,
      cm.indentUnit.of('    '),
      cm.indentOnInput(),
      cm.syntaxHighlighting(colours),
      cm.keymap.of([run, ...cm.defaultKeymap, ...cm.historyKeymap, cm.indentWithTab]),
      cm.placeholder(placeholder),
      cm.EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      cm.EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (docChanged && !transactions.some((it) => it.isUserEvent(REPLACED))) onEdit();
      }),
      marks,
    ];
    this.view = new cm.EditorView({ extensions: this.extensions });
    this.element = this.view.dom;
  }

  get text() {
    return this.view.state.doc.toString();
  }

  /**
   * Turns to another text, which is no edit.
   * @param {string} name
   * @param {string} text
   */
  show(name, text) {
    const known = this.#states.set(this.#name, this.view.state).get(name);
    this.#name = name;
    this.view.setState(known ?? cm.EditorState.create({ doc: text, extensions: this.extensions }));
    this.replace(text);
  }

  /**
   * One step, which the reader can undo. It is not reported.
   * @param {string} text
   */
  replace(text) {
    if (text === this.text) return;
    const changes = { from: 0, to: this.view.state.doc.length, insert: text };
    this.view.dispatch({ changes, userEvent: REPLACED, annotations: cm.isolateHistory.of('full') });
  }

  /**
   * Brings the first of them into the editor's view, and leaves the page where it is.
   * @param {number[]} lines
   */
  mark(lines) {
    const { view } = this;
    view.dispatch({ effects: markLines.of(lines) });
    if (lines.length === 0) return;
    const { top } = view.lineBlockAt(this.#start(lines[0]));
    view.scrollDOM.scrollTop = top - view.scrollDOM.clientHeight / 2;
  }

  /**
   * @param {number} line
   */
  goTo(line) {
    const anchor = this.#start(line);
    const effects = cm.EditorView.scrollIntoView(anchor, { y: 'center' });
    this.view.dispatch({ selection: { anchor }, effects });
    this.view.focus();
  }

  /**
   * @param {number} line
   */
  #start(line) {
    const { doc } = this.view.state;
    return doc.line(Math.min(line, doc.lines)).from;
  }
}
