// The panels that `{{#lab … show=…}}` can name. Each is fetched when it is first opened.

/** @import { Lab } from './lab.js' */

/**
 * @typedef {object} Panel
 * @property {HTMLElement} element
 * @property {() => void} update Called when it comes into view, and when the state changes there.
 * @property {() => void} [hide] Called when it goes out of view.
 */

/** @type {Record<string, () => Promise<{ createPanel: (lab: Lab) => Panel }>>} */
export const PANELS = {
  play: () => import('../panels/play.js'),
  watch: () => import('../panels/watch.js'),
  rules: () => import('../panels/rules.js'),
  race: () => import('../panels/race.js'),
  dives: () => import('../panels/dives.js'),
  cut: () => import('../own-cut/panel.js'),
};

/** The panels that suit every step. */
export const COMMON_VIEWS = ['play', 'watch', 'rules', 'race'];
