// What the browser keeps of a reader's exercises.

import assert from 'node:assert/strict';

import { browserTest, eventually } from './harness.js';
import { answer, exercise, modelAnswer } from './solver.js';

const [PAGE, COUNT, CHOICE] = ['tetromino/bound.html', 'tetromino-bound-flat', 'tetromino-bound-strict'];
const key = (id) => `pruning:exercise:${id}`;

const stored = (page, name) => page.evaluate((name) => localStorage.getItem(name), name);
const isSolved = async (box) => (await box.locator('.exercise-solved').innerText()) !== '';
const summary = (page) => page.locator('.exercise-progress').innerText();

async function openWith({ page, open }, entries) {
  await open(`en/${PAGE}`);
  await page.evaluate((all) => all.forEach(([name, text]) => localStorage.setItem(name, text)), Object.entries(entries));
  await page.reload();
}

browserTest('progress is written as version 1, and both editions share it', async ({ page, open }) => {
  await open(`en/${PAGE}`);
  await answer(await exercise(page, COUNT), '250,004');
  await (await exercise(page, 'tetromino-bound-sharper')).getByRole('textbox').fill('sum + ');
  assert.equal(await stored(page, key(COUNT)), '{"version":1,"solved":true,"typed":"250,004"}');

  await open(`ko/${PAGE}`);
  const box = await exercise(page, COUNT);
  assert.ok(await isSolved(box));
  assert.equal(await box.getByRole('textbox').inputValue(), '250,004');
  assert.equal(await (await exercise(page, 'tetromino-bound-sharper')).getByRole('textbox').inputValue(), 'sum + ');
  assert.equal((await answer(box, '7')).tone, 'bad');
  assert.ok(await isSolved(box), 'a later wrong answer takes nothing away');
});

// These entries are in readers' browsers. They must open for good.
browserTest('version 1 progress of every kind opens', async (context) => {
  const { page } = context;
  await openWith(context, {
    [key(COUNT)]: '{"version":1,"solved":false,"typed":"<b>250</b>"}',
    [key(CHOICE)]: '{"version":1,"solved":true,"typed":"safe"}',
    [key('tetromino-bound-worst')]: '{"version":1,"solved":true,"typed":"4 4/1 1 1 1/1 1 1 1/1 1 1 1/1 1 1 777"}',
    [key('tetromino-bound-sharper')]: '{"version":1,"solved":false,"typed":"sum < best"}',
    [key('own-cut-one-ring')]: '{"version":1,"solved":true,"typed":"unsafe"}',
  });
  assert.equal(await (await exercise(page, COUNT)).getByRole('textbox').inputValue(), '<b>250</b>');
  assert.equal(await (await exercise(page, CHOICE)).getByRole('button', { pressed: true }).innerText(), 'Safe');
  await (await exercise(page, 'tetromino-bound-worst')).locator('.exercise-controls text', { hasText: '777' }).waitFor();
  assert.equal(await (await exercise(page, 'tetromino-bound-sharper')).getByRole('textbox').inputValue(), 'sum < best');
  assert.match(await summary(page), /2 of \d on this page, 3 in the whole book/);
});

browserTest('damaged and newer entries are kept, and the exercises still work', async (context) => {
  const { page } = context;
  const [damaged, newer] = ['{"version":1,"solved":tr', '{"version":2,"answers":["safe"]}'];
  await openWith(context, {
    [key(COUNT)]: damaged,
    [key(CHOICE)]: newer,
    [key('tetromino-bound-worst')]: '{"version":1,"solved":false,"typed":"4 4/1 x"}',
  });
  for (const id of [COUNT, CHOICE, 'tetromino-bound-worst']) {
    const box = await exercise(page, id);
    assert.ok(!(await isSolved(box)));
    await answer(box, await modelAnswer(box));
    assert.ok(await isSolved(box), id);
  }
  assert.equal(await stored(page, `${key(COUNT)}:damaged`), damaged);
  assert.equal(await stored(page, key(CHOICE)), newer);
  assert.match(await summary(page), /not keeping your answers/);
});

browserTest('exercises work where storage is blocked, and say that nothing is kept', async ({ page, open }) => {
  await open(`en/${PAGE}`);
  const box = await exercise(page, COUNT);
  await answer(box, '250004');
  assert.ok(await isSolved(box));
  assert.match(await summary(page), /1 of \d on this page.*not keeping your answers/s);
  assert.match(await box.locator('.lab-unsaved').innerText(), /not keeping your answers/);
  await page.getByRole('button', { name: 'Reset this page' }).click();
  assert.ok(!(await isSolved(box)));
}, { blockStorage: true });

browserTest('a reset clears a page or the book, and can be undone', async (context) => {
  const { page } = context;
  const solved = '{"version":1,"solved":true,"typed":"250004"}';
  await openWith(context, { [key(COUNT)]: solved, [key('elsewhere')]: solved, 'pruning:other': 'kept' });
  const field = (await exercise(page, COUNT)).getByRole('textbox');
  const press = (name) => page.getByRole('button', { name }).click();

  await press('Reset this page');
  assert.equal(await field.inputValue(), '');
  assert.match(await summary(page), /0 of \d on this page, 1 in the whole book/);
  page.once('dialog', (dialog) => dialog.dismiss());
  await press('Reset the whole book');
  assert.equal(await stored(page, key('elsewhere')), solved);
  page.once('dialog', (dialog) => dialog.accept());
  await press('Reset the whole book');
  assert.match(await summary(page), / 0 in the whole book/);
  assert.equal(await stored(page, key('elsewhere')), null);
  assert.equal(await stored(page, 'pruning:other'), 'kept');

  await press('Undo the reset');
  assert.equal(await field.inputValue(), '250004');
  assert.match(await summary(page), /1 of \d on this page, 2 in the whole book/);
});

browserTest('a second tab follows the first, and a solution outlives later edits', async ({ page, open, url, context }) => {
  const id = 'tetromino-bound-worst';
  await open(`en/${PAGE}`);
  const other = await context.newPage();
  await other.goto(url(`en/${PAGE}`));
  const [first, second] = [await exercise(page, id), await exercise(other, id)];
  const winner = await modelAnswer(first);
  await answer(first, winner);
  await eventually(() => isSolved(second), true);

  await second.getByRole('button', { name: 'Start the board again' }).click();
  assert.notEqual(JSON.parse(await stored(other, key(id))).typed, winner);
  await first.getByRole('button', { name: 'Bring back my solution' }).click();
  assert.deepEqual(JSON.parse(await stored(page, key(id))), { version: 1, solved: true, typed: winner });
});

browserTest('undoing a reset keeps the work done since', async (context) => {
  const { page } = context;
  await openWith(context, { [key(COUNT)]: '{"version":1,"solved":true,"typed":"250004"}', [key('elsewhere')]: '{"version":1,"solved":false,"typed":"old"}' });
  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Reset the whole book' }).click();
  const newer = '{"version":1,"solved":true,"typed":"new"}';
  await page.evaluate(([name, text]) => localStorage.setItem(name, text), [key('elsewhere'), newer]);
  await (await exercise(page, COUNT)).getByRole('textbox').fill('7');
  await page.getByRole('button', { name: 'Undo the reset' }).click();
  assert.equal(await stored(page, key('elsewhere')), newer);
  assert.deepEqual(JSON.parse(await stored(page, key(COUNT))), { version: 1, solved: true, typed: '7', won: '250004' });
});
