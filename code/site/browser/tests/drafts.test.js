// The "Your program" page keeps what the reader typed.

import assert from 'node:assert/strict';
import { browserTest, eventually, expectAccessible, expectText } from './harness.js';
import { bench } from './program.js';

const PAGE = 'en/your-program.html';
const NOTHING = /^Paste a Python program/;

// Readers hold stored values like these. They must open for good: never edit them.
browserTest('drafts of version 1 open whole, each under its problem', async ({ page, open }) => {
  await open('en/index.html');
  await page.evaluate(() => {
    localStorage['pruning:program'] =
      '{"version":1,"problem":"other","source":"# mine","generator":"# gen","slow":"# slow","input":"1 2"}';
    localStorage['pruning:program:team/team2.py'] =
      '{"version":1,"problem":"paths","source":"# copy","generator":"","slow":"","input":"3"}';
  });
  const it = bench(page);
  const shown = async () => [
    await it.problem.inputValue(),
    ...(await it.root.locator('.cm-content').allTextContents()),
    await it.input.inputValue(),
  ];
  await open(`${PAGE}#problem=ladder`);
  await expectText(it.editor(0), NOTHING);
  await open(PAGE);
  await eventually(shown, ['other', '# mine', '# gen', '# slow', '1 2']);
  await open(`${PAGE}#file=team/team2.py`);
  await eventually(shown, /^paths,# copy,.*,3$/);
});

browserTest('each problem has its own program and input', async ({ page, open }) => {
  await open(PAGE);
  const it = bench(page);
  await it.type('# pasted first');
  await it.problem.selectOption('paths');
  await expectText(it.editor(0), '# pasted first');
  await it.root.locator('summary').click();
  await it.input.fill('paths input');
  await it.problem.selectOption('queens');
  await expectText(it.editor(0), NOTHING);
  assert.equal(await it.input.inputValue(), '');
  await it.type('# queens');
  await page.reload();
  await expectText(it.editor(0), '# queens');
  await it.problem.selectOption('paths');
  await expectText(it.editor(0), '# pasted first');
  assert.equal(await it.input.inputValue(), 'paths input');
});

browserTest("two tabs keep their own programs, and offer each other's", async (test) => {
  const { page, open, context } = test;
  await open(`${PAGE}#problem=ladder`);
  const first = bench(page);
  await first.type('# first');
  const other = await context.newPage();
  await other.goto(page.url());
  const second = bench(other);
  await expectText(second.editor(0), '# first');
  await second.editor(0).press('ControlOrMeta+a');
  await second.editor(0).press('Delete');
  await second.root.getByText('Another tab has').waitFor();
  await expectText(second.editor(0), NOTHING);
  await second.type('# second');
  await first.root.getByText('Another tab has').waitFor();
  await other.close();

  await page.reload();
  await expectText(first.editor(0), '# first');
  await first.type('# first, edited');
  await first.press('Show that one');
  await expectText(first.editor(0), '# second');
  await expectAccessible(page, '.program');
  await first.press('Bring it back');
  await expectText(first.editor(0), '# first, edited');
});

browserTest('"Undo all changes" and an opened file can be undone', async ({ page, open }) => {
  await open(`${PAGE}#file=team/team2.py`);
  const it = bench(page);
  await it.type('# my cut');
  await it.type('# my generator', 1);
  await it.press('Undo all changes');
  await expectText(it.editor(1), /randint/);
  await it.press('Undo all changes');
  await page.reload();
  await it.press('Bring it back');
  await expectText(it.editor(0), '# my cut');
  await expectText(it.editor(1), '# my generator');

  await it.openFile({ name: 'a.py', mimeType: 'text/plain', buffer: Buffer.from('\ufeff# 사다리\r\n') });
  await expectText(it.editor(0), '# 사다리');
  await it.editor(0).press('ControlOrMeta+z');
  await expectText(it.editor(0), '# my cut');
});

browserTest('a file in another encoding is refused, and odd spaces are mended', async (test) => {
  await test.open(PAGE);
  const it = bench(test.page);
  await it.type('# a\u00a0comment\nif "a\u00a0string":\n\u00a0\u3000pass\u200b');
  await it.root.getByText(/no-break.*line 3/).waitFor();
  await it.press('Make them ordinary spaces');
  const mended = '# a\u00a0commentif "a\u00a0string":  pass';
  await expectText(it.editor(0), mended);
  assert.equal(await it.root.getByText('no-break').count(), 0);

  const inCp949 = Buffer.from('2320bbe7b4d9b8ae', 'hex');
  for (const buffer of [inCp949, Buffer.from('\ufeffprint(1)', 'utf16le')]) {
    const name = `${buffer.length}.py`;
    await it.openFile({ name, mimeType: 'text/plain', buffer });
    await expectText(it.error, new RegExp(`^${name} is not saved as UTF-8`));
    await expectText(it.editor(0), mended);
  }
});

browserTest('a verdict survives Back, stays with its problem, and goes stale', async (test) => {
  const { page, open } = test;
  await open(`${PAGE}#problem=queens`);
  const it = bench(page);
  await it.type('print(1)\nif 1');
  await it.run();
  await open('en/index.html');
  await page.goBack();
  await expectText(it.verdict, /^CE/);
  await expectText(it.blamed, 'if 1');
  await expectText(it.stale, '');

  await it.problem.selectOption('paper');
  assert.equal(await it.verdict.count(), 0);
  await it.problem.selectOption('queens');
  await it.editor(0).press('x');
  await expectText(it.stale, /^Out of date/);
  await expectAccessible(page, '.program');
  await page.reload();
  await expectText(it.stale, /^Out of date/);
  assert.equal(await it.blamed.count(), 0);
  await it.type('print(1)\nif 1');
  await expectText(it.stale, '');
});
