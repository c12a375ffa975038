// The pages round the labs: the root, the language switch, search, listings, themes and print.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PHONE, SITE, browserTest, eventually, expectAccessible, expectText } from './harness.js';

const CHAPTER = 'tetromino/bound.html';
const WITH_LISTING = 'ladder/naive.html';
const LISTING = '.listing[data-step]:has(.probe)';
const SEARCH_BOX = '#mdbook-searchbar';
const RESULTS = '#mdbook-searchresults li';

const chapters = (lang) =>
  readdirSync(join(SITE, lang), { recursive: true })
    .filter((path) => path.endsWith('.html') && !['toc.html', 'print.html'].includes(path))
    .map((path) => `${lang}/${path}`);

for (const [locale, lang] of [
  ['ko-KR', 'ko'],
  ['en-GB', 'en'],
  ['fr-FR', 'en'],
]) {
  browserTest(
    `the root takes a ${locale} browser to the ${lang} edition`,
    async ({ page, open, url }) => {
      await open('');
      await page.waitForURL(url(`${lang}/index.html`));
    },
    { context: { locale } },
  );
}

browserTest(
  'without scripts the root offers both editions, and a listing both languages',
  async ({ page, open, url }) => {
    await open('');
    assert.equal(await page.getByRole('link').count(), 2);
    await open(`en/${WITH_LISTING}`);
    const listing = page.locator(LISTING).first();
    assert.equal(await listing.locator('pre:visible').count(), 2);
    await page.locator('.language-switch').click();
    await page.waitForURL(url(`ko/${WITH_LISTING}`));
  },
  { context: { javaScriptEnabled: false } },
);

browserTest(
  'the page for a lost address finds the site in its folder',
  async ({ page, open, url }) => {
    const body = readFileSync(join(SITE, '404.html'));
    await page.route('**/lost.html', (route) => route.fulfill({ contentType: 'text/html', body }));
    await open('ko/ladder/lost.html');
    await page.getByRole('link', { name: '책의 첫 페이지로 가기' }).click();
    await page.waitForURL(url('ko/index.html'));
  },
);

browserTest(
  'the language switch keeps the heading, or the state of a lab',
  async ({ page, open, url }) => {
    const secondHeading = () => page.locator('main > h2').nth(1).getAttribute('id');
    await open(`ko/${CHAPTER}`);
    await page.locator('main > h2 > a').nth(1).click();
    await page.locator('.language-switch').click();
    await page.waitForURL(url(`en/${CHAPTER}#*`));
    assert.equal(new URL(page.url()).hash, `#${await secondHeading()}`);

    await open('en/glossary.html');
    const state = '?a=b#lab=1&board=3_1_2/1_1';
    await page.evaluate((address) => history.replaceState(null, '', address), state);
    await page.locator('.language-switch').click();
    await eventually(() => page.url(), url(`ko/glossary.html${state}`));
  },
);

browserTest(
  'search finds Korean inside a word, through an IME or pasted',
  async ({ page, context, open }) => {
    await open('ko/glossary.html');
    await page.keyboard.press('/');
    const keyboard = await context.newCDPSession(page);
    for (const text of ['ㄱ', '가', '가지', '가지치', '가지치기']) {
      await keyboard.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
    }
    await expectText(page.locator(`${RESULTS} mark`).first(), '가지치기');
    assert.match(await page.locator('#mdbook-searchresults').textContent(), /가지치기[를는가]/);
    await keyboard.send('Input.insertText', { text: '가지치기' });

    await page.locator(SEARCH_BOX).clear();
    await page.keyboard.insertText('랙킹없는말');
    await expectText(page.locator('#mdbook-searchresults-header'), '검색 결과가 없습니다.');
    await page.locator(SEARCH_BOX).clear();
    await page.keyboard.insertText('트래킹'.normalize('NFD'));
    await expectText(page.locator(`${RESULTS} mark`).first(), '트래킹');
    await expectAccessible(page, '#mdbook-search-wrapper');

    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await page.waitForURL(/highlight=/);
    assert.ok(await page.evaluate(() => CSS.highlights.get('search').size > 0));
  },
);

browserTest(
  'search works from a file, takes any text as text, and skips the probe',
  async ({ page }) => {
    await page.goto(pathToFileURL(join(SITE, 'en', CHAPTER)).href);
    await page.locator('#mdbook-search-toggle').click();
    await page.locator(SEARCH_BOX).fill('Branch bound');
    await expectText(page.locator(`${RESULTS} a`).first(), /branch and bound/i);
    for (const query of ['<img src=x> ([*', 'explain!(self.probe,']) {
      await page.locator(SEARCH_BOX).fill(query);
      await expectText(page.locator('#mdbook-searchresults-header'), 'No results.');
    }
    await page.keyboard.press('Escape');
    assert.equal(await page.locator(SEARCH_BOX).isVisible(), false);
  },
);

