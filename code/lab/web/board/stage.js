// A drawn board whose places can be tapped, or reached with the arrow keys.

import { downloadButton } from '../core/controls.js';
import { keepKeysFromBook, svgElement } from '../core/dom.js';
import { build, t } from './words.js';

/** A row and a column, from 1. @typedef {[number, number]} Place */

/**
 * @typedef {object} Picture
 * @property {string} svg
 * @property {Place} corner The board's last place, which may not be drawn.
 * @property {Record<string, { label: string, pressed: boolean }>} places By `row,column`.
 */

/** @type {Record<string, Place>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {(hit: Element) => Place} */
const placeOf = (hit) => [
  Number(hit.getAttribute('data-row')),
  Number(hit.getAttribute('data-col')),
];

/**
 * @param {object} options
 * @param {(place: Place) => void} options.onPick
 * @param {() => void} options.onMove The part of a large board to show, `centre()`, has changed.
 */
export function createStage({ onPick, onMove }) {
  const { element, canvas, jumpRow, rowInput, colInput } = build('stage', { download: downloadButton(t('board')) });
  keepKeysFromBook(element);

  let [cursor, centre, last] = /** @type {Place[]} */ (Array(3).fill([1, 1]));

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

  jumpRow.onchange = () => {
    centreOn(clamped(rowInput.valueAsNumber, colInput.valueAsNumber));
    onMove();
  };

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

    /** @param {Picture} picture */
    show({ svg: drawing, corner, places }) {
      const svg = svgElement(drawing);
      const hits = svg.querySelectorAll('.hit');
      last = corner;
      svg.setAttribute('role', 'group');
      for (const hit of hits) {
        const { label, pressed } = places[`${placeOf(hit)}`];
        hit.setAttribute('role', 'button');
        hit.setAttribute('aria-label', label);
        hit.setAttribute('aria-pressed', `${pressed}`);
      }
      const hadFocus = canvas.contains(document.activeElement);
      canvas.replaceChildren(svg);
      jumpRow.hidden = hits.length === last[0] * last[1];
      showCursor(hadFocus);
    },
  };
}
