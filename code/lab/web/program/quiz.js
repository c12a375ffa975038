// On the traps page: takes what a program printed, and names the mistake that fits all of it.
// `site/src/traps/quiz.rs` chooses the inputs and works out what each mistake prints.

import { field } from '../core/controls.js';
import { button, fill, h, keepKeysFromBook } from '../core/dom.js';
import { storage } from '../core/storage.js';
import { t } from './words.js';

/** @typedef {number | 'error'} Output */

/**
 * @typedef {object} Quiz
 * @property {number[]} right
 * @property {{ name: string, text: string, card: string, outputs: Output[] }[]} mistakes
 *   A mistake is listed once for each of its forms.
 */

/**
 * @param {Quiz} quiz
 * @param {string[]} typed
 */
function diagnosis({ right, mistakes }, typed) {
  const missing = typed.filter((text) => text === '').length;
  if (missing > 0) return [h('p', {}, t('quizMissing', { missing }))];
  const fits = (/** @type {Output[]} */ outputs) =>
    outputs.every((it, at) => `${it}` === typed[at].toLowerCase());
  if (fits(right)) return [h('p', {}, t('quizRight'))];

  const wrong = right.flatMap((answer, at) =>
    `${answer}` === typed[at] ? [] : t('quizItem', { number: at + 1, answer: `${answer}` }),
  );
  const forms = mistakes.filter(({ outputs }) => fits(outputs));
  const found = [...new Map(forms.map((form) => [form.name, form])).values()];
  const items = found.map(({ name, text, card }) =>
    h('li', {}, h('a', { href: `#${card}` }, h('code', {}, name)), `: ${text}`),
  );
  const verdict = [t('quizNone'), t('quizOne')][found.length] ?? t('quizSeveral');
  return [
    h('p', {}, h('strong', {}, verdict)),
    found.length > 0 && h('ul', {}, ...items),
    h('p', {}, t('quizWrong', { inputs: wrong.join(', ') })),
  ];
}

for (const element of document.querySelectorAll('[data-quiz]')) {
  /** @type {Quiz} */
  const quiz = JSON.parse(element.getAttribute('data-quiz') ?? '');
  const result = h('div', { class: 'quiz-result', role: 'status' });
  const inputs = [...element.querySelectorAll('.quiz-inputs > div')].map((place, at) => {
    const input = h('input', { class: 'lab-input', size: 5, autocomplete: 'off' });
    // Under the input's own text, which outlasts any change to the choice or order of the inputs.
    const key = `quiz:${place.querySelector('code')?.textContent}${quiz.right[at]}`;
    const { version, output } = Object(storage.load(key));
    if (version === 1 && typeof output === 'string') input.value = output;
    input.addEventListener('input', () => storage.save(key, { version: 1, output: input.value }));
    place.append(field(t('quizOutput', { number: at + 1 }), input));
    return input;
  });
  const show = () => {
    // A Korean keyboard may give wide digits, and a phone's a typographer's minus.
    const typed = inputs.map(({ value }) => value.normalize('NFKC').replace(/[−–]/, '-').trim());
    fill(result, ...diagnosis(quiz, typed));
  };
  for (const input of inputs) {
    keepKeysFromBook(input);
    input.addEventListener('input', () => fill(result));
    input.addEventListener('keydown', ({ key }) => {
      const empty = inputs.find(({ value }) => value === '');
      if (key === 'Enter' && empty) empty.focus();
      else if (key === 'Enter') show();
    });
  }
  element.append(button(t('quizCheck'), show, { class: 'lab-button primary' }), result);
  if (inputs.some(({ value }) => value)) element.setAttribute('open', '');
  if (inputs.every(({ value }) => value)) show();
}
