// One lab: its state, and the panel that shows it.

import { messageOf } from '../core/dom.js';
import { call } from '../core/engine.js';
import { onChangeElsewhere, storage } from '../core/storage.js';
import { t as core } from '../core/words.js';
import { COMMON_VIEWS, PANELS } from './panels.js';
import { createShell } from './shell.js';
import { formatLink, loadState, sameState, saveState } from './state.js';
import { t } from './words.js';

/** @import { Request } from '../core/engine.js' */
/** @import { Panel } from './panels.js' */
/** @import { Link, State } from './state.js' */

/**
 * What the `lab` directive writes into `data-lab`.
 * @typedef {object} Config
 * @property {string} problem
 * @property {string} page The page's path, the same in every edition.
 * @property {string[]} show
 * @property {string} race The board or family that a race starts on.
 * @property {State} state
 */

/**
 * The reply to an `about` request, which `src/about.rs` describes.
 * @typedef {object} About
 * @property {{ name: string, sound: boolean, rules: { name: string, label: string }[] }[]} steps
 * @property {{ name: string, about: string }[]} families
 * @property {number} seconds
 * @property {{ usual: number, label: string } | null} cap
 * @property {boolean} counts
 * @property {{ step: string, starters: string[], names: { name: string, meaning: string }[] }} cut
 */

/** A longer fragment makes every change of the address slow. */
const MOST_CHARS_IN_ADDRESS = 100_000;

/** Safari lets the address change 100 times in 30 seconds. */
const MILLISECONDS_BETWEEN_MOVES = 350;

export class Lab {
  /**
   * A link that has yet to be opened. A lab that is still loading shows it first.
   * @type {Link | null}
   */
  #link = null;

  /** Until the module has loaded, it has only an empty list of steps. */
  about = /** @type {About} */ (Object({ steps: [] }));
  /** @type {Map<string, Panel>} */
  #panels = new Map();
  /** @type {Promise<void> | undefined} */
  #started;
  #shell;
  /** The event that Watch shows, once the reader has moved it. @type {number | null} */
  at = null;
  #moveTimer = 0;
  /** What storage held when this tab last looked. */
  #stored;
  /** What the reader has changed in this tab. @type {Partial<State>} */
  #mine = {};
  /** What another tab has since stored in its place. @type {Partial<State>} */
  #theirs = {};

  /**
   * @param {HTMLElement} element
   * @param {Config} config
   * @param {string} key Where its edits are stored.
   */
  constructor(element, config, key) {
    this.element = element;
    this.config = config;
    this.key = key;
    this.problem = config.problem;
    this.state = this.#stored = config.state;
    /** Those that the chapter shows, then those that only a link can open. */
    this.views = [...new Set([...config.show, ...COMMON_VIEWS])];
    this.view = config.show[0];
    this.#shell = createShell(this);
  }

  get step() {
    return this.about.steps.filter(({ name }) => name === this.state.step)[0];
  }

  /** Whether the reader has changed anything. */
  get edited() {
    return !sameState(this.state, this.config.state);
  }

  /**
   * A request about the current state.
   * @param {string} kind
   * @param {Record<string, unknown>} [extra]
   * @returns {Request}
   */
  request(kind, extra = {}) {
    return { kind, problem: this.problem, ...this.state, ...extra };
  }

