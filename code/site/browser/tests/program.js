// Drives the "Your program" page.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../tools/site.js';

/** A whole trial may load Python more than once. It is no measure of speed. */
const PATIENCE_MS = 240_000;

export const student = (name) => join(ROOT, 'code/site/browser/tests/students', name);
export const source = (path) => readFileSync(join(ROOT, 'code/python', path), 'utf8');

export function bench(page) {
  const root = page.locator('.program');
  const editor = (index) => root.locator('.cm-content').nth(index);
  const self = {
    root,
    editor,
    problem: root.locator('select'),
    runButton: root.locator('.lab-button.primary'),
    verdict: root.locator('.verdict'),
    blamed: root.locator('.program-blamed'),
    status: root.locator('.program-status'),
    error: root.locator('.lab-error:not(:empty)'),
    stale: root.locator('.program-stale'),
    input: root.locator('textarea'),
    press: (name) => root.getByRole('button', { name }).click(),
    texts: root.locator('.program-text pre'),
    openFile: (file) => root.locator('input[type=file]').first().setInputFiles(file),
    async type(text, index = 0) {
      await editor(index).focus();
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.insertText(text);
    },
    /** A generator gets this many seeds from now on. */
    seeds: (count) =>
      page.evaluate((seeds) => {
        globalThis.post ??= Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) {
          globalThis.post.call(this, message.job ? { ...message, job: { ...message.job, seeds } } : message);
        };
      }, count),
    finished: () =>
      root.locator('.primary[aria-disabled=false]').waitFor({ timeout: PATIENCE_MS }),
    async run() {
      await self.runButton.click();
      await self.finished();
      return root.textContent();
    },
    /** Starts the program on one input only. */
    async start(text, input = '1') {
      await self.type(text);
      await root.locator('details:has(textarea)').evaluate((details) => (details.open = true));
      await root.locator('textarea').fill(input);
      await root.locator('details:has(textarea) .lab-button').click();
    },
    async runOn(text, input) {
      await self.start(text, input);
      await self.finished();
      return root.textContent();
    },
  };
  return self;
}
