// Prints each step's time in the browser over its native time, and how soon a busy lab answers input.
// Run `cargo book build` first, on a machine that is doing nothing else.

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildPrograms, nativeLab } from './native.js';
import { SITE, launchBrowser, serveSite } from './site.js';

/** @import { Page } from 'playwright-core' */

/** Steps that would take longer stop here, on both sides. */
const MAX_NODES = 20_000_000;
const MAX_SECONDS = 1;
const ROUNDS = 3;
const KEY_PRESSES = 25;

const LAB = join(SITE, 'en/lab');
const PROBLEMS = readdirSync(LAB).flatMap((name) => name.match(/.*(?=\.wasm$)/) ?? []);

/** Each is a page and link, the button that starts the work, and a speed to choose. */
const BUSY_LABS = {
  'race on 10×30': [
    'ladder/candidates.html#lab=1&step=ladder-candidates&view=race',
    'Start the race',
  ],
  'playing on 10×30': [
    'ladder/naive.html#lab=1&step=ladder-naive&board=sparse&view=watch',
    'Play',
    'Fastest',
  ],
  'playing on 500×500': [
    'tetromino/dfs.html#lab=1&step=tetromino-dfs&board=random&view=watch',
    'Play',
    'Fastest',
  ],
};

const native = nativeLab(buildPrograms(['--release', '--package=pruning-lab', '--example=native']).native);
const [site, browser] = await Promise.all([serveSite(), launchBrowser()]);
try {
  const page = await browser.newPage();
  console.log(`Chromium ${browser.version()}`);
  for (const problem of PROBLEMS) {
    const bytes = gzipSync(readFileSync(join(LAB, `${problem}.wasm`))).length;
    console.log(`${problem}.wasm is ${Math.round(bytes / 1000)} KB gzipped`);
  }
  console.table(await compareSteps(page));
  console.table(await measureInput(page));
} finally {
  await browser.close();
  site.close();
}

/**
 * @param {Page} page
 */
async function compareSteps(page) {
  await page.goto(`${site.base}en/index.html`);
  const inBrowser = (/** @type {object} */ request) =>
    page.evaluate(async ({ engine, request }) => (await import(engine)).call(request), {
      engine: `${site.base}en/lab/core/engine.js`,
      request,
    });
  /** @type {Record<string, object>} */
  const rows = {};
  for (const problem of PROBLEMS) {
    for (const { name, sound, worst } of native({ kind: 'about', problem }).steps) {
      if (!sound) continue;
      const request = { kind: 'run', problem, step: name, board: worst, timed: true };
      const { nodes } = native({ ...request, maxNodes: MAX_NODES, seconds: MAX_SECONDS });
      const limited = { ...request, maxNodes: nodes };
      let [ours, theirs] = [Infinity, Infinity];
      for (let round = 0; round < ROUNDS; round++) {
        theirs = Math.min(theirs, native(limited).seconds);
        ours = Math.min(ours, (await inBrowser(limited)).seconds);
      }
      rows[name] = {
        family: worst,
        nodes,
        'native ms': rounded(theirs * 1000),
        'browser ms': rounded(ours * 1000),
        ratio: rounded(ours / theirs),
      };
    }
  }
  return rows;
}

/**
 * The time from a key press to the end of the next frame.
 * @param {Page} page
 */
async function measureInput(page) {
  /** @type {Record<string, object>} */
  const rows = {};
  for (const [name, [link, start, speed]] of Object.entries(BUSY_LABS)) {
    await page.goto(`${site.base}en/${link}`);
    if (speed) await page.getByLabel('Speed').selectOption(speed);
    await page.getByRole('button', { name: start, exact: true }).click();
    const log = await page.evaluateHandle(() => {
      /** @type {number[]} */
      const delays = [];
      const note = (/** @type {Event} */ { timeStamp }) =>
        requestAnimationFrame(() => setTimeout(() => delays.push(performance.now() - timeStamp)));
      addEventListener('keydown', note, { capture: true });
      return delays;
    });
    for (let press = 0; press < KEY_PRESSES; press++) {
      await page.keyboard.press('Shift');
      await page.waitForTimeout(100);
    }
    const delays = (await log.jsonValue()).sort((a, b) => a - b);
    rows[name] = {
      'median ms': rounded(delays[delays.length >> 1]),
      'worst ms': rounded(Math.max(...delays)),
    };
  }
  return rows;
}

/**
 * @param {number} value
 */
function rounded(value) {
  return Number(value.toPrecision(3));
}
