// Step, step back, play and scrub through a recording.

import { button, h, svgElement } from '../core/dom.js';
import { t } from './words.js';

/** How long a frame stays, and how many events it moves on. */
const SPEEDS = {
  slow: { milliseconds: 1400, stride: 1 },
  normal: { milliseconds: 500, stride: 1 },
  fast: { milliseconds: 60, stride: 1 },
  fastest: { milliseconds: 30, stride: 25 },
};

const ICONS = {
  first: 'M3 3h2v10H3zM13 3v10L6 8z',
  back: 'M10.5 2.5 5 8l5.5 5.5 1.4-1.4L7.8 8l4.1-4.1z',
  forward: 'M5.5 2.5 11 8l-5.5 5.5-1.4-1.4L8.2 8 4.1 3.9z',
  last: 'M11 3h2v10h-2zM3 3v10l7-5z',
};

/**
 * @param {keyof typeof ICONS} name
 * @param {() => void} onClick
 */
function iconButton(name, onClick) {
  const label = t(name);
  const element = button('', onClick, {
    class: 'lab-button icon',
    'aria-label': label,
    title: label,
    'data-move': name,
  });
  const icon = `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;
  element.append(svgElement(icon));
  return element;
}

/**
 * @param {() => void} onMove Asks for the frame at `at()`, which is then reported to `shown`.
 * @param {(at: number) => void} onAt The reader, or Play, has come to that event.
 */
export function createTransport(onMove, onAt) {
  let at = 0;
  let last = 0;
  /** @type {number | null} */
  let nextCut = null;
  /** False until a recording's first frame has said where to start. */
  let opened = false;
  let playing = false;
  let timer = 0;

  const play = button(t('play'), toggle, { class: 'lab-button primary lab-play-button' });
  const backwards = [iconButton('first', () => goTo(0)), iconButton('back', () => goTo(at - 1))];
  const forwards = [
    iconButton('forward', () => goTo(at + 1)),
    iconButton('last', () => goTo(last)),
  ];
  const toCut = button(t('nextCut'), () => nextCut !== null && goTo(nextCut));
  const slider = h('input', {
    type: 'range',
    min: 0,
    max: 0,
    value: 0,
    'aria-label': t('position'),
  });
  slider.addEventListener('input', () => goTo(slider.valueAsNumber));
  const speedNames = /** @type {(keyof typeof SPEEDS)[]} */ (Object.keys(SPEEDS));
  const speed = h(
    'select',
    { class: 'lab-input', 'aria-label': t('speed') },
    ...speedNames.map((name) => h('option', { selected: name === 'normal' }, t(name))),
  );

  /** @param {number} event */
  function moveTo(event) {
    at = Math.min(Math.max(event, 0), last);
    slider.valueAsNumber = at;
    onMove();
  }

  /** @param {number} event */
  function goTo(event) {
    pause();
    moveTo(event);
    if (opened) onAt(at);
  }

  function pause() {
    if (playing) onAt(at);
    playing = false;
    clearTimeout(timer);
    play.textContent = t('play');
  }

  function toggle() {
    if (playing) return pause();
    playing = true;
    play.textContent = t('pause');
    moveTo(at === last ? 0 : at + 1);
  }

  const buttons = h('div', { class: 'lab-row' }, ...backwards, play, ...forwards, toCut, speed);
  return {
    element: h('div', { class: 'lab-transport' }, slider, buttons),
    at: () => (opened ? at : null),
    isPlaying: () => playing,
    goTo,
    pause,

    rewind() {
      playing = false;
      pause();
      opened = false;
    },

    /** @param {import('./watch.js').Frame} frame */
    shown(frame) {
      ({ last, nextCut } = frame);
      slider.max = `${last}`;
      if (!opened) {
        at = slider.valueAsNumber = frame.at;
        toCut.hidden = !frame.hasCuts;
        opened = true;
      }
      slider.setAttribute('aria-valuetext', t('positionText', { at: frame.at, last }));
      // Not `disabled`, which would drop the keyboard's focus at either end.
      backwards.forEach((control) => control.setAttribute('aria-disabled', `${frame.at === 0}`));
      forwards.forEach((control) => control.setAttribute('aria-disabled', `${frame.at === last}`));
      toCut.setAttribute('aria-disabled', `${nextCut === null}`);

      clearTimeout(timer);
      if (at === last) pause();
      const { milliseconds, stride } = SPEEDS[speedNames[speed.selectedIndex]];
      if (!playing) return;
      onAt(frame.at);
      timer = window.setTimeout(() => moveTo(at + stride), milliseconds);
    },
  };
}
