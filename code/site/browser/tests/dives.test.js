// The lab of Knuth's estimator.

import assert from 'node:assert/strict';
import { PHONE, browserTest, eventually, expectAccessible, expectText } from './harness.js';
import { findLab } from './labs.js';

browserTest(
  'the mean of many dives closes in on the true count, on a board of the reader’s own',
  async ({ page, open }) => {
    await open('en/estimate.html#lab=1&step=ladder-candidates&board=4_2_3/1_1/2_2&view=dives');
    const lab = await findLab(page);
    const chart = lab.root.locator('.lab-panel svg');
    await expectText(lab.status, /^Dive 1 guessed (5|9|17|29)\. Its choices at each depth: 4/);
    await expectText(chart, /True count: 10/);
    for (let turn = 0; turn < 10; turn++) await lab.press('1,000 more');
    await expectText(lab.status, /^Dive 10,000 /);
    // The mean is rounded, and half a node is seven standard errors.
    await expectText(chart, /Mean guess: 10(?!\d)/);
    assert.ok(await lab.button('Dive once').isDisabled());
    await expectAccessible(page, '.lab');

    await lab.press('Start again');
    await expectText(lab.status, /^Dive 1 /);
    await eventually(() => lab.button('Dive once').isEnabled(), true);
  },
  { context: PHONE },
);
