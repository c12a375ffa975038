// The "Your program" page, with Python running in it.

import assert from 'node:assert/strict';
import { PHONE, browserTest, eventually, expectAccessible, expectText } from './harness.js';
import { bench, source, student } from './program.js';

const heavy = (requests) => requests.filter((url) => /pyodide|python_std|program\.wasm/.test(url));

browserTest('a wrong cut is shrunk, drawn, blamed and linked to its lab', async (test) => {
  const { page, open, requests } = test;
  await open('en/your-program.html#problem=ladder');
  const it = bench(page);
  await it.openFile(student('globals.py'));
  await expectText(it.editor(0), /input = sys.stdin.readline/);
  assert.deepEqual(heavy(requests), []);

  const shown = await it.run();
  await expectText(it.verdict, /^WA: wrong answer/);
  assert.deepEqual(heavy(requests).filter((url) => /\/(en|ko)\//.test(url)), []);
  assert.match(shown, /A small change to line 21, cnt \+ odd\(\) > 3, mends it/);
  await expectText(it.blamed, /cnt \+ odd\(\) > 3/);
  assert.equal(await it.root.locator('.figure svg').count(), 1);
  assert.ok((await it.root.locator('[data-figure=tree] .cut').count()) > 0);
  await expectAccessible(page, '.program');
  const input = await it.texts.first().textContent();

  const change = it.root.locator('.program-change');
  assert.equal(await change.locator('pre').isVisible(), false);
  await change.locator('summary').click();
  await it.press('Make this change');
  await expectText(it.stale, /changed/);
  await eventually(async () => /cnt \+ odd\(\) > 3/.test(await it.editor(0).textContent()), false);
  await it.editor(0).press('ControlOrMeta+z');
  await expectText(it.editor(0), /cnt \+ odd\(\) > 3/);

  await it.problem.selectOption('tetromino');
  await it.openFile(student('rows.py'));
  await expectText(it.editor(0), /sums = /);
  assert.match(await it.run(), /known mistake.*There is no recursion/s);
  const grid = await it.texts.first().textContent();
  assert.notEqual(grid, input);
  await it.root.getByRole('link', { name: 'Open this board in the lab' }).click();
  const cells = grid.split('\n').slice(1).join(' ').split(' ').length;
  await eventually(() => page.locator('.lab .hit').count(), cells);
});

browserTest('a problem with no steps is judged too, and has no lab to link to', async (test) => {
  await test.open('en/your-program.html#problem=queens');
  const it = bench(test.page);
  const table = (sixth) => `a = [1, 0, 0, 2, 10, ${sixth}, 40, 92, 352, 724, 2680, 14200, 73712, 365596]`;
  await it.type(`${table(4)}\nprint(a[int(input()) - 1])`);
  assert.match(await it.run(), /AC: all \d+ cases passed.*of the 32 s allowed.*Times are estimates/s);
  await it.type(`${table(5)}\nprint(a[int(input()) - 1])`);
  await it.run();
  await expectText(it.texts.first(), '6');
  assert.equal(await it.root.locator('.figure svg').count(), 1);
  assert.equal(await it.root.locator('a[href*="#lab="]').count(), 0);
});

browserTest('another problem is stressed, on a phone and in Korean', async (test) => {
  const { page, open } = test;
  await open('ko/your-program.html#file=team/team2.py');
  const it = bench(page);
  await expectText(it.editor(1), /randint/);
  assert.equal(await it.problem.inputValue(), 'other');
  await it.seeds(100);
  assert.match(await it.run(), /18번째 줄의 .*조금 바꾸면 고쳐집니다/);
  await expectText(it.blamed, /len\(missing\) \* cheapest/);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await expectAccessible(page, '.program');

  await it.type(source('team/team3.py'));
  await it.type('import random\nprint("2 2\\n1 1\\n%d 2" % random.randint(1, 3))', 1);
  assert.match(await it.run(), /UNTESTED.*한 번도 걸리지 않아/s);
  await it.type('1 / 0', 1);
  assert.match(await it.run(), /생성기 실행에 실패했습니다\(시드 1\).*ZeroDivisionError/s);
}, { context: PHONE });

browserTest('"Edit and run" opens a copy, runs nothing, and keeps my own program', async (test) => {
  const { page, open, requests } = test;
  await open('en/tetromino/bound.html');
  const link = page.getByRole('link', { name: 'Edit and run' }).first();
  await page.getByRole('tab', { name: 'Python' }).first().click();
  await link.waitFor();
  assert.deepEqual(requests.filter((url) => url.includes('/program/')), []);

  // Version 2 of the stored format.
  const mine = { version: 2, problem: 'ladder', source: '# mine', generator: '', slow: '', input: '' };
  await page.evaluate((it) => localStorage.setItem('pruning:draft:of:ladder', it), JSON.stringify(mine));
  await link.click();
  const it = bench(page);
  await expectText(it.editor(0), /^"""Give up on a walk/);
  assert.equal(await it.problem.inputValue(), 'tetromino');
  await it.type('# edited');
  await page.reload();
  await expectText(it.editor(0), '# edited');
  await page.getByRole('link', { name: 'Back to my own program' }).click();
  await expectText(it.editor(0), '# mine');
  assert.deepEqual(heavy(requests), []);

  await it.editor(0).focus();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  assert.equal(await page.evaluate(() => document.activeElement.tagName), 'SUMMARY');
  await it.openFile({ name: 'Main.java', mimeType: 'text/plain', buffer: Buffer.from('class') });
  await expectText(it.error, /not a Python file/);
  await open('en/your-program.html#file=../nothing.py&problem=ladder');
  await expectText(it.error, /does not have/);
  await expectText(it.editor(0), '# mine');
});

browserTest('with storage blocked, the notice is beside the editor', async ({ page, open }) => {
  await open('en/your-program.html#problem=other');
  const it = bench(page);
  await it.type('# mine');
  const notice = it.root.getByRole('status').filter({ hasText: 'will not keep your code' });
  await notice.waitFor();
  assert.match(await notice.evaluate((it) => it.nextElementSibling.textContent), /# mine/);
}, { blockStorage: true });

browserTest('on a phone an empty editor shows all of its instructions', async ({ page, open }) => {
  await open('ko/your-program.html#problem=other');
  await bench(page).editor(2).waitFor();
  const spills = (all) => all.map((box) => box.scrollWidth - box.clientWidth);
  await eventually(() => page.locator('.cm-scroller').evaluateAll(spills), [0, 0, 0]);
}, { context: PHONE });

browserTest('the traps page names the one mistake that fits every output', async (test) => {
  const { page, open } = test;
  await open('en/traps.html');
  const quiz = page.locator('[data-quiz]').first();
  await quiz.locator('summary').click();
  const fields = quiz.locator('input');
  await fields.first().waitFor();
  const { right } = JSON.parse(await quiz.getAttribute('data-quiz'));
  const answer = async (outputs) => {
    for (const [at, output] of outputs.entries()) await fields.nth(at).fill(`${output}`);
    await quiz.getByRole('button', { name: 'Name my mistake' }).click();
    return quiz.getByRole('status').textContent();
  };
  assert.match(await answer([]), /still to fill in/);
  assert.match(await answer(right), /^All right/);
  // What a program that never adds a third rung prints.
  const capped = right.map((it) => (it === 3 ? -1 : it));
  assert.match(await answer(capped), /^One known mistake .*cap-two/);
  assert.match(await answer(capped.with(0, 'error')), /^No known mistake fits/);
  await expectAccessible(page, '[data-quiz]');

  await answer(capped);
  await open('en/index.html');
  await open('en/traps.html');
  await expectText(quiz.getByRole('status'), /^One known mistake .*cap-two/);
  assert.deepEqual(await fields.evaluateAll((all) => all.map((it) => +it.value)), capped);
});
