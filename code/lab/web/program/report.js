// Draws a report, whose parts `judge/src/report.rs` describes. All but a drawing stays text.

import { downloadButton } from '../core/controls.js';
import { button, figure, h, svgElement } from '../core/dom.js';
import { t } from './words.js';

/**
 * @typedef {{ kind: 'detail', text: string }
 *   | { kind: 'note', text: string, line: number | null, chapter: { page: string, title: string } | null }
 *   | { kind: 'text', name: string, text: string }
 *   | { kind: 'board', svg: string, inline: string | null }
 *   | { kind: 'change', diff: string, program: string }
 *   | { kind: 'table', heads: string[], rows: [number, string, string[]][] }
 *   | { kind: 'tree', svg: string }} Part
 */

/** @typedef {{ code: string | null, title: string, parts: Part[], marks: number[] }} Report */

/**
 * @typedef {object} Actions
 * @property {(line: number) => void} goTo
 * @property {(program: string) => void} apply
 * @property {string | null} lab The address of the problem's lab, to which a board can be added.
 */

/** @type {(label: string, content: Element) => HTMLElement} */
const scrolling = (label, content) =>
  h('div', { class: 'program-scroll', role: 'group', 'aria-label': label, tabindex: 0 }, content);

/**
 * @param {Part} part
 * @param {Actions} actions
 * @returns {HTMLElement}
 */
function partView(part, { goTo, apply, lab }) {
  switch (part.kind) {
    case 'detail':
      return h('p', { class: 'lab-note' }, part.text);
    case 'note': {
      const { line, chapter } = part;
      const [first, ...more] = part.text.split('\n');
      return h(
        'li',
        {},
        ...first.split('`').map((piece, index) => (index % 2 ? h('code', {}, piece) : piece)),
        line ? ' ' : null,
        line ? button(t('goTo', { line: `${line}` }), () => goTo(line), { class: 'lab-link' }) : null,
        chapter && h('a', { href: `${chapter.page}.html` }, t('read', { title: chapter.title })),
        more.length > 0 && h('pre', { tabindex: 0 }, more.join('\n')),
      );
    }
    case 'text': {
      const body = h('pre', { tabindex: 0, translate: 'no' }, part.text || t('nothing'));
      return h('div', { class: 'program-text' }, h('span', { class: 'lab-note' }, part.name), body);
    }
    case 'board': {
      const href = lab && part.inline && `${lab}&board=${part.inline.replaceAll(' ', '_')}`;
      return figure(part.svg, href && h('a', { href }, t('openLab')));
    }
    case 'change': {
      const lines = part.diff.trimEnd().split('\n').map((line) => {
        if (line[0] === '@') return h('span', { class: 'gap' }, line);
        return h(line[0] === '+' ? 'ins' : line[0] === '-' ? 'del' : 'span', {}, `${line.slice(1)}\n`);
      });
      const diff = h('pre', { class: 'source', tabindex: 0, translate: 'no' }, ...lines);
      const summary = h('summary', {}, t('showChange'));
      return h('details', { class: 'program-change diff' }, summary, diff, button(t('apply'), () => apply(part.program)));
    }
    case 'table': {
      const rows = part.rows.map(([line, code, figures]) => {
        const attributes = { class: 'lab-link', title: t('goTo', { line: `${line}` }) };
        const cells = [button(`${line}`, () => goTo(line), attributes), h('code', {}, code), ...figures];
        return h('tr', {}, ...cells.map((cell) => h('td', {}, cell)));
      });
      const head = h('thead', {}, h('tr', {}, ...part.heads.map((text) => h('th', {}, text))));
      return scrolling(part.heads[1], h('table', { class: 'lab-table' }, head, h('tbody', {}, ...rows)));
    }
    case 'tree': {
      const tree = h('div', { 'data-figure': 'tree' }, downloadButton(t('tree')), scrolling(t('tree'), svgElement(part.svg)));
      return h('div', { class: 'program-stack' }, h('h3', {}, t('tree')), h('p', { class: 'lab-note' }, t('treeKey')), tree);
    }
  }
}

/**
 * Neighbouring notes share a list, and neighbouring texts a row. The long parts come last.
 * @param {Report} report
 * @param {Actions} actions
 */
export function reportView({ code, title, parts }, actions) {
  /** @type {HTMLElement[]} */
  const views = [h('h2', code ? { class: `verdict ${code === 'AC' ? 'good' : 'bad'}`, 'data-verdict': code } : {}, title)];
  const isLong = (/** @type {Part} */ part) => Number(part.kind === 'table' || part.kind === 'tree');
  let last = '';
  for (const part of [...parts].sort((one, other) => isLong(one) - isLong(other))) {
    const view = partView(part, actions);
    if (part.kind === 'note' && last !== 'note') views.push(h('ul', { class: 'program-notes' }));
    if (part.kind === 'text' && last !== 'text') views.push(h('div', { class: 'program-texts' }));
    if (part.kind === 'note' || part.kind === 'text') views[views.length - 1].append(view);
    else views.push(view);
    last = part.kind;
  }
  return views;
}
