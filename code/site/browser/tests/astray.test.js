// "Your program", with programs that hang, flood or exhaust their Python.

import assert from 'node:assert/strict';
import { browserTest, eventually, expectText } from './harness.js';
import { bench } from './program.js';

browserTest('a program that runs wild gets a message, and the next one runs', async (test) => {
  await test.open('en/your-program.html');
  const it = bench(test.page);
  const interpreters = () => test.page.workers().length;
  const hog = 'a = []\nwhile True: a.append(bytes(50_000_000))';
  assert.match(await it.runOn(hog), /crashed on line 2.*while True: a.append.*MemoryError/s);
  await eventually(interpreters, 0);
  assert.match(await it.runOn('while True: print("x" * 9999)'), /printed far more than an answer/);
  const deep = 'import functools, sys\nsys.setrecursionlimit(10**8)\n@functools.cache\ndef f(n): return f(n + 1)\nf(0)';
  assert.match(await it.runOn(deep), /MemoryError|RecursionError|ran out of stack|at the budget/);

  await it.start('sum(range(10**15))');
  await it.root.getByText('counting its calls').waitFor({ timeout: 120_000 });
  await it.root.getByRole('button', { name: 'Stop' }).click();
  await expectText(it.status, /^Stopped/);
  await eventually(interpreters, 0);
  await it.runOn('print(6 * 7)');
  await expectText(it.texts.nth(1), '42');
  assert.equal(interpreters(), 1);
}, { expectErrors: /Pyodide has suffered a fatal error|Stack \(most recent|RangeError|File "|^\s*\.\.\.|cause of the fatal/ });

browserTest('an end that comes 10,000 calls deep leaves Python alive', async (test) => {
  await test.open('en/your-program.html#problem=other');
  const it = bench(test.page);
  const deep = (end) => `import sys\nsys.setrecursionlimit(12_000)\ndef f(n):\n    if n == 10_000: ${end}\n    f(n + 1)\nf(0)`;
  assert.match(await it.runOn(deep('print(6 * 7); exit()')), /ran to its end/);
  await expectText(it.texts.nth(1), '42');
  assert.match(await it.runOn(deep('pass')), /crashed on line \d.*RecursionError/s);
});

browserTest('a timeout is an estimate, and is explained by the profile', async (test) => {
  const { page, open } = test;
  await page.clock.install();
  await open('en/your-program.html');
  const it = bench(page);
  await it.type('input()\nwhile True:\n    try: pass\n    except: pass');
  await it.runButton.click();
  // Each wait for the stuck program is skipped: the case, the longer run, and no more.
  for (const doing of [/^case 1 of/, /^timing it/]) {
    await it.root.getByText(doing).waitFor({ timeout: 120_000 });
    await eventually(() => page.workers().length, 1);
    await page.clock.fastForward(40_000);
  }
  await it.finished();
  const shown = await it.root.textContent();
  await expectText(it.verdict, /^TLE/);
  assert.match(shown, /misses the limit by a factor of more than.*Times are estimates/s);
  assert.match(shown, /stopped at the budget.*busiest loop is on line 2/s);
});
