// Keeps JSON values in the browser. Where storage is blocked or full, they last as long as the page.

const PREFIX = 'pruning:';

/** What storage refused. @type {Map<string, string>} */
const unsaved = new Map();

/**
 * Null if there is no such value, or if it is damaged.
 * @param {string} key
 * @returns {unknown}
 */
export function load(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} Whether the value will outlast the page.
 */
export function save(key, value) {
  const json = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, json);
    unsaved.delete(key);
    // Where storage is blocked, the book's theme puts a forgetful stand-in in its place.
    if (localStorage instanceof Storage) return true;
  } catch {
    // It is full.
  }
  unsaved.set(key, json);
  return false;
}

/**
 * Whether every value whose key starts with `prefix` will outlast the page.
 * @param {string} prefix
 */
export function isKept(prefix) {
  return ![...unsaved.keys()].some((key) => key.startsWith(prefix));
}

/**
 * @param {string} key
 */
export function remove(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

/** What the tab's own storage refused. @type {Map<string, unknown>} */
const unsavedForTab = new Map();

/**
 * A value that only this tab sees. It outlasts a reload, and a visit to another page.
 * @param {string} key
 * @returns {unknown}
 */
export function loadForTab(key) {
  try {
    return unsavedForTab.get(key) ?? JSON.parse(sessionStorage.getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function saveForTab(key, value) {
  unsavedForTab.delete(key);
  try {
    sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // It is full, and what it holds would come back in place of something newer.
    sessionStorage.removeItem(PREFIX + key);
    unsavedForTab.set(key, value);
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
