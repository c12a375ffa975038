// A lab, an exercise, the search and the Python page, in Firefox and in WebKit, an iPhone's engine.
// It needs geckodriver, WebKitWebDriver and, for WebKit, a display: `xvfb-run npm run smoke`.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { after, before, describe, test } from 'node:test';
import { Builder, By, Key } from 'selenium-webdriver';
import { serveSite } from '../tools/site.js';
import { eventually } from './harness.js';

const BROWSERS = {
  Firefox: {
    driver: 'geckodriver',
    capabilities: { browserName: 'firefox', 'moz:firefoxOptions': { args: ['-headless'] } },
  },
  WebKit: { driver: 'WebKitWebDriver', capabilities: { browserName: 'MiniBrowser' } },
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

function smoke([name, { driver, capabilities }]) {
  describe(name, { concurrency: 1 }, () => {
    let site, server, browser;

    before(async () => {
      site = await serveSite();
      const port = await freePort();
      const address = `http://127.0.0.1:${port}`;
      server = spawn(driver, [`--port=${port}`], { stdio: 'ignore' });
      await once(server, 'spawn');
      await eventually(() => fetch(`${address}/status`).then(({ ok }) => ok, () => false), true);
      browser = await new Builder().usingServer(address).withCapabilities(capabilities).build();
      await browser.manage().setTimeouts({ implicit: 240_000 });
    });

    after(async () => {
      await browser?.quit();
      server?.kill();
      site?.close();
    });

    const open = (path) => browser.get(site.base + path);
    async function find(selector) {
      const element = await browser.findElement(By.css(selector));
      await browser.executeScript((target) => target.scrollIntoView({ block: 'center' }), element);
      return element;
    }
    const click = async (selector) => (await find(selector)).click();
    const type = async (selector, ...keys) => (await find(selector)).sendKeys(...keys);
    const textOf = (selector) =>
      browser.executeScript((css) => document.querySelector(css)?.textContent ?? '', selector);
    const expectText = (selector, expected) => eventually(() => textOf(selector), expected);

    test('a lab steps through a search, and races', async () => {
      const board = '4_5/3_1_4_1_5/9_2_6_5_3/5_8_9_7_9/3_2_3_8_4';
      await open(`en/tetromino/bound.html#lab=1&step=tetromino-bound&board=${board}&view=watch&full=1`);
      await expectText('dialog .lab-counters', /Nodes/);
      await click('dialog [data-move="last"]');
      await expectText('.lab-explanation', /answers 33\. Nodes: 271\./);

      await open(`en/tetromino/bound.html#lab=1&step=tetromino-bound&board=${board}&view=race&full=1`);
      await click('dialog .lab-race .primary');
      await expectText('.lab-lane.own', /Answer 33[\d.]+ (µs|ms)/);
      assert.doesNotMatch(await textOf('.lab-lanes'), /Answer 330 s/);
    });

    test('an exercise takes an estimate, and remembers it', async () => {
      const exercise = '#exercise-tetromino-bound-flat';
      await open('ko/tetromino/bound.html');
      await type(`${exercise} input`, '250k', Key.ENTER);
      await expectText(`${exercise} .verdict`, /250,004/);
      await browser.navigate().refresh();
      await expectText(`${exercise} .exercise-solved`, /✓/);
    });

    test('search finds a chapter by a synonym', async () => {
      await open('ko/index.html');
      await click('#mdbook-search-toggle');
      await type('#mdbook-searchbar', 'branch and bound');
      await expectText('#mdbook-searchresults a', /분기 한정/);
    });

    test('the Python page judges a wrong cut', async () => {
      await open('en/your-program.html#file=wrong/no_t.py');
      await expectText('.program .cm-content', /def /);
      await click('.program .lab-button.primary');
      // Only found, not scrolled to: a later part of the report may draw it again.
      await browser.findElement(By.css('.program .figure svg'));
      await expectText('.program', /WA: wrong answer/);
    });
  });
}

describe('Other browsers', { concurrency: true }, () => Object.entries(BROWSERS).forEach(smoke));
