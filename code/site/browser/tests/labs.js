// Finds labs in the built site, and works their controls as a reader would.

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { SITE, eventually } from './harness.js';

const ENTITIES = { quot: '"', amp: '&', lt: '<', gt: '>', '#39': "'" };

export const unescape = (html) =>
  html.replace(/&(quot|amp|lt|gt|#39);/g, (_, name) => ENTITIES[name]);

/** Every page of an edition but the print page, as `{ path, html }`. */
export function pages(lang) {
  return readdirSync(join(SITE, lang), { recursive: true })
    .filter((name) => name.endsWith('.html') && name !== 'print.html')
    .map((name) => `${lang}/${name.replaceAll('\\', '/')}`)
    .map((path) => ({ path, html: readFileSync(join(SITE, path), 'utf8') }));
}

/** The `data-lab` of each lab in a page. */
export const configs = (html) =>
  [...html.matchAll(/data-lab="([^"]*)"/g)].map(([, json]) => JSON.parse(unescape(json)));

/** A link to the lab in a step's own chapter. */
export const chapter = (step, fields = '', lang = 'en') =>
  `${lang}/${step.replace('-', '/')}.html#lab=1&step=${step}${fields && `&${fields}`}`;

/** Scrolls to a page's lab, waits for it to come alive, and gives its controls. */
export async function findLab(page, index = 0) {
  const root = page.locator('.lab').nth(index);
  await root.evaluate((element) => element.scrollIntoView());
  await root.locator('.lab-frame').waitFor();
  const button = (name) => root.getByRole('button', { name, exact: true });
  const slider = root.getByRole('slider');
  return {
    root,
    button,
    slider,
    press: (name) => button(name).click(),
    tab: (name) => root.getByRole('tab', { name, exact: true }).click(),
    place: (row, col) => root.locator(`.hit[data-row="${row}"][data-col="${col}"]`),
    status: root.locator('.lab-status'),
    explanation: root.locator('.lab-explanation'),
    error: root.locator('.lab-error:not(:empty)'),
    input: root.locator('textarea'),
    counters: () => root.locator('.lab-counters dd').allTextContents(),
    /** Waits for the watch panel to show an event. */
    at: (event) =>
      eventually(() => slider.getAttribute('aria-valuetext'), new RegExp(`^${event} of`)),

    /** Opens the board panel's "Use another board". */
    async openSource() {
      await root.locator('[role="tab"]', { hasText: /^(Board|판)$/ }).click();
      const isOpen = await root.locator('.lab-source').evaluate((it) => it.open);
      if (!isOpen) await root.locator('.lab-source summary').click();
      const isFilled = (box) => Boolean(box.value || box.placeholder);
      await eventually(() => root.locator('textarea').evaluate(isFilled), true);
    },
  };
}

/** The name and text of the file that `action` downloads. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

/** A field of the lab link that is in the address bar. */
export const inAddress = (page, field) =>
  page.evaluate((name) => new URLSearchParams(location.hash.slice(1)).get(name), field);
