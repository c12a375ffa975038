// What a lab costs, where it stays out of the way, and who can use it.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { PHONE, SITE, browserTest, expectAccessible, expectText } from './harness.js';
import { chapter, findLab } from './labs.js';

const wasm = readFileSync(join(SITE, 'en/lab/ladder.wasm'));

test("a problem's WebAssembly file is at most 250 KB gzipped", () => {
  for (const name of readdirSync(join(SITE, 'en/lab')).filter((name) => name.endsWith('.wasm'))) {
    const bytes = gzipSync(readFileSync(join(SITE, 'en/lab', name))).length;
    assert.ok(bytes <= 250_000, `${name} has ${bytes} bytes`);
  }
});

test('memory does not grow, however long or often ladder-naive runs on 10×30', () => {
  let [replies, message] = [0, Buffer.alloc(0)];
  const host = {
    now: () => 0,
    // The module asks for its request with `null`, and anything longer is a reply.
    send: (_, length) => (length === 'null'.length ? message.length : (replies++, 0)),
    receive(start) {
      new Uint8Array(memory.buffer).set(message, start);
      message = Buffer.alloc(0);
    },
  };
  const { memory, run } = new WebAssembly.Instance(new WebAssembly.Module(wasm), { host }).exports;
  const send = (fields) => {
    message = Buffer.from(JSON.stringify({ problem: 'ladder', step: 'ladder-naive', ...fields }));
    run();
  };
  const round = (maxNodes) => {
    for (const board of ['sparse', 'random']) send({ kind: 'frame', board, at: 19_000 });
    send({ kind: 'run', board: 'sparse', maxNodes });
    return memory.buffer.byteLength;
  };
  const empty = memory.buffer.byteLength;
  round(1000);
  const settled = round(1000);
  assert.ok(empty < settled && settled < 32e6, `${settled} bytes`);
  assert.deepEqual([round(3_000_000), round(1000), replies], [settled, settled, 12]);
});

browserTest(
  'the WebAssembly file loads only where a lab is used',
  async ({ page, open, requests }) => {
    const loads = () => requests.filter((address) => address.endsWith('.wasm')).length;
    for (const path of ['en/credits.html', 'en/tetromino/bound.html']) {
      await open(path);
      await page.waitForLoadState('networkidle');
    }
    assert.equal(loads(), 0);
    await (await findLab(page)).at(0);
    assert.equal(loads(), 1);
  },
);

async function expectStaticFigure(page) {
  const lab = page.locator('.lab').first();
  assert.ok(await lab.locator('figure svg').first().isVisible());
  assert.equal(await lab.locator('.lab-frame, pre').filter({ visible: true }).count(), 0);
}

browserTest(
  'without JavaScript the static figure stands in',
  async ({ page, open }) => {
    await open('en/ladder/naive.html');
    await expectStaticFigure(page);
  },
  { context: { javaScriptEnabled: false } },
);

browserTest('so it does from a file, and in print', async ({ page, open, requests, context }) => {
  await context.addInitScript(() => (window.print = () => {}));
  await page.goto(pathToFileURL(join(SITE, 'en/ladder/naive.html')).href);
  await expectStaticFigure(page);
  await open('en/print.html');
  await page.locator('.lab').first().scrollIntoViewIfNeeded();
  // Not `networkidle`, which a busy machine may never report for this page. The labs' first module
  // would have been asked for before the page had loaded.
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await expectStaticFigure(page);
  assert.deepEqual(
    requests.filter((address) => address.includes('/en/lab/')),
    [],
  );

  await open('en/ladder/naive.html');
  await findLab(page);
  await page.emulateMedia({ media: 'print' });
  await expectStaticFigure(page);
});

browserTest(
  'so it does, with a message, when the WebAssembly file does not arrive',
  async ({ page, open }) => {
    await page.route('**/*.wasm', (route) => route.fulfill({ status: 404 }));
    await open(chapter('ladder-naive'));
    await expectText(page.locator('.lab .lab-error'), /could not be loaded/);
    await expectStaticFigure(page);
  },
  { expectErrors: /404.*\.wasm/ },
);

const SETTINGS = [
  { theme: 'light', step: 'ladder-cycles', lang: 'en', context: PHONE },
  { theme: 'navy', step: 'tetromino-bound', lang: 'ko', context: PHONE },
  { theme: 'rust', step: 'tetromino-tight-bound', lang: 'en', context: {} },
  { theme: 'coal', step: 'ladder-sliding', lang: 'ko', context: {} },
  { theme: 'ayu', step: 'ladder-candidates', lang: 'en', context: {}, full: true },
];

const READY = {
  play: '.lab-play .hit',
  watch: '.lab-counters dd',
  rules: '.lab-switch .lab-note:not(:empty)',
  race: '.lab-lane',
};

for (const { theme, step, lang, context: settings, full } of SETTINGS) {
  browserTest(
    `every panel is accessible, still and no wider than the page: ${theme}, ${lang}`,
    async ({ page, open, context }) => {
      await context.addInitScript((name) => localStorage.setItem('mdbook-theme', name), theme);
      const check = async () => {
        await expectAccessible(page, '.lab');
        const faults = await page.locator('.lab-frame').evaluate((frame) => ({
          overflows: frame.scrollWidth > frame.clientWidth || frame.offsetWidth > innerWidth,
          moves: [...frame.querySelectorAll('*')].some(
            (part) => getComputedStyle(part).transitionDuration !== '0s',
          ),
        }));
        assert.deepEqual(faults, { overflows: false, moves: false });
      };
      for (const [view, ready] of Object.entries(READY)) {
        await open(chapter(step, `view=${view}${full ? '&full=1' : ''}`, lang));
        await page.locator(ready).first().waitFor();
        await check();
        if (view !== 'play') continue;
        await page.locator('.lab-source summary').click();
        await page.locator('.lab-segmented button').last().click();
        await page.locator('.lab-editor .hit').first().waitFor();
        await check();
      }
    },
    { context: { ...settings, reducedMotion: 'reduce' } },
  );
}
