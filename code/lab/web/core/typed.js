// Keeps what the reader has typed into one place, so that no tab and no button can destroy it.
//
// The browser keeps the latest version for the next visit. A tab keeps its own as well, and only
// offers the one that another tab has written.

import { button, fill, h } from './dom.js';
import { storage, tabStorage } from './storage.js';
import { t } from './words.js';

/** @type {(a: unknown, b: unknown) => boolean} */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** @template T Any JSON. Null stands for nothing typed. */
export class Typed {
  /** Offers the versions that are not shown. */
  element = h('p', { class: 'lab-row lab-note lab-versions', 'aria-live': 'polite' });
  /** @type {Record<'mine' | 'theirs' | 'earlier', T | null>} */
  #versions;
  /** The latest version that this tab knows of. */
  #seen;
  /** A tab that began empty shows what another types, until it is typed in itself. */
  #follows;
  #place;

  /**
   * @param {object} place
   * @param {string} place.key
   * @param {(stored: unknown) => T | null} place.read Null for what is missing or damaged.
   * @param {(value: T | null) => void} place.show
   */
  constructor(place) {
    this.#place = place;
    const { key, read } = place;
    const { mine, theirs, earlier, seen } = Object(tabStorage.load(key));
    this.#seen = read(mine ? seen : storage.load(key));
    this.#versions = { mine: mine ? read(mine) : this.#seen, theirs: read(theirs), earlier: read(earlier) };
    this.#follows = this.value === null;
    this.#notice();
    this.#offer();
  }

  get value() {
    return this.#versions.mine;
  }

  /**
   * Notes an edit.
   * @param {T | null} value
   */
  set(value) {
    this.#follows = false;
    this.#notice();
    this.#versions.mine = value;
    // To clear this tab's text is not to clear another's.
    if (value !== null || !same(this.#seen, this.#versions.theirs)) {
      this.#seen = value;
      if (value === null) storage.remove(this.#place.key);
      else storage.save(this.#place.key, value);
    }
    this.#keep();
  }

  /**
   * Shows another text, and offers the present one back.
   * @param {T | null} value
   */
  replace(value) {
    if (same(value, this.value)) return;
    this.#versions.earlier = this.value;
    this.set(value);
    this.#place.show(value);
  }

  /** To be called when another tab may have written. */
  catchUp() {
    const before = this.value;
    this.#notice();
    if (this.value !== before) this.#place.show(this.value);
  }

  #notice() {
    const latest = this.#place.read(storage.load(this.#place.key));
    if (same(latest, this.#seen)) return;
    this.#seen = latest;
    this.#versions[this.#follows ? 'mine' : 'theirs'] = latest;
    if (this.#follows) return;
    // The other tab is done with its text, so this one's is the one for the next visit.
    if (latest === null && this.value !== null) {
      storage.save(this.#place.key, (this.#seen = this.value));
    }
    this.#keep();
  }

  #keep() {
    // If storage is full, what it holds must not come back in place of something newer.
    tabStorage.remove(this.#place.key);
    tabStorage.save(this.#place.key, { ...this.#versions, seen: this.#seen });
    this.#offer();
  }

  #offer() {
    const names = /** @type {const} */ (['earlier', 'theirs']).filter(
      (name) => this.#versions[name] !== null && !same(this.#versions[name], this.value),
    );
    // Drawn again at every key, it would be read aloud again, and lose the focus.
    if (this.element.dataset.offers === `${names}`) return;
    this.element.dataset.offers = `${names}`;
    const take = (/** @type {'earlier' | 'theirs'} */ name) => {
      const value = this.#versions[name];
      this.#versions[name] = null;
      this.replace(value);
    };
    const offers = names.map((name) =>
      h('span', {}, t(`${name}Text`), ' ', button(t(`${name}Take`), () => take(name), { class: 'lab-link' })),
    );
    fill(this.element, ...offers);
  }
}
