// The judge's corpus, on the "Your program" page: its Python programs that come with a generator.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../tools/site.js';
import { browserTest } from './harness.js';
import { bench } from './program.js';

const CORPUS = join(ROOT, 'code/judge/corpus');
const read = (name) => readFileSync(join(CORPUS, name), 'utf8');

browserTest('each program of the corpus gets what its annotations say', async ({ page, open }) => {
  await open('en/your-program.html#problem=other');
  const it = bench(page);
  let tried = 0;
  for (const name of readdirSync(CORPUS, { recursive: true }).filter((file) => file.endsWith('.py'))) {
    const source = read(name);
    const header = /^# run: stress FILE --gen (\w+\.py)(.*?) => (\w+)(?: => (.*))?$/m.exec(source);
    if (!header) continue;
    const [, generator, flags, outcome, words = ''] = header;
    const slow = /--slow (\S+)/.exec(flags)?.[1];
    await it.seeds(Number(/--runs (\d+)/.exec(flags)[1]));
    await it.type(source);
    await it.type(read(`aids/${generator}`), 1);
    await it.type(slow ? read(`aids/${slow}`) : ' ', 2);
    const shown = await it.run();

    const verdict = await it.verdict.getAttribute('data-verdict');
    assert.equal(verdict, outcome === 'error' ? 'UNTESTED' : outcome, `${name}: ${shown}`);
    assert.ok(shown.replace(source.split('\n')[0], '').includes(words.replaceAll('`', '')), `${name}: ${shown}`);
    const blamed = source.split('\n').filter((line) => line.includes('@blame'));
    assert.deepEqual(await it.blamed.allTextContents(), blamed, name);
    tried++;
  }
  assert.ok(tried >= 12, `${tried}`);
});
