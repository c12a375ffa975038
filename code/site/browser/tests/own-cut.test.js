// The lab's panel for a reader's own cut.

import assert from 'node:assert/strict';

import { PHONE, browserTest, eventually, expectAccessible } from './harness.js';
import { answer, exercise, verdictOf } from './solver.js';

const [LADDER, TETROMINO, PATHS] = [0, 1, 2];

async function labAt(page, index) {
  const lab = page.locator('.lab').nth(index);
  await lab.scrollIntoViewIfNeeded();
  await lab.locator('.cut-input').waitFor();
  return lab;
}

async function tryCut(lab, condition) {
  await lab.locator('.cut-input').fill(condition);
  await lab.locator('.cut-input').press('Enter');
  return verdictOf(lab);
}

browserTest("the book's bound survives, and needs the nodes that its step does", async ({ page, open }) => {
  await open('en/own-cut.html');
  const lab = await labAt(page, TETROMINO);
  await lab.getByRole('button', { name: 'sum + left * max <= best' }).click();
  const { tone, text } = await verdictOf(lab);
  assert.equal(tone, 'good');
  assert.match(text, /No counterexample in these [\d,]+ boards/);
  assert.doesNotMatch(text, /proved/);
  assert.match(text, /dfs \d+ 548 with your cut (\d+) 271 bound \1 271 /);
});

browserTest('a wrong cut gets a small board to step through, and the old board outlasts a reload', async ({ page, open }) => {
  await open('en/own-cut.html');
  const lab = await labAt(page, LADDER);
  assert.match((await tryCut(lab, 'misplaced > left')).text, /the answer is 1, but with your cut the search gives -1/);
  const board = await lab.locator('.verdict figcaption').innerText();
  assert.equal(board, '2 1 2/1 1');

  await lab.getByRole('button', { name: 'Step through this board' }).click();
  await lab.getByRole('tab', { name: /Watch/, selected: true }).waitFor();
  await eventually(() => page.url(), /board=2_1_2\/1_1&cut=misplaced/);
  await lab.getByRole('slider').press('Home');
  await lab.getByRole('slider').press('ArrowRight');
  await lab.getByRole('slider').press('ArrowRight');
  await lab.getByText(/misplaced = 2, left = 0/).first().waitFor();

  await page.reload();
  await lab.getByRole('tab', { name: /Watch/, selected: true }).waitFor();
  await lab.getByRole('tab').first().click();
  await lab.getByRole('button', { name: 'Put my earlier board back' }).click();
  await eventually(() => page.url(), /board=6_4_8/);
});

