// The page's language. A folder keeps its words in `en.txt` and `ko.txt`, and the build turns the
// edition's file into that folder's `words.js`, which exports `t`.

export const lang = document.documentElement.lang;

/** @typedef {(key: string, values?: Record<string, string | number>) => string} Translate */

/**
 * Looks text up, and fills its `{name}` slots in one pass.
 * @param {Record<string, string>} texts
 * @returns {Translate}
 */
export function translator(texts) {
  return (key, values = {}) =>
    texts[key].replace(/\{(\w+)\}/g, (_, slot) => {
      const value = values[slot];
      return typeof value === 'number' ? formatCount(value) : value;
    });
}

/**
 * @param {number} count
 */
export function formatCount(count) {
  return count.toLocaleString('en-US');
}
