// Links, stored edits, the language switch and downloads.

import assert from 'node:assert/strict';
import { browserTest, eventually, expectText } from './harness.js';
import { chapter, configs, downloaded, findLab, inAddress, pages, unescape } from './labs.js';

const MARKUP = '<img src=x onerror=alert(1)>';

async function expectInput(lab, text) {
  await lab.openSource();
  await eventually(() => lab.input.inputValue(), text);
}

async function loadInput(lab, text) {
  await lab.openSource();
  await lab.input.fill(text);
  await lab.press('Load this input');
  await expectText(lab.root.locator('.lab-source [role="status"]'), 'Loaded.');
}

// Readers hold links and stored values like these. They must open for good: never edit them.
browserTest('a version 1 link opens', async ({ page, open }) => {
  await open(
    'en/ladder/sliding.html#lab=1&step=ladder-sliding&board=5_4_6/1_1/2_2/3_1/4_2' +
      '&without=slide,early-exit&cap=4&view=rules&full=1',
  );
  const lab = await findLab(page);
  await page.locator('dialog:modal .lab-frame').waitFor();
  await expectText(lab.root.locator('tr', { hasText: 'Answer' }), 'Answer22');
  const off = lab.root.locator('.lab-switch:has(input:not(:checked)) code');
  assert.deepEqual(await off.allTextContents(), ['early-exit', 'slide']);
  assert.equal(await lab.root.getByLabel('Most rungs allowed').inputValue(), '4');
});

browserTest('a version 1 stored state opens', async ({ page, open, context }) => {
  await context.addInitScript(() =>
    localStorage.setItem(
      'pruning:lab:ladder/sliding:ladder-sliding:1',
      '{"version":1,"step":"ladder-sliding","board":"4 1 3/2 2","without":["slide"],"cap":null,"condition":""}',
    ),
  );
  await open('en/ladder/sliding.html');
  const lab = await findLab(page);
  await expectInput(lab, '4 1 3\n2 2\n');
  await lab.tab('Rules');
  assert.equal(await lab.root.getByRole('switch', { name: /slide/ }).isChecked(), false);
});

browserTest('version 1 of a draft and of a board set aside open', async ({ page, open, context }) => {
  await context.addInitScript(() => {
    const key = 'pruning:lab:own-cut:ladder-deepening:1';
    localStorage.setItem(`${key}:draft`, '{"version":1,"text":"5 1"}');
    localStorage.setItem(
      `${key}:displaced`,
      '{"version":1,"board":"4 1 3/2 2","counterexample":"2 1 2/1 1"}',
    );
  });
  await open('en/own-cut.html#lab=1&step=ladder-deepening&board=2_1_2/1_1&view=cut');
  const lab = await findLab(page);
  await lab.press('Put my earlier board back');
  await eventually(() => inAddress(page, 'board'), '4_1_3/2_2');
  await expectInput(lab, '5 1');
});

browserTest(
  'a copied link brings the board, the switches and the view',
  async ({ page, open, context }) => {
    await open('en/ladder/sliding.html');
    let lab = await findLab(page);
    await loadInput(lab, '4 2 3\n1 1\n2 3');
    await lab.tab('Rules');
    await lab.root.getByRole('switch', { name: /slide/ }).uncheck();
    await lab.press('Copy link');
    await expectText(lab.root.locator('.lab-shared'), /Link copied/);
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await lab.press('Reset');
    assert.equal(await page.evaluate(() => location.hash), '');

    const other = await context.newPage();
    await other.goto(link);
    lab = await findLab(other);
    await expectText(lab.root.locator('.lab-switch:has(input:not(:checked)) code'), 'slide');
    await expectInput(lab, '4 2 3\n1 1\n2 3\n');
  },
  { context: { permissions: ['clipboard-read', 'clipboard-write'] } },
);

