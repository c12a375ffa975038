// Watching a search, switching its rules, and racing it.

import assert from 'node:assert/strict';
import { PHONE, browserTest, eventually, expectText } from './harness.js';
import { chapter, configs, findLab, inAddress, pages } from './labs.js';

const GRID = 'board=4_5/3_1_4_1_5/9_2_6_5_3/5_8_9_7_9/3_2_3_8_4';

const currentLine = (lab) => lab.root.locator('.lab-code .current');

browserTest('the board, the tree and the code move together', async ({ page, open }) => {
  await open(chapter('tetromino-bound', `${GRID}&view=watch`));
  const lab = await findLab(page);
  const views = () =>
    lab.root.locator('.lab-views svg').evaluateAll((all) => all.map((svg) => svg.innerHTML));
  await lab.at(0);
  await expectText(currentLine(lab), /fn explore/);
  const [firstBoard, firstTree] = await views();
  await lab.press('Step');
  await lab.at(1);
  const [board, tree] = await views();
  assert.ok(board !== firstBoard && tree !== firstTree);
  await lab.press('Step back');
  await lab.at(0);
  assert.deepEqual(await views(), [firstBoard, firstTree]);

  await lab.press('Next cut');
  await expectText(lab.explanation, /bound/);
  const numbers = (await lab.explanation.textContent()).match(/(\d+) \+ (\d) × 9 = (\d+) ≤ (\d+)/);
  const [sum, left, bound, best] = numbers.slice(1).map(Number);
  assert.ok(sum + left * 9 === bound && bound <= best);
  await expectText(currentLine(lab), /cut!.* Bound,/);
  await expectText(lab.root.locator('.tree'), new RegExp(`= ${bound} ≤ ${best}`));
  const visit = Number(await lab.slider.inputValue()) - 1;
  assert.equal(await lab.root.locator(`.tree .current[data-event="${visit}"]`).count(), 1);
  await lab.press('How much did that save?');
  await expectText(lab.explanation, /Nodes saved: \d+\. Checks saved: [1-9]/);

  await lab.root.locator('.tree [data-event="1"]').dispatchEvent('click');
  await lab.at(1);
  await lab.slider.fill('40');
  await lab.at(40);
  await lab.root.getByLabel('Speed').selectOption('Fastest');
  await lab.press('Play');
  await expectText(lab.explanation, /answers 33\. Nodes: 271\./);
  await lab.press('To the start');
  await lab.root.getByLabel('Speed').selectOption('Slow');
  await lab.press('Play');
  await lab.press('Pause');
  await lab.button('Play').waitFor();
});

browserTest('a line in a helper is highlighted too', async ({ page, open }) => {
  await open(chapter('ladder-sliding', 'board=3_1_2/1_1&view=watch'));
  const lab = await findLab(page);
  await expectText(currentLine(lab), /fn explore/);
  await lab.press('To the start');
  await expectText(currentLine(lab), /cut!.* CandidateList,/);
  const last = Number(await lab.slider.getAttribute('max'));
  for (let event = 1; event < last; event++) {
    await lab.press('Step');
    await lab.at(event);
    assert.equal(await lab.root.locator('.lab-code .current:not(.probe)').count(), 1);
  }
});

browserTest('a huge search is bounded, and folds into totals', async ({ page, open }) => {
  await open(chapter('ladder-combinations', 'board=sparse&view=watch'));
  const lab = await findLab(page);
  await lab.at(0);
  await lab.press('Next cut');
  await lab.press('How much did that save?');
  await expectText(lab.explanation, /Nodes saved: [1-9]/);
  await lab.press('To the end');
  await expectText(lab.explanation, /first 20,000 events.*still going after 500,000 nodes/);
  await lab.root.getByLabel('Totals by depth').check();
  await expectText(lab.root.locator('.tree .lab-canvas'), /depth/i);
  assert.equal(await lab.root.locator('.tree [data-event]').count(), 0);
});

browserTest('a count says how many solutions were reached, and how many were not', async ({ page, open }) => {
  for (const [step, reached, ending] of [
    ['paths-plain', '2', /answers 2\. Nodes: \d+\. Checks: \d+\. $/],
    ['paths-symmetry', '1', /answers 2\..* reached 1 of the solutions.* the other 1\./],
  ]) {
    await open(chapter(step, 'board=3_3/2_0_0/0_0_0/0_0_3&view=watch'));
    const lab = await findLab(page);
    await lab.at(0);
    await lab.press('To the end');
    await expectText(lab.explanation, ending);
    await lab.press('Step back');
    await expectText(lab.root.locator('.lab-counters div').last(), `Reached${reached}`);
  }
});

