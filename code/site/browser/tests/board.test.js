// Playing the puzzles, and bringing a board of one's own.

import assert from 'node:assert/strict';
import { browserTest, eventually, expectText } from './harness.js';
import { chapter, downloaded, findLab, inAddress } from './labs.js';

const LADDER = chapter('ladder-naive', 'board=3_1_2/1_1&view=play');
const GRID = chapter('tetromino-shapes', 'board=2_4/1_2_3_4/5_6_7_8&view=play');

const expectBoard = (page, board) => eventually(() => inAddress(page, 'board'), board);

browserTest('a ladder is solved by tapping, and edited', async ({ page, open }) => {
  await open(LADDER);
  const lab = await findLab(page);
  await expectText(lab.status, /1 of 3\. Rungs added: 0/);
  await lab.place(1, 2).click();
  await expectText(lab.error, /touches/);
  await lab.place(2, 1).click();
  await expectText(lab.status, /Every line ends where it starts\. Rungs added: 1/);

  const drawing = () => lab.root.locator('.lab-canvas').innerHTML();
  const everyPath = await drawing();
  await lab.root.getByLabel('Follow').selectOption('line 2');
  await eventually(async () => (await drawing()).length < everyPath.length, true);
  await lab.press('Start over');
  await expectText(lab.status, /Rungs added: 0/);
  await lab.press('Show the answer');
  await expectText(lab.root.locator('.lab-answer'), /The answer is 1/);

  await lab.press('Edit the board');
  await lab.place(2, 2).click();
  await expectBoard(page, '3_2_2/1_1/2_2');
  const lines = lab.root.getByLabel('Lines', { exact: true });
  await lines.fill('33');
  await lines.press('Enter');
  await expectText(lab.error, 'A ladder has 2 to 32 lines, and 1 to 100 rows.');
  assert.equal(await lines.inputValue(), '33');
  await lines.fill('4');
  await lines.press('Enter');
  await expectBoard(page, '4_2_2/1_1/2_2');
  await lab.press('Remove all rungs');
  await expectBoard(page, '4_0_2');
});

browserTest('a piece shows its sum, and a grid is edited', async ({ page, open }) => {
  await open(GRID);
  const lab = await findLab(page);
  for (const [row, col] of [
    [1, 1],
    [2, 2],
    [2, 3],
    [2, 4],
  ])
    await lab.place(row, col).click();
  await expectText(lab.status, /not a piece/);
  await lab.place(1, 3).click();
  await expectText(lab.status, '6 + 7 + 8 + 3 = 24 — but there is a better one.');

  await lab.press('Edit the board');
  await lab.place(1, 2).click();
  await page.keyboard.type('90');
  await expectBoard(page, '2_4/1_90_3_4/5_6_7_8');
  await page.keyboard.type('000');
  await expectText(lab.error, /above the limit/);
  await expectBoard(page, '2_4/1_2_3_4/5_6_7_8');
  await page.keyboard.press('Backspace');
  await lab.press('Solve by hand');
  await lab.press('Show the answer');
  await expectText(lab.root.locator('.lab-answer'), /The answer is 9,021/);
});

browserTest(
  "the keyboard plays, and sets off none of mdBook's keys",
  async ({ page, open, url }) => {
    await open(LADDER);
    const lab = await findLab(page);
    await lab.place(1, 1).waitFor();
    await lab.button('Edit the board').focus();
    for (const key of ['Tab', 'ArrowRight', 'ArrowDown', 'ArrowLeft', 's', '/', 'Enter']) {
      await page.keyboard.press(key);
    }
    await expectText(lab.status, /Every line ends where it starts/);
    await page.keyboard.press('Space');
    await expectText(lab.status, /Rungs added: 0/);

    await lab.root.getByRole('tab', { name: 'Board' }).press('ArrowLeft');
    await lab.at(0);
    await lab.slider.press('ArrowRight');
    await lab.at(1);
    assert.ok(page.url().startsWith(url('en/ladder/naive.html')));
    assert.ok(await page.locator('#mdbook-searchbar').isHidden());
  },
);

browserTest('input is pasted, opened and saved', async ({ page, open }) => {
  await open(LADDER);
  const lab = await findLab(page);
  await lab.openSource();
  await eventually(() => lab.input.inputValue(), '3 1 2\n1 1\n');
  await lab.input.fill('예제 입력 1\r\n4,1,3\r\n2,2,\r\n');
  await lab.press('Load this input');
  await expectBoard(page, '4_1_3/2_2');

  const buffer = Buffer.from('\ufeff2\r\n2 0 3\r\n11 1 2\r\n2 9\r\n', 'utf16le');
  const chooser = page.waitForEvent('filechooser');
  await lab.press('Open a file');
  await (await chooser).setFiles({ name: 'two.in', mimeType: 'text/plain', buffer });
  await expectBoard(page, '2_0_3');
  await lab.root.getByLabel('Case').fill('2');
  await page.keyboard.press('Enter');
  await expectText(lab.root.locator('.lab-source [role="status"]'), /case 2 of 2.*beyond/);
  const saved = await downloaded(page, () => lab.press('Save as a file'));
  assert.deepEqual(saved, { name: 'ladder.in', text: '11 1 2\n2 9\n' });
});

browserTest('a board copied from a caption loads, and an emptied box fills again', async ({ page, open }) => {
  await open(LADDER);
  const lab = await findLab(page);
  await lab.openSource();
  await lab.input.fill('4 2 3/1 1 / 2 3\n');
  await lab.press('Load this input');
  await expectBoard(page, '4_2_3/1_1/2_3');
  await lab.input.fill('');
  await lab.press('Edit the board');
  await lab.press('Remove all rungs');
  await eventually(() => lab.input.inputValue(), '4 0 3\n');
});

browserTest('the largest grid is cropped, edited and kept', async ({ page, open }) => {
  await open(GRID);
  let lab = await findLab(page);
  await lab.openSource();
  await lab.root.getByLabel('Input family').selectOption('spike');
  await lab.press('Load this family');
  await expectBoard(page, 'spike:1');
  await lab.press('Show the answer');
  await expectText(lab.status, /= 1,003/);
  assert.equal(await lab.place(500, 500).getAttribute('aria-pressed'), 'true');
  assert.ok((await lab.root.locator('.hit').count()) <= 144);
  await eventually(() => lab.input.getAttribute('placeholder'), /too large to show/);

  await lab.press('Edit the board');
  await lab.root.getByLabel('row', { exact: true }).fill('250');
  await page.keyboard.press('Enter');
  await lab.place(250, 2).click();
  await page.keyboard.type('2000');
  await eventually(() => lab.place(250, 2).getAttribute('aria-label'), /2,000$/);
  await page.reload();
  lab = await findLab(page);
  await lab.tab('Board');
  await lab.press('Show the answer');
  await expectText(lab.status, /= 2,003/);
});

browserTest('a large paste is read without filling the text box', async ({ page, open }) => {
  await open(GRID);
  const lab = await findLab(page);
  await lab.openSource();
  await lab.input.evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', `300 300\n${`${'5 '.repeat(300)}\n`.repeat(300)}`);
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  });
  await lab.place(8, 8).waitFor();
  await lab.press('Show the answer');
  await expectText(lab.status, '✓ 5 + 5 + 5 + 5 = 20');
});
