// A drawn board whose places can be tapped, or reached with the arrow keys.

import { downloadButton } from '../core/controls.js';
import { h, keepKeysFromBook, svgElement } from '../core/dom.js';
import { t } from './strings.js';

/** A row and a column (on a ladder, a gap), from 1. @typedef {[number, number]} Place */

/**
 * The reply to a `play` request.
 * @typedef {object} View
 * @property {string} svg
 * @property {string | null} edited The board, if the request changed it.
 * @property {number} rows
 * @property {number} cols Columns, or a ladder's lines.
 * @property {number} cap Ladder only, as are the next two.
 * @property {Place[]} rungs
 * @property {number[]} ends
 * @property {Place} corner Grid only, as are the rest: the cell that `values` starts at.
 * @property {number[][]} values
 * @property {number[]} terms
 * @property {number} sum
 * @property {boolean} isPiece
 */

/** @type {Record<string, Place>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {(a: Place, b: Place) => boolean} */
export const same = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @type {(places: Place[], place: Place) => boolean} */
export const includes = (places, place) => places.some((other) => same(other, place));

/** @type {(view: View, cell: Place) => number | undefined} */
export const valueAt = (view, [row, col]) =>
  view.values[row - view.corner[0]]?.[col - view.corner[1]];

/** @type {(hit: Element) => Place} */
const placeOf = (hit) => [
  Number(hit.getAttribute('data-row')),
  Number(hit.getAttribute('data-col')),
];

/**
 * @param {object} options
 * @param {(place: Place) => void} options.onPick
 * @param {() => void} options.onMove The part of a large grid to show, `centre()`, has changed.
 */
export function createStage({ onPick, onMove }) {
  const canvas = h('div', { class: 'lab-canvas' });
  const [rowInput, colInput] = [0, 1].map(() =>
    h('input', { type: 'number', class: 'lab-input', min: 1, value: 1, onchange: jump }),
  );
  const jumpRow = h(
    'div',
    { class: 'lab-row', hidden: true },
    h('span', { class: 'lab-note' }, t('showAround')),
    h('label', { class: 'lab-field' }, t('row'), rowInput),
    h('label', { class: 'lab-field' }, t('column'), colInput),
  );
  const figure = h('div', { class: 'lab-view', 'data-figure': 'board' });
  figure.append(canvas, downloadButton(t('board')));
  const element = h('div', { class: 'lab-stage' }, jumpRow, figure);
  keepKeysFromBook(element);

  /** @type {Place} */
  let cursor = [1, 1];
  /** @type {Place} */
  let centre = [1, 1];
  /** @type {Place} */
  let last = [1, 1];

  /** @type {(place: Place) => SVGElement | null} */
  const hitAt = ([row, col]) => canvas.querySelector(`.hit[data-row="${row}"][data-col="${col}"]`);

  /** @type {(row: number, col: number) => Place} */
  const clamped = (row, col) => [
    Math.min(Math.max(Math.trunc(row) || 1, 1), last[0]),
    Math.min(Math.max(Math.trunc(col) || 1, 1), last[1]),
  ];

  /** @param {Place} place */
  function centreOn(place) {
    centre = cursor = place;
    [rowInput.value, colInput.value] = place.map(String);
  }

  function jump() {
    centreOn(clamped(rowInput.valueAsNumber, colInput.valueAsNumber));
    onMove();
  }

  /** Makes the cursor's place the board's one tab stop. @param {boolean} focus */
  function showCursor(focus) {
    canvas.querySelector('[tabindex="0"]')?.removeAttribute('tabindex');
    const hit = hitAt(cursor) ?? canvas.querySelector('.hit');
    if (!hit) return;
    cursor = placeOf(hit);
    hit.setAttribute('tabindex', '0');
    if (focus) /** @type {SVGElement} */ (hit).focus();
  }

  canvas.addEventListener('click', (event) => {
    const hit = /** @type {Element} */ (event.target).closest('.hit');
    if (!hit) return;
    cursor = placeOf(hit);
    showCursor(true);
    onPick(cursor);
  });

  canvas.addEventListener('keydown', (event) => {
    const move = MOVES[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (move) {
      cursor = clamped(cursor[0] + move[0], cursor[1] + move[1]);
      if (hitAt(cursor)) showCursor(true);
      else {
        centreOn(cursor);
        onMove();
      }
    } else if (event.key === 'Enter' || event.key === ' ') onPick(cursor);
    else return;
    event.preventDefault();
  });

  return {
    element,
    centre: () => centre,
    centreOn,
    focus: () => showCursor(true),

    /**
     * @param {View} view
     * @param {Place[]} chosen Shown as pressed.
     */
    show(view, chosen) {
      const svg = svgElement(view.svg);
      const hits = svg.querySelectorAll('.hit');
      last = [view.rows, view.rungs ? view.cols - 1 : view.cols];
      svg.setAttribute('role', 'group');
      const given = new Set(view.rungs?.map(String));
      for (const hit of hits) {
        const place = placeOf(hit);
        const [row, col] = place;
        const label = view.rungs
          ? t(given.has(`${place}`) ? 'givenRung' : 'place', { row, col })
          : t('cell', { row, col, value: valueAt(view, place) ?? '' });
        hit.setAttribute('role', 'button');
        hit.setAttribute('aria-label', label);
        hit.setAttribute('aria-pressed', `${includes(chosen, place)}`);
      }
      const hadFocus = canvas.contains(document.activeElement);
      canvas.replaceChildren(svg);
      jumpRow.hidden = hits.length === last[0] * last[1];
      showCursor(hadFocus);
    },
  };
}