  /** Takes the static figure's place, once the module has loaded. */
  start() {
    this.#started ??= this.#load()
      .catch((error) => this.#shell.error.show(error))
      .finally(() => this.element.querySelector('.lab-loading')?.remove());
    return this.#started;
  }

  async #load() {
    this.about = await call(this.request('about'));
    const stored = loadState(this.key);
    if (stored?.step === this.state.step) await this.#adopt(stored, 'storedDamaged');
    this.#stored = stored ?? this.#stored;
    await this.#present();
    onChangeElsewhere(() => this.#catchUp());
  }

  /**
   * Takes over the board and the cut that another tab has stored, unless this tab has its own.
   * Switches stay apart, for comparing, and so does a board from a link.
   */
  #catchUp() {
    const [before, now] = [this.#stored, loadState(this.key) ?? this.#stored];
    this.#stored = now;
    const changed = /** @type {const} */ (['board', 'condition']).filter((key) => now[key] !== before[key]);
    const newer = changed.filter((key) => !(key in this.#mine) && this.state[key] === before[key]);
    for (const key of changed) this.#theirs[key] = now[key];
    if (newer.length === 0) return;
    this.state = { ...this.state, ...Object.fromEntries(newer.map((key) => [key, now[key]])) };
    this.at = null;
    if (location.hash.startsWith('#lab=')) this.syncAddress();
    this.#refresh();
  }

  /** Shows the lab, as the waiting link describes it if there is one. */
  async #present() {
    const link = this.#link;
    this.#link = null;
    const board = link?.state.board ?? this.config.state.board;
    const opens = link && (await this.#adopt({ ...link.state, board }, 'linkDamaged'));
    if (opens) this.at = link.at;
    await this.#show(this.views.find((view) => opens && view === link.view) ?? this.view);
    this.#shell.mount();
    if (opens) this.#shell.setFull(link.full);
  }

  /**
   * Opens what a link describes. Stored edits stay until the reader makes new ones.
   * @param {Link} link
   */
  async follow(link) {
    this.#link = link;
    await this.start();
    if (!this.#panels.size) return;
    if (this.#link) await this.#present();
    const target = document.getElementById(link.heading ?? '') ?? this.element;
    if (!target.hasAttribute('data-place-kept')) target.scrollIntoView();
  }

  /**
   * Says that the page's link is damaged, and changes nothing.
   * @param {unknown} cause
   */
  async refuseLink(cause) {
    await this.start();
    this.#shell.error.show(t('linkDamaged', { cause: messageOf(cause) }));
    this.element.scrollIntoView();
  }

  /**
   * @param {State} state
   * @param {'linkDamaged' | 'storedDamaged'} complaint
   */
  async #adopt(state, complaint) {
    try {
      await call(this.request('validate', state));
      const board = state.on === 'own' ? undefined : state.on;
      if (board) await call(this.request('validate', { ...state, board }));
    } catch (cause) {
      this.#shell.error.show(t(complaint, { cause: messageOf(cause) }));
      return false;
    }
    this.#shell.error.clear();
    this.state = state;
    return true;
  }

  /**
   * Changes the state, and keeps it for the next visit.
   * @param {Partial<State>} changes
   */
  set(changes) {
    // A new board is what the reader wants to run on.
    this.state = { ...this.state, ...(changes.board && { on: undefined }), ...changes };
    this.at = null;
    this.#shell.error.clear();
    Object.assign(this.#mine, changes);
    // The next visit gets the latest board and cut, from whichever tab.
    this.#theirs = Object.fromEntries(Object.entries(this.#theirs).filter(([key]) => !(key in changes)));
    this.#stored = { ...this.state, ...this.#theirs };
    const isPlain = sameState(this.#stored, this.config.state);
    if (isPlain) storage.remove(this.key);
    const stored = isPlain || saveState(this.key, this.#stored);
    if (!this.syncAddress() && !stored) this.#shell.error.show(t('notKept'));
    this.#refresh();
  }

  /**
   * Notes the event that the reader has moved Watch to.
   * @param {number} at
   */
  moved(at) {
    if (at === this.at) return;
    this.at = at;
    if (!this.#moveTimer) this.#syncMove();
  }

  #syncMove() {
    const { at } = this;
    this.syncAddress();
    this.#moveTimer = window.setTimeout(() => {
      this.#moveTimer = 0;
      if (this.at !== at) this.#syncMove();
    }, MILLISECONDS_BETWEEN_MOVES);
  }

  /**
   * Brings a panel into view.
   * @param {string} view
   */
  async open(view) {
    const hadFocus = this.element.contains(document.activeElement) || this.#shell.isFull();
    await this.#show(view).catch(this.#shell.error.show);
    if (hadFocus) this.#shell.focusTab();
    if (this.edited || location.hash.startsWith('#lab=')) this.syncAddress();
  }

  /** @param {string} view */
  async #show(view) {
    const { createPanel } = await PANELS[view]().catch(() => {
      throw new Error(core('cannotLoad'));
    });
    if (view !== this.view) this.#panels.get(this.view)?.hide?.();
    const panel = this.#panels.get(view) ?? createPanel(this);
    this.#panels.set(view, panel);
    this.view = view;
    this.#shell.showPanel(panel.element);
    this.#refresh();
  }

  #refresh() {
    this.#shell.refresh();
    this.#panels.get(this.view)?.update();
  }

  /** The fragment that opens this lab as it is now. */
  link() {
    return formatLink(this.state, this.view, this.#shell.isFull(), this.at);
  }

  /**
   * Puts the state into the address, which carries it across a reload and the language switch
   * even where storage is blocked. False if it does not fit.
   */
  syncAddress() {
    const link = this.link();
    const fits = link.length <= MOST_CHARS_IN_ADDRESS;
    const overridesStored = loadState(this.key) !== null;
    const wanted = fits && (this.edited || overridesStored || this.at !== null || this.#shell.isFull());
    try {
      history.replaceState(null, '', location.pathname + location.search + (wanted ? link : ''));
    } catch {
      return false; // Safari limits how often the address may change.
    }
    return fits;
  }
}