browserTest('edits and unfinished input survive leaving the page', async ({ page, open }) => {
  await open('en/ladder/naive.html');
  await loadInput(await findLab(page), '4 1 3\n2 2');
  await page.locator('.lab textarea').fill('5 1');
  await open('en/index.html');
  await open('en/ladder/naive.html');
  const lab = await findLab(page);
  await expectInput(lab, '5 1');
  assert.match(await lab.place(2, 2).getAttribute('aria-label'), /given rung/);
});

browserTest("a stale tab keeps its board, and its edit keeps the board and the draft of a newer one", async (test) => {
  const { page, open, context } = test;
  await open('en/ladder/sliding.html');
  const stale = await findLab(page);
  await loadInput(stale, '3 1 2\n1 1');
  const other = await context.newPage();
  await other.goto(test.url('en/ladder/sliding.html'));
  const newer = await findLab(other);
  await loadInput(newer, '4 1 3\n2 2');
  await newer.input.fill('5 1');
  await stale.button('Show that one').waitFor();
  assert.equal(await stale.input.inputValue(), '3 1 2\n1 1');
  assert.equal(await inAddress(page, 'board'), '3_1_2/1_1');

  await stale.tab('Rules');
  await stale.root.getByRole('switch', { name: /slide/ }).uncheck();
  await open('en/index.html');
  await open('en/ladder/sliding.html');
  const later = await findLab(page);
  await expectInput(later, '5 1');
  assert.match(await later.place(2, 2).getAttribute('aria-label'), /given rung/);
  assert.equal(await inAddress(other, 'without'), null);
});

browserTest('input typed in one tab outlasts what another types and loads', async (test) => {
  const { page, open, context } = test;
  await open('en/ladder/naive.html');
  const first = await findLab(page);
  await first.openSource();
  await first.input.fill('5 1');
  const other = await context.newPage();
  await other.goto(page.url());
  const second = await findLab(other);
  await second.openSource();
  await second.input.fill('4 1');
  await first.button('Show that one').waitFor();
  await loadInput(second, '4 1 3\n2 2');
  await eventually(async () => first.place(2, 2).getAttribute('aria-label'), /given rung/);
  assert.equal(await first.input.inputValue(), '5 1');
  assert.equal(await second.input.inputValue(), '4 1 3\n2 2');
  await page.close();
  const later = await context.newPage();
  await later.goto(test.url('en/ladder/naive.html'));
  await expectInput(await findLab(later), '5 1');
});

browserTest('a damaged link gets a message, as text, and loses nothing', async ({ page, open }) => {
  await open('en/ladder/naive.html');
  const lab = await findLab(page);
  await loadInput(lab, '4 1 3\n2 2');
  const step = 'lab=1&step=ladder-naive';
  for (const [fragment, cause] of [
    ['lab=2&step=ladder-naive', /format/],
    [`${step}&board=3_2_2/1_1`, /too few rungs/],
    [`lab=1&step=${MARKUP}`, /names no step/],
    [`${step}&board=3_1_2/1_<b>x</b>`, /"<b>x<" is not a number/],
    [`${step}&without=${MARKUP}`, /"<img src=x/],
    [`${step}&cap=-1`, /cap is not a whole number/],
    [`${step}&board=random:%E0%A4%A`, /not a name/],
    [`${step}&cap=999999999`, /cap is 999999999/],
  ]) {
    await page.evaluate((hash) => (location.hash = hash), fragment);
    await expectText(lab.error, cause);
    assert.equal(await lab.error.locator('*').count(), 0);
    assert.equal(await lab.input.inputValue(), '4 1 3\n2 2');
  }
  await page.reload();
  await expectText(lab.error, /cannot be opened/);
  await expectInput(lab, '4 1 3\n2 2\n');
});

browserTest("damaged storage gives the chapter's board", async ({ page, open }) => {
  const { html } = pages('en').find(({ path }) => path === 'en/ladder/naive.html');
  const [{ state }] = configs(html);
  await open('en/ladder/naive.html');
  for (const stored of ['{', '7', JSON.stringify({ version: 1, ...state, board: '1 1' })]) {
    const key = 'pruning:lab:ladder/naive:ladder-naive:1';
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [key, stored]);
    await page.reload();
    await expectInput(await findLab(page), `${state.board.replaceAll('/', '\n')}\n`);
  }
  await expectText(page.locator('.lab .lab-error:not(:empty)'), /saved board cannot be opened/);
});