browserTest('the Python tab is chosen by keyboard, and remembered', async ({ page, open, url }) => {
  const shown = () =>
    page.locator(LISTING).first().locator('pre:visible').getAttribute('data-language');
  await open(`en/${WITH_LISTING}`);
  assert.equal(await shown(), 'rust');
  await page.locator(LISTING).first().getByRole('tab', { name: 'Rust' }).press('ArrowRight');
  assert.equal(await shown(), 'python');
  assert.equal(page.url(), url(`en/${WITH_LISTING}`));
  await open('ko/tetromino/dfs.html');
  assert.equal(await shown(), 'python');

  await open('en/ladder/candidates.html');
  for (const name of ['Java', 'C++']) {
    const tab = page.getByRole('tab', { name, includeHidden: true }).first();
    await tab.dispatchEvent('click');
    assert.equal(await tab.getAttribute('aria-selected'), 'true');
  }
  await open(`en/${WITH_LISTING}`);
  assert.equal(await shown(), 'python');
  assert.equal(await page.locator('html').getAttribute('data-code'), 'python');
});

browserTest(
  'probe lines unfold, and Copy takes the lines that show',
  async ({ page, open }) => {
    await open(`en/${WITH_LISTING}`);
    const listing = page.locator(LISTING).first();
    const copy = async () => {
      await listing.locator('.listing-copy:visible').click();
      return page.evaluate(() => navigator.clipboard.readText());
    };
    assert.ok((await listing.locator('.hljs-keyword').count()) > 0);
    assert.doesNotMatch(await copy(), /visit!/);
    await listing.getByRole('button', { name: 'Show probe lines' }).click();
    await eventually(copy, /\n +visit!\(.*;\n/);
  },
  { context: { permissions: ['clipboard-read', 'clipboard-write'] } },
);

browserTest(
  'the contents, themes and tabs work where storage is blocked',
  async ({ page, open }) => {
    await open(`en/${CHAPTER}`);
    await page.getByRole('tab', { name: 'Python' }).first().click();
    await page.locator('#mdbook-theme-toggle').click();
    await page.getByRole('menuitem', { name: 'Auto' }).click();
    await page.getByRole('button', { name: 'Toggle Table of Contents' }).press('Enter');
    await page.locator('#mdbook-sidebar').waitFor({ state: 'hidden' });
  },
  { blockStorage: true },
);

for (const theme of ['light', 'rust', 'coal', 'navy', 'ayu']) {
  browserTest(`axe passes a chapter in the ${theme} theme`, async ({ page, open }) => {
    await page.addInitScript((name) => localStorage.setItem('mdbook-theme', name), theme);
    await open(`en/${CHAPTER}`);
    await expectAccessible(page);
  });
}

/** Runs in the page. */
function faultsOnAPhone(path) {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const spills = (box) => box.scrollWidth > box.clientWidth + 1;
  const pixels = (text) => parseFloat(getComputedStyle(text).fontSize);
  const columns = (pre) => pre.clientWidth / (0.6 * pixels(pre));
  const isAnnounced = (box) => box.previousElementSibling?.matches('.goes-on');
  const faults = {
    'scrolls sideways': all('#mdbook-content').some((box) => box.scrollWidth > box.clientWidth),
    'hides a part unannounced': all('.table-wrapper, .panels').filter(spills).some((box) => !isAnnounced(box)),
    'has tiny text': all('.panel text').some((text) => pixels(text) * text.getScreenCTM().a < 8),
    'has a narrow listing': all('main > .listing pre').some((pre) => columns(pre) < 50),
  };
  return Object.keys(faults).filter((fault) => faults[fault]).map((fault) => `${path} ${fault}`);
}

for (const lang of ['en', 'ko']) {
  browserTest(
    `every ${lang} page fits a phone`,
    async ({ page, open }) => {
      for (const path of chapters(lang)) {
        await open(path);
        await eventually(() => page.evaluate(faultsOnAPhone, path), []);
      }
    },
    { context: PHONE },
  );
}

browserTest(
  'axe passes each kind of page on a phone',
  async ({ page, open }) => {
    for (const path of ['index', 'ladder/story', 'reference', 'teaching/worksheet']) {
      await open(`ko/${path}.html`);
      await expectAccessible(page);
    }
  },
  { context: PHONE },
);

browserTest(
  'a page prints light and unfolded, and is then put back',
  async ({ page, open }) => {
    await open(`ko/${CHAPTER}`);
    const look = () => ({
      dark: document.documentElement.classList.contains('navy'),
      folded: document.querySelector('details:not([open])') !== null,
    });
    await page.evaluate(`addEventListener('beforeprint', () => (window.printed = (${look})()))`);
    await page.pdf();
    assert.deepEqual(await page.evaluate('window.printed'), { dark: false, folded: false });
    await eventually(() => page.evaluate(look), { dark: true, folded: true });
  },
  { context: { colorScheme: 'dark' } },
);
