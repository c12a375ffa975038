// How long a wrong answer takes to appear on the "Your program" page, once Python has loaded,
// against `prune judge` on the same file. Run `cargo book build` first.

import { mkdtempSync, rmSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildPrograms } from './native.js';
import { ROOT, launchBrowser, serveSite } from './site.js';

const TURNS = 3;
const PROGRAMS = [
  ['ladder', 'code/python/judge/mine1.py'],
  ['ladder', 'code/site/browser/tests/students/globals.py'],
  ['tetromino', 'code/site/browser/tests/students/flat.py'],
];

const { prune } = buildPrograms([...process.argv.slice(2), '--bin', 'prune']);
const [site, browser] = await Promise.all([serveSite(), launchBrowser()]);
const page = await browser.newPage();
page.setDefaultTimeout(300_000);
const cwd = mkdtempSync(join(tmpdir(), 'prune-'));
const median = (/** @type {number[]} */ times) => times.sort((a, b) => a - b)[times.length >> 1];

/** Seconds from the press of Run to the verdict. */
async function onThePage() {
  const started = performance.now();
  await page.locator('.program .primary').click();
  await page.locator('[data-verdict=WA]').waitFor();
  const seconds = (performance.now() - started) / 1000;
  await page.locator('.program .primary[aria-disabled=false]').waitFor();
  return seconds;
}

await page.goto(`${site.base}en/your-program.html`);
for (const [problem, path] of PROGRAMS) {
  await page.locator('.program select').selectOption(problem);
  await page.locator('.program input[type=file]').first().setInputFiles(join(ROOT, path));
  await onThePage();
  const [inPage, inCommand] = /** @type {number[][]} */ ([[], []]);
  for (let turn = 0; turn < TURNS; turn++) {
    inPage.push(await onThePage());
    const started = performance.now();
    const { status } = spawnSync(prune, ['judge', problem, join(ROOT, path)], { cwd });
    if (status !== 1) throw new Error(`prune judge ended with ${status} on ${path}`);
    inCommand.push((performance.now() - started) / 1000);
  }
  const [slow, fast] = [median(inPage), median(inCommand)];
  const times = `page ${slow.toFixed(2)} s, command ${fast.toFixed(2)} s`;
  console.log(`${path}: ${times}, ratio ${(slow / fast).toFixed(2)}`);
}
rmSync(cwd, { recursive: true });
await browser.close();
site.close();