browserTest('a wrong idea is told that it is wrong', async ({ page, open }) => {
  const isIt = ({ state }) => state.step === 'wrong-no-t';
  const { path, html } = pages('en').find(({ html }) => configs(html).some(isIt));
  await open(`${path}#lab=1&step=wrong-no-t&board=2_3/9_9_9/1_9_1&view=watch`);
  const lab = await findLab(page, configs(html).findIndex(isIt));
  await lab.at(0);
  await lab.press('To the end');
  await expectText(lab.explanation, /answers 28\..*the right answer is 36/);
});

browserTest(
  'a phone shows the board, with the tree and the code a tap away',
  async ({ page, open }) => {
    await open(chapter('tetromino-bound', 'view=watch'));
    const lab = await findLab(page);
    const visible = () =>
      Promise.all(
        ['board', 'tree', 'code'].map((view) => lab.root.locator(`.lab-view.${view}`).isVisible()),
      );
    await lab.at(0);
    assert.deepEqual(await visible(), [true, false, false]);
    await lab.button('Tree').tap();
    assert.deepEqual(await visible(), [false, true, false]);
    await lab.button('Code').tap();
    assert.deepEqual(await visible(), [false, false, true]);
    assert.ok(await lab.explanation.isVisible());
  },
  { context: PHONE },
);

browserTest('a switch changes the nodes and not the answer', async ({ page, open }) => {
  await open(chapter('tetromino-bound', `${GRID}&view=rules`));
  const lab = await findLab(page);
  const row = (name) => lab.root.locator('tr', { hasText: name }).locator('td').allTextContents();
  await eventually(() => row('Nodes'), ['271', '271']);
  await lab.root.getByRole('switch').uncheck();
  await eventually(() => row('Nodes'), ['271', '548']);
  assert.deepEqual(await row('Answer'), ['33', '33']);
  assert.match(`${await row('Time')}`, /^[\d.]+ (µs|ms),[\d.]+ (µs|ms)$/);
  assert.equal(await inAddress(page, 'without'), 'bound');

  await lab.tab('Watch');
  await lab.at(0);
  await lab.press('To the end');
  await expectText(lab.explanation, /Nodes: 548\./);
  await lab.tab('Rules');
  await lab.root.getByRole('switch').check();
  await lab.root.getByLabel('Run on').selectOption('flat');
  await eventually(() => row('Nodes'), ['250,004', '250,004']);
});

browserTest('a higher cap finds an answer that the judge rules out', async ({ page, open }) => {
  await open(chapter('ladder-cycles', 'board=10_4_30/1_1/1_3/1_5/1_7&view=rules'));
  const lab = await findLab(page);
  const answers = () =>
    lab.root.locator('tr', { hasText: 'Answer' }).locator('td').allTextContents();
  await eventually(answers, ['-1', '-1']);
  await lab.root.getByLabel('Most rungs allowed').fill('4');
  await page.keyboard.press('Enter');
  await eventually(answers, ['4', '4']);
});

browserTest(
  'in a race the slow step runs out of time, and Stop stops it',
  async ({ page, open }) => {
    await open(chapter('ladder-depth-cap', 'view=race'));
    const lab = await findLab(page);
    const [naive, capped] = [0, 1].map((lane) => lab.root.locator('.lab-lane').nth(lane));
    await lab.root.getByLabel('Run on').selectOption('sparse');
    await lab.press('Start the race');
    await expectText(naive, /nodes [\d,]+/);
    await lab.press('Stop');
    await expectText(lab.root.locator('.lab-lanes'), /Stopped/);

    await page.evaluate(() => (location.hash = 'lab=1&step=ladder-depth-cap&board=10_1_30/1_1'));
    await eventually(() => lab.root.getByLabel('Run on').inputValue(), '');
    await lab.press('Start the race');
    await expectText(naive, /Out of time2 s · nodes [\d,]+/);
    await expectText(capped, /Answer 1/);
    await expectText(lab.root.locator('.lab-race [role="status"]'), 'Finished in time: 1 of 2.');
  },
);
