// The page's controls: the problem, the editors, Run and Stop.

import { errorLine, field } from '../core/controls.js';
import { button, fill, h, keepKeysFromBook } from '../core/dom.js';
import { isKept, onChangeElsewhere } from '../core/storage.js';
import { lang } from '../core/strings.js';
import * as drafts from './drafts.js';
import { Pane } from './pane.js';
import { Results } from './results.js';
import { Runner } from './runner.js';
import { t } from './words.js';

/** @typedef {import('./drafts.js').Draft} Draft */

/**
 * @typedef {object} Config
 * @property {{ name: string, title: string, lab: string | null }[]} problems
 * @property {Record<string, number>} sizes
 */

const { EMPTY, OTHER, readDraft } = drafts;

const SEEDS = 1000;

const TEXTS = /** @type {const} */ (['source', 'generator', 'slow']);

export class Workbench {
  /** The problem whose draft is open, or the book's program. */
  #name = '';
  /** @type {import('../core/typed.js').Typed<Draft> | undefined} */
  #kept;
  /** What is shown while nothing is typed. @type {Draft} */
  #blank = EMPTY;
  /** Whether the program was begun before its problem was chosen, and so goes along to it. */
  #unplaced = false;
  /** @type {AbortController | null} */
  #running = null;

  /**
   * @param {HTMLElement} element
   * @param {Config} config
   */
  constructor(element, config) {
    this.config = config;
    this.runner = new Runner(config.sizes);
    const onEdit = () => this.#save();
    const onRun = () => this.run('check');
    this.panes = TEXTS.map(
      (name) => new Pane(name, { onEdit, onRun, onRewrite: (text) => this.rewrite({ [name]: text }) }),
    );
    const [source, ...others] = this.panes;
    const options = [...config.problems, { name: OTHER, title: t('other') }].map(
      ({ name, title }) => h('option', { value: name }, title),
    );
    this.problem = h('select', { class: 'lab-input', onchange: () => this.#choose() }, ...options);
    this.input = h('textarea', { class: 'lab-input', rows: 4, spellcheck: 'false', oninput: onEdit });
    this.origin = h('p', { class: 'lab-row program-origin' });
    this.versions = h('div', { class: 'program-versions' });
    this.others = h('div', { class: 'program-stack' }, ...others.map((pane) => pane.element));
    this.runButton = button(t('run'), () => this.run('check'), { class: 'lab-button primary' });
    this.profileButton = button(t('runInput'), () => this.run('profile'));
    this.stopButton = button(t('stop'), () => this.#running?.abort());
    this.bar = h('progress', { 'aria-label': t('progress'), hidden: true });
    this.doing = h('span', { class: 'lab-note program-doing' });
    this.status = h('p', { class: 'lab-note program-status', role: 'status' });
    this.unsaved = h('p', { class: 'lab-note lab-unsaved', role: 'status' });
    this.error = errorLine();
    this.results = new Results(source.editor, (program) => {
      this.rewrite({ source: program });
      this.versions.scrollIntoView({ block: 'center' });
    });
    const ownInput = field(t('inputLabel'), this.input);
    ownInput.classList.add('stacked');
    this.ownInput = h('details', {}, h('summary', {}, t('input')), ownInput, this.profileButton);

    fill(
      element,
      field(t('problem'), this.problem),
      this.origin,
      this.versions,
      this.unsaved,
      source.element,
      h('p', { class: 'lab-note program-keys' }, t('keys')),
      this.others,
      this.ownInput,
      h('div', { class: 'lab-row' }, this.runButton, this.stopButton, this.bar, this.doing),
      this.error.element,
      this.status,
      ...this.results.elements,
    );
    keepKeysFromBook(element);
    this.#showRunning(false);
    onChangeElsewhere(() => this.#kept?.catchUp());
  }

  /**
   * Opens what `#problem=NAME` or `#file=PATH` names. It never runs anything.
   * @param {string} fragment
   */
  async follow(fragment) {
    this.error.clear();
    const link = new URLSearchParams(fragment.slice(1));
    const [file, asked] = [link.get('file'), link.get('problem')];
    const original = file === null ? null : await example(file).catch(this.error.show);
    drafts.migrate(null);
    const names = [...this.problem.options].map((option) => option.value);
    if (asked !== null && !names.includes(asked)) this.error.show(t('noProblem', { problem: asked }));
    const known = [asked, history.state?.problem, drafts.lastProblem()];
    const problem = known.find((name) => names.includes(name)) ?? names[0];
    if (file === null || !original) {
      this.#open(problem, { ...EMPTY, problem });
      this.#unplaced = asked === null && !this.#kept?.value;
      // Another tab may change the last problem before this one comes back here.
      return history.replaceState({ problem }, '');
    }
    drafts.migrate(file);
    this.#open(file, original);
    this.#unplaced = true;
    fill(
      this.origin,
      h('span', {}, t('fromBook', { file })),
      button(t('reset'), () => this.rewrite(original), { class: 'lab-link' }),
      h('a', { href: `#problem=${problem}` }, t('back')),
    );
  }

  /**
   * Replaces whole texts. The reader can undo that, with a button or with the editor's keys.
   * @param {Partial<Draft>} changes
   */
  rewrite(changes) {
    this.#kept?.replace(readDraft({ ...this.#draft, ...changes }));
  }

  /**
   * @param {string} name
   * @param {Draft} blank
   */
  #open(name, blank) {
    this.#running?.abort();
    [this.#name, this.#blank] = [name, blank];
    this.#kept = drafts.openDraft(name, (draft) => this.#show(draft ?? blank));
    const draft = this.#kept.value ?? blank;
    TEXTS.forEach((text, at) => this.panes[at].editor.show(name, draft[text]));
    const lab = this.config.problems.find((it) => it.name === draft.problem)?.lab;
    this.results.open(name, lab ?? null);
    fill(this.versions, this.#kept.element);
    [this.status, this.origin].forEach((part) => fill(part));
    this.#show(draft);
    this.ownInput.open ||= draft.input !== blank.input;
  }

  /** Turns to the reader's own draft for the problem that they have chosen. */
  #choose() {
    const [problem, { source }] = [this.problem.value, this.#draft];
    const leavesCopy = this.#name !== this.#blank.problem;
    history[leavesCopy ? 'pushState' : 'replaceState'](null, '', `#problem=${problem}`);
    this.error.clear();
    this.#open(problem, { ...EMPTY, problem });
    if (this.#unplaced && !this.#kept?.value) this.rewrite({ source });
    this.#unplaced = false;
    drafts.rememberProblem(problem);
  }

  /** @returns {Draft} */
  get #draft() {
    const [source, generator, slow] = this.panes.map(({ editor }) => editor.text);
    return { ...EMPTY, problem: this.problem.value, source, generator, slow, input: this.input.value };
  }

  #save() {
    this.#kept?.set(readDraft(this.#draft));
    if (this.#name === this.problem.value) drafts.rememberProblem(this.#name);
    this.#refresh();
  }

  /**
   * @param {Draft} draft
   */
  #show(draft) {
    this.problem.value = draft.problem;
    this.input.value = draft.input;
    TEXTS.forEach((text, at) => this.panes[at].editor.replace(draft[text]));
    this.#refresh();
  }

  #refresh() {
    if (isKept(drafts.keyOf(this.#name))) fill(this.unsaved);
    else this.unsaved.textContent ||= t('unsaved');
    this.others.hidden = this.problem.value !== OTHER;
    this.panes.forEach((pane) => pane.refresh());
    this.results.compare(this.#draft);
  }

  /**
   * @param {boolean} running
   */
  #showRunning(running) {
    // Not `disabled`, which would throw the keyboard's focus away.
    this.runButton.ariaDisabled = this.profileButton.ariaDisabled = `${running}`;
    this.stopButton.ariaDisabled = `${!running}`;
    this.bar.hidden = !running;
    this.bar.removeAttribute('value');
    this.doing.textContent = '';
  }

  /**
   * @param {'check' | 'profile'} kind To check is to judge or stress, and then to profile.
   */
  async run(kind) {
    if (this.#running) return;
    const draft = this.#draft;
    this.error.clear();
    if (!draft.source.trim()) return this.error.show(t('noSource'));
    fill(this.status);
    this.results.start(draft);
    const { signal } = (this.#running = new AbortController());
    this.#showRunning(true);

    /** @type {import('./runner.js').Listener} */
    const listener = {
      progress: (text, share) => {
        this.doing.textContent = text;
        if (share === undefined) this.bar.removeAttribute('value');
        else this.bar.value = share;
      },
      report: ({ error, ...parts }) => {
        if (error) this.error.show(error);
        this.results.add(parts);
        this.results.compare(this.#draft);
      },
    };
    const { problem, source, generator, slow, input } = draft;
    const job = { problem: problem === OTHER ? null : problem, source, generator, slow, input, kind, lang, seeds: SEEDS };
    try {
      await this.runner.run(job, listener, signal);
      const said = h('span', { class: 'program-unseen' }, `${t('done')} ${this.results.title}`);
      fill(this.status, said);
    } catch (error) {
      if (signal.aborted) fill(this.status, t('stopped'));
      else this.error.show(error);
    }
    this.#running = null;
    this.#showRunning(false);
  }
}

/**
 * One of the book's programs, with whatever belongs with it.
 * @param {string} file
 * @returns {Promise<Draft>}
 */
async function example(file) {
  const response = await fetch(new URL('examples.json', import.meta.url)).catch(() => null);
  if (!response?.ok) throw new Error(t('cannotLoad'));
  const found = new Map(Object.entries(await response.json())).get(file);
  if (!found) throw new Error(t('noFile', { file }));
  return { ...EMPTY, ...found };
}
