// A lab keeps the reader's place: in a link, over a reload, and in the full window.

import assert from 'node:assert/strict';
import { PHONE, browserTest, eventually, expectText } from './harness.js';
import { chapter, findLab, inAddress } from './labs.js';

browserTest('a link and a reload keep the board to run on', async ({ page, open }) => {
  await open(chapter('ladder-cycles', 'view=rules'));
  let lab = await findLab(page);
  await lab.root.getByLabel('Run on').selectOption('near-miss');
  await lab.root.getByRole('switch', { name: /^cap/ }).uncheck();
  await expectText(lab.status, /answer/);
  const nodes = () => lab.root.locator('tr', { hasText: 'Nodes' }).textContent();
  const [before, link] = [await nodes(), page.url()];
  await page.evaluate(() => localStorage.clear());
  await page.goto('about:blank');
  await page.goto(link);
  lab = await findLab(page);
  await eventually(nodes, before);
  assert.equal(await lab.root.getByLabel('Run on').inputValue(), 'near-miss');
  await lab.press('Reset');
  assert.equal(await lab.root.getByLabel('Run on').inputValue(), '');
});

browserTest('a reload keeps the position in Watch', async ({ page, open }) => {
  await open(chapter('tetromino-bound', 'view=watch&at=12'));
  const lab = await findLab(page);
  await lab.at(12);
  await lab.press('Step');
  await eventually(() => inAddress(page, 'at'), '13');
  await page.reload();
  await (await findLab(page)).at(13);
});

browserTest('a link copied during Play holds the event on the screen', async ({ page, open }) => {
  await open(chapter('tetromino-bound', 'view=watch&at=12'));
  const lab = await findLab(page);
  await lab.at(12);
  await lab.root.getByLabel('Speed').selectOption('Fast');
  await lab.press('Play');
  await eventually(async () => (await inAddress(page, 'at')) > 14, true);
  const shown = await lab.button('Copy link').evaluate((copy) => {
    copy.click();
    return parseInt(document.querySelector('[aria-valuetext]').ariaValueText);
  });
  assert.match(await lab.root.locator('.lab-shared input').inputValue(), new RegExp(`&at=${shown}$`));
  await lab.button('Pause').waitFor();
});

browserTest('a link is checked once, and nothing else is drawn first', async ({ page, open }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.asked = [];
    Worker.prototype.postMessage = function (message, ...rest) {
      window.asked.push(message.request);
      postMessage.call(this, message, ...rest);
    };
  });
  await open(chapter('paths-plain', 'board=1_2/2_3&view=watch&at=1'));
  await (await findLab(page)).at(1);
  const asked = await page.evaluate(() => window.asked);
  const shown = asked.filter(({ kind }) => ['validate', 'play', 'frame'].includes(kind));
  assert.deepEqual(
    shown.map(({ kind, board }) => `${kind} ${board}`),
    ['validate 1 2/2 3', 'frame 1 2/2 3'],
  );
});

browserTest(
  'with storage blocked, a lab says so once it is changed',
  async ({ page, open }) => {
    await open(chapter('tetromino-bound', 'view=rules'));
    const lab = await findLab(page);
    assert.equal(await lab.root.locator('.lab-unsaved').textContent(), '');
    await lab.root.getByRole('switch').uncheck();
    await expectText(lab.root.locator('.lab-unsaved'), /not keeping/);
  },
  { blockStorage: true },
);

browserTest('a lab says that it is loading', async ({ page, open }) => {
  let release;
  const held = new Promise((resume) => (release = resume));
  await page.route('**/*.wasm', (route) => held.then(() => route.continue()));
  await open(chapter('tetromino-bound'));
  const note = page.locator('.lab').first().getByText('Loading the lab');
  await note.waitFor();
  release();
  await note.waitFor({ state: 'detached' });
});

/** Whether all of an element is inside the window, and inside the box that scrolls it. */
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    const box = element.closest('.lab-code, .lab-canvas, dialog').getBoundingClientRect();
    return top >= Math.max(box.top, 0) && bottom <= Math.min(box.bottom, innerHeight) + 1;
  });