for (const blockStorage of [false, true]) {
  browserTest(
    `the language switch keeps the board${blockStorage ? ', with storage blocked' : ''}`,
    async ({ page, open }) => {
      await open('en/ladder/naive.html');
      await loadInput(await findLab(page), '4 1 3\n2 2');
      await page.locator('a.language-switch').click();
      await page.waitForURL(/\/ko\/ladder\/naive/);
      const lab = await findLab(page);
      await expectInput(lab, '4 1 3\n2 2\n');
      await lab.input.fill('3 1 2\n1 x');
      await lab.press('입력 불러오기');
      await expectText(lab.error, '2번째 줄: 수가 아닙니다: "x"');
    },
    { blockStorage },
  );
}

browserTest('every lab link in the book opens its lab', async ({ page, url }) => {
  const links = pages('en').flatMap(({ path, html }) =>
    [...html.matchAll(/href="([^"]*#lab=[^"]*)"/g)].map(
      ([, to]) => new URL(unescape(to), url(path)).href,
    ),
  );
  assert.ok(links.length > 0);
  const tabs = { play: 'Board', watch: 'Watch', rules: 'Rules', race: 'Race', cut: 'Your cut' };
  for (const link of new Set(links)) {
    const fields = new URLSearchParams(link.split('#')[1]);
    await page.goto('about:blank');
    await page.goto(link);
    const within = fields.has('full') ? 'dialog:modal' : '';
    const frame = page.locator(`${within} .lab-frame[aria-label="Lab ${fields.get('step')}"]`);
    const name = tabs[fields.get('view')];
    await frame.getByRole('tab', { name, selected: true }).first().waitFor();
    assert.deepEqual(await page.locator('.lab .lab-error:not(:empty)').allTextContents(), [], link);
  }
});

browserTest(
  'the full window is larger, is in the link, and closes on Escape',
  async ({ page, open }) => {
    await page.setViewportSize({ width: 1920, height: 1080 });
    await open(chapter('tetromino-bound', 'view=watch'));
    const lab = await findLab(page);
    const size = () =>
      lab.explanation.evaluate((text) => parseFloat(getComputedStyle(text).fontSize));
    await lab.at(0);
    const inPage = await size();
    await lab.press('Full window');
    assert.ok((await size()) >= 2 * inPage);
    assert.equal(await inAddress(page, 'full'), '1');
    assert.ok(
      await lab.root.locator('dialog').evaluate((box) => box.scrollHeight <= box.clientHeight),
    );
    await page.keyboard.press('Escape');
    await lab.button('Full window').waitFor();
    assert.equal(await size(), inPage);
    assert.equal(await inAddress(page, 'full'), null);
  },
);

browserTest("a chapter's figures and a lab's download as plain SVG", async ({ page, open }) => {
  await open(chapter('tetromino-bound', 'view=watch'));
  const lab = await findLab(page);
  await lab.at(0);
  assert.equal(
    await page.locator('figure > .svg-download').count(),
    await page.locator('figure:has(svg)').count(),
  );
  const figure = page.locator('main > figure:has(svg)').first();
  for (const holder of [figure, lab.root.locator('.board'), lab.root.locator('.tree')]) {
    const { name, text } = await downloaded(page, () => holder.locator('.svg-download').click());
    assert.match(name, /^bound-[\w-]+\.svg$/);
    assert.doesNotMatch(text, /var\(|currentColor/);
    const words = await page.evaluate(
      (file) =>
        new DOMParser().parseFromString(file, 'image/svg+xml').querySelector('svg svg').textContent,
      text,
    );
    assert.equal(words, await holder.locator('svg').first().textContent());
  }
});
