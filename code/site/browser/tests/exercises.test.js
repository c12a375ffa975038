// Each kind of exercise, answered rightly and wrongly.

import assert from 'node:assert/strict';

import { PHONE, browserTest, expectAccessible } from './harness.js';
import { answer, exercise, modelAnswer, pagesWithExercises, verdictOf } from './solver.js';

/** Runs in the page. The editions ask for the same hunts, so a cut that has survived one is not hunted again. */
function huntOnce() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    if (message.request.kind !== 'try-cut') return postMessage.call(this, message);
    const key = `hunt ${JSON.stringify({ ...message.request, lang: null })}`;
    if (sessionStorage[key]) return this.onmessage({ data: JSON.parse(sessionStorage[key]) });
    const { onmessage } = this;
    this.onmessage = (event) => {
      if (event.data.value?.own) sessionStorage[key] = JSON.stringify(event.data);
      onmessage(event);
    };
    postMessage.call(this, message);
  };
}

browserTest('every exercise in each edition is solved by the answer that it shows', async ({ page, open }) => {
  await page.addInitScript(huntOnce);
  for (const edition of ['en', 'ko']) {
    let solved = 0;
    for (const { path, ids } of pagesWithExercises(edition)) {
      await open(path);
      for (const id of ids) {
        const box = await exercise(page, id);
        const { tone, text } = await answer(box, await modelAnswer(box));
        assert.equal(tone, 'good', `${path}, ${id}: ${text}`);
        assert.match(await box.locator('.exercise-solved').innerText(), /✓/);
        solved += 1;
      }
    }
    assert.ok(solved >= 45, `only ${solved} exercises were found`);
    assert.match(await page.locator('.exercise-progress').innerText(), new RegExp(`\\b${solved}\\b`));
    await page.evaluate(() => localStorage.clear());
  }
});

browserTest('a wrong count is told what it really counts', async ({ page, open }) => {
  await open('en/ladder/candidates.html');
  const box = await exercise(page, 'ladder-candidates-without');
  const right = Number(await modelAnswer(box));
  assert.match((await answer(box, `${right - 1}`)).text, /too low.*first call/);
  assert.match((await answer(box, `${right + 1}`)).text, /too high/);
  assert.match((await answer(box, '1,000,000')).text, /1,000,000 is too high/);
  for (const unreadable of ['', '1.5', '1,00', 'many', '<b>7</b>']) {
    assert.match((await answer(box, unreadable)).text, /whole number/);
  }
  assert.equal(await box.locator('.exercise-solved').innerText(), '');
  const fullWidth = `${right}`.replace(/\d/g, (digit) => '０１２３４５６７８９'[digit]);
  assert.equal((await answer(box, ` ${fullWidth} nodes `)).tone, 'good');
});

browserTest('an estimate may be off by as much as it says, and no more', async ({ page, open }) => {
  await open('en/tetromino/bound.html');
  const box = await exercise(page, 'tetromino-bound-flat');
  assert.match(await box.innerText(), /within 10%/);
  assert.match((await answer(box, '220,000')).text, /too low/);
  assert.match((await answer(box, '280000')).text, /too high/);
  assert.match((await answer(box, '13,000,000')).text, /too high.*the rule bound off/);
  assert.match((await answer(box, '250 000')).text, /Close enough.*250,004/);
});

