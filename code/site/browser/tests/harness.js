// Runs a test in Chromium against the built site. Any console error or outside request fails it.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import axe from 'axe-core';
import { launchBrowser, serveSite } from '../tools/site.js';

export { ROOT, SITE } from '../tools/site.js';

/** How long a test waits for something to appear. It is no measure of speed. */
const PATIENCE_MS = 30_000;

/** Few of the tests' pages live long enough to repay V8's middle compiler. */
const QUICK = '--js-flags=--no-maglev';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

let served;

/**
 * The browsers that no test is using. Tests that run together get one each, as a browser has one
 * clipboard. Its `spare` pages, by their options, are those that earlier tests have left clean:
 * a new one costs as much as most tests.
 */
const desks = [];

after(async () => {
  for (const { browser } of desks) await browser.close();
  (await served)?.close();
});

/** A page in a context of its own. It is `spoilt` once a test has done to it what cannot be undone. */
async function newTab(browser, options) {
  const context = await browser.newContext({ viewport: { width: 1200, height: 900 }, ...options.context });
  context.setDefaultTimeout(PATIENCE_MS);
  if (options.blockStorage) await context.addInitScript(blockStorage);
  const page = await context.newPage();
  const tab = { context, page, spoilt: options.blockStorage };
  const lasting = [
    [context, ['addInitScript', 'route', 'newCDPSession']],
    [page, ['addInitScript', 'route', 'setViewportSize', 'emulateMedia', 'pdf', 'close']],
    [page.clock, ['install']],
  ];
  for (const [target, names] of lasting) {
    for (const name of names) {
      const method = target[name].bind(target);
      target[name] = (...values) => ((tab.spoilt = true), method(...values));
    }
  }
  return tab;
}

async function clean({ context, page }, site) {
  for (const other of context.pages()) if (other !== page) await other.close();
  await page.goto(new URL('/blank', site.base).href);
  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
}

/**
 * `body` gets the `page`, its `context`, `open(path)`, `url(path)` and the `requests` so far.
 * Options: `context` for Playwright, `blockStorage`, and `expectErrors`, a pattern to let pass.
 */
export function browserTest(name, body, options = {}) {
  test(name, async (t) => {
    const site = await (served ??= serveSite());
    const { browser, spare } = desks.pop() ?? { browser: await launchBrowser(QUICK), spare: new Map() };
    t.after(() => desks.push({ browser, spare }));
    const kind = JSON.stringify([options.context, options.blockStorage]);
    const tab = spare.get(kind) ?? (await newTab(browser, options));
    spare.delete(kind);
    const { context, page } = tab;
    const [problems, requests] = [[], []];
    const listeners = Object.entries({
      weberror: (error) => problems.push(`${error.error().stack}`),
      console(message) {
        if (message.type() === 'error') problems.push(`${message.text()} ${message.location().url}`);
      },
      request(request) {
        const address = request.url();
        requests.push(address);
        const inside = address.startsWith(site.base) || /^(blob|data|file):/.test(address);
        if (!inside) problems.push(`outside request: ${address}`);
      },
    });
    for (const [event, listener] of listeners) context.on(event, listener);

    try {
      const url = (path) => site.base + path;
      await body({ page, context, requests, url, open: (path) => page.goto(url(path)) });
      assert.deepEqual(
        problems.filter((problem) => !options.expectErrors?.test(problem)),
        [],
      );
      for (const [event, listener] of listeners) context.off(event, listener);
      if (!tab.spoilt) await clean(tab, site).then(() => spare.set(kind, tab));
    } finally {
      if (!spare.has(kind)) await context.close();
    }
  });
}

/** As a browser does when the reader blocks site data. */
function blockStorage() {
  for (const name of ['localStorage', 'sessionStorage']) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  }
}

/** Fails on anything that axe calls serious or critical, in the page or in what `within` selects. */
export async function expectAccessible(page, within = 'html') {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(
    (selector) => window.axe.run(selector, { resultTypes: ['violations'], preload: false }),
    within,
  );
  const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
  const describe = ({ id, nodes }) => `${id}: ${nodes[0].html}\n${nodes[0].failureSummary}`;
  assert.deepEqual(serious.map(describe), []);
}

/** Waits until `read()` gives a value that equals `expected`, or matches it if it is a pattern. */
export async function eventually(read, expected) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const actual = await read();
    try {
      return expected instanceof RegExp
        ? assert.match(`${actual}`, expected)
        : assert.deepEqual(actual, expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await new Promise((resume) => setTimeout(resume, 25));
  }
}

export const expectText = (locator, expected) => eventually(() => locator.textContent(), expected);
