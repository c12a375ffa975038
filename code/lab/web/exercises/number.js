// Reads a whole number as people write one: 2129, 2,129, 2 129, −1, full-width digits, 4.75 million,
// 4.75M, 4.75e6, the same in Korean, and any of these with "about" before it or words after it,
// as in "8 paths".

import { t } from './words.js';

/** The words for powers of ten. The browser knows those from a thousand up, in both languages. */
const SCALES = new Map([t('ten'), t('hundred')].map((word, index) => [word, 10 ** (index + 1)]));
for (const locale of ['en', 'ko']) {
  for (const compactDisplay of /** @type {const} */ (['long', 'short'])) {
    const format = new Intl.NumberFormat(locale, { notation: 'compact', compactDisplay });
    for (let power = 12; power >= 3; power--) {
      const word = format.formatToParts(10 ** power).find(({ type }) => type === 'compact');
      if (word) SCALES.set(word.value.toLowerCase(), 10 ** power);
    }
  }
}

const anyOf = (/** @type {string} */ words) => `(?:${words.replaceAll(' ', '|')})`;
const AROUND = new RegExp(`^${anyOf(t('about'))}? *([-+]?)(.*)$`);
/** Words, or the sign for "times". One or two Latin letters are more likely a slip, as in `1O`. */
const UNIT = /^(?![a-wyz]{1,2}$)[\p{L} ×-]*[.!]?$/u;
const DIGITS = String.raw`(?:\d{1,3}(?:[, _]\d{3})+|\d+)(?:\.\d+)?(?:e\d+)?`;
const SCALE = anyOf([...SCALES.keys()].sort((a, b) => b.length - a.length).join(' '));
/** Digits and their scale, a scale alone, or the last digits. "5 miles" has no scale in it. */
const PART = new RegExp(`(${DIGITS})? *(?!${anyOf(t('notScales'))})(${SCALE})(?![a-z]) *|(${DIGITS}) *`, 'gy');

/**
 * @param {string} text
 * @returns {number | null}
 */
export function readNumber(text) {
  const plain = text.normalize('NFKC').trim().toLowerCase().replace(/[−–]/, '-');
  const [, sign, body = ''] = AROUND.exec(plain) ?? [];
  const parts = [...body.matchAll(PART)];
  const unit = body.slice(parts.map(([part]) => part).join('').length);
  const twoNumbers = parts.slice(0, -1).some(([, , , last]) => last);
  if (parts.length === 0 || twoNumbers || !UNIT.test(unit)) return null;

  /** A scale multiplies all the smaller parts before it, as in "4 hundred thousand". */
  const terms = /** @type {{ value: number, scale: number }[]} */ ([]);
  for (const [, scaled, word, last] of parts) {
    const [digits, scale] = [scaled ?? last, SCALES.get(word) ?? 1];
    const smaller = terms.splice(terms.findLastIndex((term) => term.scale >= scale) + 1);
    const own = digits ? Number(digits.replace(/[, _]/g, '')) : Number(smaller.length === 0);
    terms.push({ value: (sum(smaller) + own) * scale, scale });
  }
  // 4.1 × 10⁶ comes out a hair off in binary.
  const number = Number(sum(terms).toPrecision(15)) * (sign === '-' ? -1 : 1);
  return Number.isSafeInteger(number) ? number : null;
}

/** @type {(terms: { value: number }[]) => number} */
const sum = (terms) => terms.reduce((total, { value }) => total + value, 0);
