// The page's controls: the problem, the editors, Run and Stop.

import { errorLine } from '../core/controls.js';
import { button, fill, h, keepKeysFromBook } from '../core/dom.js';
import { onChangeElsewhere, storage } from '../core/storage.js';
import { lang } from '../core/strings.js';
import * as drafts from './drafts.js';
import { Pane } from './pane.js';
import { Results } from './results.js';
import { runJob } from './runner.js';
import { build, t } from './words.js';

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
    const onEdit = () => this.#save();
    const onRun = () => this.run('check');
    this.panes = TEXTS.map(
      (name) => new Pane(name, { onEdit, onRun, onRewrite: (text) => this.rewrite({ [name]: text }) }),
    );
    this.error = errorLine();
    const [source, generator, slow] = this.panes.map((pane) => pane.element);
    const ui = (this.ui = build('workbench', { source, generator, slow, error: this.error.element }));
    ui.problem.prepend(...config.problems.map(({ name, title }) => new Option(title, name)));
    ui.problem.onchange = () => this.#choose();
    ui.input.oninput = onEdit;
    ui.runButton.onclick = onRun;
    ui.profileButton.onclick = () => this.run('profile');
    ui.stopButton.onclick = () => this.#running?.abort();
    this.results = new Results(this.panes[0].editor, (program) => {
      this.rewrite({ source: program });
      ui.versions.scrollIntoView({ block: 'center' });
    });

    fill(element, ...ui.element.children, ...this.results.elements);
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
    const names = [...this.config.problems.map(({ name }) => name), OTHER];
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
      this.ui.origin,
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
    fill(this.ui.versions, this.#kept.element);
    [this.ui.status, this.ui.origin].forEach((part) => fill(part));
    this.#show(draft);
    this.ui.ownInput.open ||= draft.input !== blank.input;
  }

  /** Turns to the reader's own draft for the problem that they have chosen. */
  #choose() {
    const [problem, { source }] = [this.ui.problem.value, this.#draft];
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
    return { ...EMPTY, problem: this.ui.problem.value, source, generator, slow, input: this.ui.input.value };
  }

  #save() {
    this.#kept?.set(readDraft(this.#draft));
    if (this.#name === this.ui.problem.value) drafts.rememberProblem(this.#name);
    this.#refresh();
  }

  /**
   * @param {Draft} draft
   */
  #show(draft) {
    this.ui.problem.value = draft.problem;
    this.ui.input.value = draft.input;
    TEXTS.forEach((text, at) => this.panes[at].editor.replace(draft[text]));
    this.#refresh();
  }

  #refresh() {
    if (storage.isKept(drafts.keyOf(this.#name))) fill(this.ui.unsaved);
    else this.ui.unsaved.textContent ||= t('unsaved');
    this.ui.others.hidden = this.ui.problem.value !== OTHER;
    this.panes.forEach((pane) => pane.refresh());
    this.results.compare(this.#draft);
  }

  /**
   * @param {boolean} running
   */
  #showRunning(running) {
    // Not `disabled`, which would throw the keyboard's focus away.
    this.ui.runButton.ariaDisabled = this.ui.profileButton.ariaDisabled = `${running}`;
    this.ui.stopButton.ariaDisabled = `${!running}`;
    this.ui.bar.hidden = !running;
    this.ui.bar.removeAttribute('value');
    this.ui.doing.textContent = '';
  }

  /**
   * @param {'check' | 'profile'} kind To check is to judge or stress, and then to profile.
   */
  async run(kind) {
    if (this.#running) return;
    const draft = this.#draft;
    this.error.clear();
    if (!draft.source.trim()) return this.error.show(t('noSource'));
    fill(this.ui.status);
    this.results.start(draft);
    const { signal } = (this.#running = new AbortController());
    this.#showRunning(true);

    // It may change hundreds of times a second, and drawing it would slow Python down.
    let doing = '';
    const ticker = setInterval(() => (this.ui.doing.textContent = doing), 200);
    /** @type {import('./runner.js').Listener} */
    const listener = {
      progress: (text, share) => {
        doing = text;
        if (share === undefined) this.ui.bar.removeAttribute('value');
        else this.ui.bar.setAttribute('value', `${share}`);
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
      await runJob(job, this.config.sizes, listener, signal);
      const said = h('span', { class: 'program-unseen' }, `${t('done')} ${this.results.title}`);
      fill(this.ui.status, said);
    } catch (error) {
      if (signal.aborted) fill(this.ui.status, t('stopped'));
      else this.error.show(error);
    }
    clearInterval(ticker);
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