browserTest("a cut that survives the checker still fails on the reader's own board", async ({ page, open }) => {
  await open('en/own-cut.html');
  assert.equal((await tryCut(await labAt(page, TETROMINO), 'sum + left * 1000 <= best')).tone, 'good');
  await open('ko/own-cut.html#lab=1&step=tetromino-dfs&board=2_3/1800_1777_1900/1999_1778_2000&view=cut');
  const lab = await labAt(page, TETROMINO);
  assert.match((await tryCut(lab, 'sum + left * 1000 <= best')).text, /반례가 있습니다.* 2 3\//);
});

browserTest('a cut that is wrong on large boards, or has an untested side, solves no exercise', async ({ page, open }) => {
  await open('en/paths/look-ahead.html');
  const box = await exercise(page, 'paths-look-ahead-own');
  const untested = await answer(box, 'dead_ends > 0 || regions > 1 || left > 70');
  assert.match(untested.text, /^Untested/);
  assert.equal(await box.locator('mark').textContent(), 'left > 70');
  const refuted = await answer(box, 'dead_ends > 0 || regions > 1 || left > 45 and moves == 3');
  assert.match(refuted.text, /^Counterexample.*marks a solution/);
  assert.equal(await box.getByText('Solved').filter({ visible: true }).count(), 0);
});

browserTest('a counterexample for paths shows the lost path, and opens in its lab', async ({ page, open }) => {
  await open('en/paths/plain.html');
  const box = await exercise(page, 'paths-plain-shut');
  await answer(box, 'unsafe');
  assert.match(await box.locator('.verdict svg title').textContent(), /The walk: /);
  await box.getByRole('link', { name: 'Step through this board' }).click();
  await page.locator('.lab').nth(PATHS).getByRole('slider').waitFor();
  assert.equal(await page.locator('.lab-error').filter({ hasText: /./ }).count(), 0);
});

browserTest('a mistake is pointed at, in either language, and stays text', async ({ page, open }) => {
  for (const [edition, condition, place, message] of [
    ['en', 'misplaced > 2 * lfet', 'lfet', /character 17.*no value named lfet/],
    ['en', 'left > <img src=x onerror=alert(1)>', '=', /==/],
    ['en', 'left >', ' ', /stops too soon/],
    ['en', 'placed / left > 9', '/', /divides by zero/],
    ['ko', 'left > 1 && 남은수 > 2', '남은수', /13번째 글자.*그런 이름은 없습니다/],
    ['ko', 'left > 😀', '😀', /쓸 수 없는 문자/],
  ]) {
    await open(`${edition}/own-cut.html`);
    const lab = await labAt(page, LADDER);
    assert.match((await tryCut(lab, condition)).text, message);
    assert.ok((await lab.locator('.cut-mistake mark').textContent()).includes(place), condition);
    assert.equal((await lab.locator('.cut-mistake').textContent()).trim(), condition);
    assert.equal(await lab.locator('.cut-input').inputValue(), condition);
    assert.equal(await lab.locator('.cut-input').getAttribute('aria-invalid'), 'true');
    assert.equal(await lab.locator('img').count(), 0);
  }
});

browserTest('a long trial can be stopped, and the next one runs', async ({ page, open }) => {
  await open('en/own-cut.html#lab=1&step=ladder-deepening&board=32_4_100/1_1/1_3/1_5/1_7&view=cut');
  const lab = await labAt(page, LADDER);
  await lab.locator('.cut-input').fill('misplaced > 2 * left + 6');
  await lab.getByRole('button', { name: 'Try this cut' }).click();
  await lab.getByText('Counting nodes').waitFor();
  await lab.getByRole('button', { name: 'Stop' }).click();
  assert.match((await verdictOf(lab)).text, /Stopped/);
  assert.match((await tryCut(lab, 'odd_gaps > left')).text, /Counterexample/);
});

browserTest('the condition is kept on leaving the page, and travels in the link', async ({ page, open }) => {
  const condition = '(given + placed + left) % 2 == 1 && !(left > 9)';
  await open('en/own-cut.html');
  await (await labAt(page, LADDER)).locator('.cut-input').fill(condition);
  const hash = await page.evaluate(() => location.hash);
  await open('en/index.html');
  await open('ko/own-cut.html');
  assert.equal(await (await labAt(page, LADDER)).locator('.cut-input').inputValue(), condition);

  await page.evaluate(() => localStorage.clear());
  await open(`en/own-cut.html${hash}`);
  await labAt(page, LADDER);
  await page.waitForFunction((text) => document.querySelector('.lab .cut-input').value === text, condition);
});

browserTest('the panel fits a phone, passes axe, and types a name on a tap', async ({ page, open }) => {
  await open('ko/own-cut.html');
  const lab = await labAt(page, LADDER);
  await lab.locator('.cut-input').fill('lines -');
  await lab.getByText('쓸 수 있는 이름').click();
  await lab.getByRole('button', { name: 'cycles', exact: true }).click();
  await page.keyboard.type(' > left\n');
  assert.equal(await lab.locator('.cut-input').inputValue(), 'lines - cycles > left');
  assert.equal((await verdictOf(lab)).tone, 'good');
  const other = await labAt(page, TETROMINO);
  assert.equal((await tryCut(other, 'sum + left * max < best')).tone, 'good');
  for (const each of [lab, other]) {
    assert.ok(await each.evaluate((element) => element.scrollWidth <= element.clientWidth));
  }
  await expectAccessible(page);
}, { context: PHONE });