browserTest('the full window shows the running line and node, and keeps the arrow keys', async ({ page, open }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await open(chapter('tetromino-bound', 'view=watch&at=60'));
  const lab = await findLab(page);
  await lab.at(60);
  await lab.press('Full window');
  for (const current of ['.lab-code .current', '.tree .current']) {
    await eventually(() => isInView(lab.root.locator(current).first()), true);
  }
  const lines = await lab.root.locator('.lab-code').evaluate((box) => {
    return box.clientHeight / parseFloat(getComputedStyle(box.querySelector('pre')).lineHeight);
  });
  assert.ok(lines >= 12, `${lines} lines of code`);
  await lab.root.locator('dialog').evaluate((dialog) => dialog.focus());
  await page.keyboard.press('ArrowRight');
  await lab.at(61);
});

browserTest(
  'a phone on its side shows the controls in the full window',
  async ({ page, open }) => {
    await open(chapter('tetromino-bound', 'view=watch&full=1'));
    const lab = await findLab(page);
    await lab.at(0);
    for (const part of [lab.button('Play'), lab.button('Next cut'), lab.slider, lab.explanation]) {
      assert.ok(await isInView(part));
    }
  },
  { context: { ...PHONE, viewport: { width: 667, height: 330 } } },
);

browserTest(
  'a phone on its side shows a whole board, and the controls of a lab in the page',
  async ({ page, open }) => {
    const fits = (locator) => locator.evaluate((it) => it.getBoundingClientRect().bottom <= innerHeight);
    await open(chapter('paths-plain', 'view=play&full=1'));
    assert.ok(await fits(page.locator('dialog .hit').last()));
    await open(chapter('ladder-sliding', 'view=watch&at=5'));
    await page.locator('.lab [aria-valuetext^="5 of"]').waitFor();
    await eventually(() => fits(page.locator('.lab-transport')), true);
  },
  { context: { ...PHONE, viewport: { width: 740, height: 340 } } },
);

browserTest(
  'a board too wide for a phone scrolls, and keeps cells that can be tapped',
  async ({ page, open }) => {
    await open(chapter('paths-plain', `view=play&board=1_32/2${'_0'.repeat(30)}_3`));
    const lab = await findLab(page);
    assert.ok((await lab.place(1, 32).boundingBox()).width >= 20);
    await lab.place(1, 32).tap();
    await expectText(lab.error, /next to the head/);
    assert.ok(await lab.root.evaluate((it) => it.scrollWidth <= it.clientWidth));
  },
  { context: PHONE },
);

browserTest('a link to the end of a search still offers the next cut', async ({ page, open }) => {
  await open(chapter('paths-memo', 'view=watch&at=999'));
  const lab = await findLab(page);
  await expectText(lab.explanation, /is over/);
  await lab.press('To the start');
  await lab.at(0);
  await lab.press('Next cut');
  await expectText(lab.explanation, /^Cut/);
});

browserTest('an old link opens a step whose lab has left the page', async ({ page, open }) => {
  await open('en/wrong-cuts.html#lab=1&step=wrong-odd-gaps-left&board=3_1_2/1_1&view=watch');
  await page.locator('.lab-frame[aria-label="Lab wrong-odd-gaps-left"] .tree svg').waitFor();
  assert.equal(await page.locator('.lab-error:not(:empty)').count(), 0);
});

browserTest('a lab follows the choice of Python, line by line', async ({ page, open }) => {
  await open(chapter('tetromino-bound', 'view=watch'));
  const lab = await findLab(page);
  const line = lab.root.locator('.lab-code .current:visible');
  await expectText(line, /fn explore/);
  await page.getByRole('tab', { name: 'Python' }).first().click();
  await expectText(line, /def search/);
  assert.equal(await lab.root.locator('pre[data-language="rust"]:visible').count(), 0);
  await lab.press('Next cut');
  await expectText(line, /if sum \+ left \* MAX <= best:/);

  await open(chapter('paths-plain', 'board=1_2/2_3&view=watch&at=2'));
  await expectText(line, /return int\(head == maze.end\)/);
});
