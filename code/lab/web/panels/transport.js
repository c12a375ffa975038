// Step, step back, play and scrub through a recording.

import { build, t } from './words.js';

/**
 * How long a frame stays, and how many events it moves on.
 * @type {Record<string, { milliseconds: number, stride: number }>}
 */
const SPEEDS = {
  slow: { milliseconds: 1400, stride: 1 },
  normal: { milliseconds: 500, stride: 1 },
  fast: { milliseconds: 60, stride: 1 },
  fastest: { milliseconds: 30, stride: 25 },
};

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

  const { element, slider, toStart, back, play, forward, toEnd, toCut, speed } = build('transport');
  slider.oninput = () => goTo(slider.valueAsNumber);
  toStart.onclick = () => goTo(0);
  back.onclick = () => goTo(at - 1);
  forward.onclick = () => goTo(at + 1);
  toEnd.onclick = () => goTo(last);
  toCut.onclick = () => nextCut !== null && goTo(nextCut);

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

  play.onclick = () => {
    if (playing) return pause();
    playing = true;
    play.textContent = t('pause');
    moveTo(at === last ? 0 : at + 1);
  };

  return {
    element,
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
      for (const control of [toStart, back]) control.setAttribute('aria-disabled', `${frame.at === 0}`);
      for (const control of [forward, toEnd]) control.setAttribute('aria-disabled', `${frame.at === last}`);
      toCut.setAttribute('aria-disabled', `${nextCut === null}`);

      clearTimeout(timer);
      if (at === last) pause();
      const { milliseconds, stride } = SPEEDS[speed.value];
      if (!playing) return;
      onAt(frame.at);
      timer = window.setTimeout(() => moveTo(at + stride), milliseconds);
    },
  };
}
