// The page's language. Each folder keeps its own text in a `strings.js` that exports a `TABLE`.

/** @type {'en' | 'ko'} */
export const lang = globalThis.document?.documentElement.lang === 'ko' ? 'ko' : 'en';

/**
 * Looks text up in the page's language, and fills its `{name}` slots in one pass.
 * @template {Record<string, string>} Texts
 * @param {{ en: Texts, ko: Record<keyof Texts, string> }} table
 * @returns {(key: keyof Texts, values?: Record<string, string | number>) => string}
 */
export function translator(table) {
  return (key, values = {}) =>
    table[lang][key].replace(/\{(\w+)\}/g, (_, slot) => {
      const value = values[slot];
      return typeof value === 'number' ? formatCount(value) : value;
    });
}

export const TABLE = {
  en: {
    seconds: '{amount} s',
    wholeNumber: 'Type a whole number from 0 up.',
    download: 'Download as SVG: {what}',
    cannotLoad: 'The lab could not be loaded. Check the connection and reload the page.',
    crashed: 'The search ran out of memory or stack in this browser. Try a smaller board.',
  },
  ko: {
    seconds: '{amount}초',
    wholeNumber: '0 이상의 정수를 입력해 주세요.',
    download: 'SVG 파일로 내려받기: {what}',
    cannotLoad: '실험실을 불러오지 못했습니다. 연결을 확인하고 페이지를 새로 고쳐 주세요.',
    crashed: '이 브라우저에서는 탐색에 쓸 메모리나 스택이 모자랍니다. 더 작은 판으로 해 보세요.',
  },
};

export const t = translator(TABLE);

/**
 * @param {number} count
 */
export function formatCount(count) {
  return count.toLocaleString('en-US');
}

/**
 * Two significant digits, in the unit that suits them.
 * @param {number} seconds
 */
export function formatSeconds(seconds) {
  const rounded = Number(seconds.toPrecision(2));
  const digits = (/** @type {number} */ scale) => Number((rounded * scale).toPrecision(2));
  if (rounded >= 0.1 || rounded === 0) return t('seconds', { amount: `${rounded}` });
  return rounded >= 1e-3 ? `${digits(1e3)} ms` : `${digits(1e6)} µs`;
}