browserTest('an unsafe cut shows its counterexample, which opens in the lab', async ({ page, open }) => {
  await open('en/ladder/cycles.html');
  const box = await exercise(page, 'ladder-cycles-inversions');
  const { tone, text } = await answer(box, 'safe');
  assert.equal(tone, 'bad');
  assert.match(text, /the answer is \d, but with the cut/);
  assert.equal(await box.locator('.verdict svg').count(), 1);
  assert.equal(await box.locator('.exercise-solved').innerText(), '');
  await box.getByRole('link', { name: /Step through/ }).click();
  await page.waitForURL(/own-cut\.html#lab=1&step=ladder-deepening/);
  const lab = page.locator('.lab').first();
  await lab.getByRole('tab', { name: /Watch/, selected: true }).waitFor();
  await lab.getByRole('tab').first().click();
  assert.equal(await lab.locator('.cut-input').inputValue(), 'inversions > left');
});

browserTest('a safe cut is never called proved', async ({ page, open }) => {
  await open('en/own-cut.html');
  const { tone, text } = await answer(await exercise(page, 'own-cut-already-solved'), 'unsafe');
  assert.equal(tone, 'bad');
  assert.match(text, /No counterexample in these [\d,]+ boards/);
  assert.doesNotMatch(text, /proved/);
});

browserTest('a hard board can be tapped together or pasted, at the given size only', async ({ page, open }) => {
  await open('en/ladder/naive.html');
  const box = await exercise(page, 'ladder-naive-worst');
  await box.getByRole('button', { name: 'Run this board' }).click();
  assert.match((await verdictOf(box)).text, /Not yet/);
  assert.match((await answer(box, '4 0 9')).text, /another size/);
  assert.match((await answer(box, '3 1 3\n<img>')).text, /line 2.*<img>/);
  assert.equal(await box.locator('.verdict img').count(), 0);
  assert.equal(await box.locator('textarea').inputValue(), '3 1 3\n<img>');

  for (const rung of (await modelAnswer(box)).split('/').slice(1)) {
    const [row, col] = rung.split(' ');
    await box.locator(`.exercise-controls [data-row="${row}"][data-col="${col}"]`).click();
  }
  await box.locator('.verdict').waitFor({ state: 'detached' });
  await page.reload();
  await box.getByRole('button', { name: 'Run this board' }).click();
  assert.match((await verdictOf(box)).text, /Target reached/);
});

browserTest('a target is beaten only by a cut that is both safe and strong', async ({ page, open }) => {
  await open('en/own-cut.html');
  const box = await exercise(page, 'own-cut-larger-end');
  for (const [condition, verdict] of [
    ['sum + ', /A mistake/],
    ['taken > 0', /Counterexample/],
    ['min == 1 && max == 7 && first > 1', /Counterexample/],
    ['left == 1 && value > first', /saves none/],
    ['sum + left * max <= best', /Not yet.*down from/],
    ['sum + value + (left - 1) * max <= best', /Not yet.*down from/],
  ]) {
    const { tone, text } = await answer(box, condition);
    assert.match(text, verdict, condition);
    assert.equal(tone, 'bad');
  }
  const both = await exercise(page, 'own-cut-two-reasons');
  for (const half of (await modelAnswer(both)).split(' || ')) {
    assert.match((await answer(both, half)).text, /Not yet.*down from/, half);
  }
  assert.equal(await page.locator('.exercise-solved', { hasText: '✓' }).count(), 0);
});

browserTest('a page fetches no WebAssembly until a board is near', async ({ page, open, requests }) => {
  await open('en/tetromino/bound.html');
  await page.locator('.exercise-progress').waitFor({ state: 'attached' });
  await answer(await exercise(page, 'tetromino-bound-flat'), '7');
  assert.deepEqual(requests.filter((address) => address.endsWith('.wasm')), []);
});

browserTest('counts and choices are checked without WebAssembly', async ({ page, open }) => {
  await page.route('**/*.wasm', (route) => route.fulfill({ body: 'not a module' }));
  await open('en/ladder/cycles.html');
  for (const id of ['ladder-cycles-staircase', 'ladder-cycles-inversions']) {
    const box = await exercise(page, id);
    assert.equal((await answer(box, await modelAnswer(box))).tone, 'good');
  }
  const { text } = await answer(await exercise(page, 'ladder-cycles-beat'), 'left > 9');
  assert.match(text, /could not be loaded/);
});

browserTest('without scripts an exercise is a question with a folded answer', async ({ page, url }) => {
  await page.goto(url('en/tetromino/bound.html'));
  const box = page.locator('#exercise-tetromino-bound-flat');
  assert.equal(await box.locator('input, button').count(), 0);
  assert.doesNotMatch(await box.innerText(), /250,004/);
  await box.getByText('Answer', { exact: true }).click();
  assert.match(await box.innerText(), /250,004 nodes/);
}, { context: { javaScriptEnabled: false } });

browserTest('a choice is made by keyboard, and arrow keys do not turn the page', async ({ page, open }) => {
  await open('en/own-cut.html');
  const box = await exercise(page, 'own-cut-one-ring');
  await box.getByRole('button', { name: 'Safe', exact: true }).focus();
  for (const key of ['ArrowRight', 'Tab', 'Space']) await page.keyboard.press(key);
  assert.equal((await verdictOf(box)).tone, 'good');
  assert.match(page.url(), /own-cut/);
});

for (const path of ['ko/tetromino/bound.html', 'en/ladder/naive.html']) {
  browserTest(`answered exercises fit a phone and pass axe in ${path}`, async ({ page, open }) => {
    await open(path);
    for (const id of pagesWithExercises(path.slice(0, 2)).find((each) => each.path === path).ids) {
      const box = await exercise(page, id);
      await answer(box, await modelAnswer(box));
      await box.locator('.exercise-answer > summary').click();
      const { overflow, right } = await box.evaluate((element) => ({
        overflow: element.scrollWidth - element.clientWidth,
        right: element.getBoundingClientRect().right,
      }));
      assert.ok(overflow <= 0 && right <= 360, `${id} is too wide`);
    }
    await expectAccessible(page);
  }, { context: PHONE });
}

browserTest('an estimate is read in words, in either language', async ({ page, open, url }) => {
  const everywhere = {
    '4.75 million': 4_750_000, '475만': 4_750_000, '4.1M': 4_100_000, '4.75e6': 4_750_000,
    'about 2 million 500 thousand nodes': 2_500_000, '1억 2천만': 120_000_000, '3만5천': 35_000,
    '2 129': 2129, '−1': -1, '2.5': null, '4,75': null, '1 2': null, '': null, nodes: null,
    '8 paths': 8, '3 times.': 3, '8가지': 8, '8개의 경로입니다': 8, '5 moves': 5, '2k nodes': 2000,
    '2 times 3': null, '3+4': null, '1O': null, '8 or 9': null,
  };
  for (const [lang, own] of [['en', { '4 hundred thousand': 400_000 }], ['ko', { '약 4백75만 개': 4_750_000, '8조각': 8 }]]) {
    await open(`${lang}/index.html`);
    const expected = { ...everywhere, ...own };
    const read = await page.evaluate(async ([module, texts]) => {
      const { readNumber } = await import(module);
      return Object.fromEntries(texts.map((text) => [text, readNumber(text)]));
    }, [url(`${lang}/lab/exercises/number.js`), Object.keys(expected)]);
    assert.deepEqual(read, expected);
  }
});
