// Finding things, keeping one's place, copying and printing.

import assert from 'node:assert/strict';
import { PHONE, browserTest, eventually, expectText } from './harness.js';

const RESULTS = '#mdbook-searchresults a';

/** The pages that a query finds, the best first. */
async function found(page, query) {
  const box = page.locator('#mdbook-searchbar');
  if (!(await box.isVisible())) await page.locator('#mdbook-search-toggle').click();
  await box.fill(query);
  await page.waitForFunction(() => window.searchIndex);
  const links = await page.locator(RESULTS).evaluateAll((all) => all.map((link) => link.pathname));
  return links.map((path) => path.replace(/.*\/(en|ko)\/|\.html/g, ''));
}

browserTest('an abbreviation is not the start of a longer word', async ({ page, open }) => {
  await open('en/index.html');
  for (const query of ['WA', 'RE']) {
    assert.ok((await found(page, query)).includes('judge'), query);
    const marked = await page.locator('#mdbook-searchresults mark').allTextContents();
    assert.ok(marked.includes(query) && !marked.includes(query.toLowerCase()), `${marked}`);
  }
});

browserTest('a search that finds only some of the words says so', async ({ page, open }) => {
  await open('en/index.html');
  assert.equal((await found(page, 'symmetry xylophone'))[0], 'paths/symmetry');
  await expectText(page.locator('#mdbook-searchresults-header'), /^No section has every word/);
});

browserTest('the first Tab offers to skip to the text, and the address stays', async ({ page, open, url }) => {
  await open('ko/method.html#a=b');
  await page.keyboard.press('Tab');
  assert.ok((await page.locator('.skip-link:focus').boundingBox()).y >= 0);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  assert.equal(await page.locator('main :focus').count(), 1);
  assert.equal(page.url(), url('ko/method.html#a=b'));
});

for (const state of ['', '#lab=1&step=tetromino-bound&view=watch']) {
  browserTest(`the language switch keeps the paragraph${state && ", with a lab's link"}`, async (test) => {
    const { page, open } = test;
    const exercise = page.locator('.exercise').last();
    const top = () => exercise.evaluate((it) => it.getBoundingClientRect().top);
    await open(`en/tetromino/bound.html${state}`);
    if (state) await page.locator('.lab-frame').waitFor();
    await page.locator('.exercise-progress').waitFor();
    // In one turn, since the exercises above grow once they are near.
    await exercise.evaluate((it) => {
      scrollBy(0, it.getBoundingClientRect().top - 170);
      document.querySelector('.language-switch').click();
    });
    await page.waitForURL(/\/ko\//);
    if (state) await page.locator('.lab-frame').waitFor();
    await page.locator('.exercise-progress').waitFor();
    await eventually(async () => Math.round(((await top()) - 170) / 60) + 1, 1);
  }, { context: PHONE });
}

browserTest('Back returns to the results', async ({ page, open }) => {
  await open('en/index.html');
  const results = await found(page, 'bound');
  await page.locator(RESULTS).nth(2).click();
  await page.waitForURL(/highlight=/);
  await page.goBack();
  await eventually(() => page.locator(`${RESULTS}:visible`).count(), results.length);
  assert.equal(await page.locator('#mdbook-searchbar').inputValue(), 'bound');
});

browserTest('the language switch goes to the heading in view, not to an old one', async ({ page, open }) => {
  const heading = (index) => page.locator('main > h2').nth(index);
  await open('en/tetromino/bound.html');
  await heading(0).locator('a').click();
  await heading(2).evaluate((element) => scrollBy(0, element.getBoundingClientRect().top + 40));
  await page.locator('.language-switch').dispatchEvent('click');
  await page.waitForURL(/\/ko\//);
  assert.equal(decodeURI(new URL(page.url()).hash), `#${await heading(2).getAttribute('id')}`);
});

browserTest(
  'Copy on a terminal block takes only the command',
  async ({ page, open }) => {
    await open('en/ladder/naive.html');
    const block = page.locator('pre:has(code.language-console)').first();
    await block.evaluate((pre) => pre.closest('details')?.setAttribute('open', ''));
    await block.hover();
    await block.locator('.clip-button').click();
    const commands = (await block.locator('code').textContent()).match(/(?<=^\$ ).*/gm);
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), commands.join('\n'));
  },
  { context: { permissions: ['clipboard-read', 'clipboard-write'] } },
);

browserTest('the print button prints this page, with or without its answers', async ({ page, open, url }) => {
  await open('en/tetromino/bound.html');
  await page.evaluate(() => (window.print = () => (window.prints = (window.prints ?? 0) + 1)));
  await page.getByRole('tab', { name: 'Python' }).first().click();
  const answersOnPaper = async (choice) => {
    await page.getByRole('button', { name: 'Print', exact: true }).click();
    await page.getByRole('button', { name: choice }).click();
    await page.emulateMedia({ media: 'print' });
    const count = await page.locator('.exercise-answer:visible').count();
    assert.equal(await page.locator('.listing-edit:visible').count(), 0);
    await page.emulateMedia({ media: 'screen' });
    return count;
  };
  assert.equal(await answersOnPaper('without answers'), 0);
  assert.equal(await answersOnPaper('with answers'), await page.locator('.exercise').count());
  assert.deepEqual([await page.evaluate('window.prints'), page.url()], [2, url('en/tetromino/bound.html')]);
});

browserTest(
  'on a phone a tap on a heading in the contents shuts them',
  async ({ page, open }) => {
    await open('en/tetromino/bound.html');
    await page.locator('#mdbook-sidebar-toggle').tap();
    await page.locator('.on-this-page a').nth(1).tap();
    await page.locator('#mdbook-sidebar').waitFor({ state: 'hidden' });
  },
  { context: PHONE },
);
