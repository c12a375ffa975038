// What "Your program" finds in programs as students write them.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { browserTest, expectText } from './harness.js';
import { bench, student } from './program.js';

browserTest('programs in other styles get their findings, each from clean state', async (test) => {
  await test.open('en/your-program.html');
  const it = bench(test.page);
  const read = (name) => readFileSync(student(name), 'utf8');
  const board = '5 4 6\n1 1\n2 2\n3 1\n4 2';
  assert.match(await it.runOn(read('사다리 조작.py'), board), /A cure on line \d+: start the loop after the last choice/);
  await expectText(it.texts.nth(1), '2');

  const spoils = 'import math, os\nprint(math.pi > 3, os.listdir())\nmath.pi = 0\nopen("a", "w")';
  for (let again = 0; again < 2; again++) {
    await it.runOn(spoils);
    await expectText(it.texts.nth(1), 'True []');
  }

  await it.runOn('import fractions, json\nprint(*(it.__file__.split(".")[-1] for it in (json, fractions)))');
  await expectText(it.texts.nth(1), 'pyc py');

  const markup = '<img src=x onerror=alert(1)>';
  await it.runOn(`def f(a):\n    if a == "${markup}" or a == "": return\n    f("${markup}")\nf("<b>")\nprint("${markup}")`);
  await expectText(it.texts.nth(1), markup);
  assert.equal(await it.root.locator('img[src], b').count(), 0);

  await it.type('import sys\nsys.stdin = open("input.txt")\nprint(input())');
  assert.match(await it.run(), /Line 2, .* opens a file in place of standard input/);
  assert.equal(await it.root.locator('.figure').count(), 0);
  await it.type('print(1)\nif 1\n');
  await it.run();
  await expectText(it.verdict, /^CE/);
  await expectText(it.blamed, 'if 1');

  // A finding is shown before the cures are tried.
  await it.start(read('copies.py'), board);
  await expectText(it.root, /Line 33 copies a list/);
});
