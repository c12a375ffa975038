// Keeps JSON values in the browser. Where storage is blocked or full, they last as long as the page.

const PREFIX = 'pruning:';

class Store {
  /** What storage did not take. @type {Map<string, string>} */
  unsaved = new Map();

  /** @param {'localStorage' | 'sessionStorage'} area */
  constructor(area) {
    this.area = area;
  }

  /**
   * Null where storage is blocked or full.
   * @template T
   * @param {(storage: Storage) => T} action
   */
  #attempt(action) {
    try {
      // Where it is blocked, the book's theme puts a forgetful stand-in in its place.
      return window[this.area] instanceof Storage ? action(window[this.area]) : null;
    } catch {
      return null;
    }
  }

  /** The text that the next visit would find. @param {string} key */
  stored(key) {
    return this.#attempt((storage) => storage.getItem(PREFIX + key));
  }

  /** Whether it will outlast the page. @type {(key: string, text: string) => boolean} */
  store(key, text) {
    const kept = this.#attempt((storage) => (storage.setItem(PREFIX + key, text), true)) ?? false;
    if (kept) this.unsaved.delete(key);
    else this.unsaved.set(key, text);
    return kept;
  }

  /** Null if there is no such value, or if it is damaged. @type {(key: string) => unknown} */
  load = (key) => parse(this.unsaved.get(key) ?? this.stored(key));

  /** @type {(key: string, value: unknown) => boolean} */
  save = (key, value) => this.store(key, JSON.stringify(value));

  /** @param {string} key */
  remove(key) {
    this.unsaved.delete(key);
    this.#attempt((storage) => storage.removeItem(PREFIX + key));
  }

  keys() {
    const ours = (this.#attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
    return [...new Set([...ours.map((key) => key.slice(PREFIX.length)), ...this.unsaved.keys()])];
  }

  /** Whether this value, and each under `key:…`, will outlast the page. @param {string} key */
  isKept(key) {
    return ![...this.unsaved.keys()].some((unsaved) => `${unsaved}:`.startsWith(`${key}:`));
  }
}

export const storage = new Store('localStorage');

/** What only this tab sees. It outlasts a reload, and a visit to another page. */
export const tabStorage = new Store('sessionStorage');

/** @type {(json: string | null) => unknown} */
export function parse(json) {
  try {
    return JSON.parse(json ?? 'null');
  } catch {
    return null;
  }
}

/**
 * Calls `listener` when another tab may have changed a value.
 * @param {() => void} listener
 */
export function onChangeElsewhere(listener) {
  window.addEventListener('storage', ({ key }) => {
    if (key === null || key.startsWith(PREFIX)) listener();
  });
  // A page that the browser had put to sleep hears of nothing.
  window.addEventListener('pageshow', listener);
  document.addEventListener('visibilitychange', listener);
}
