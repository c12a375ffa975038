// Runs every test in one process, a few at a time, so that they share its browsers.

import { readdirSync } from 'node:fs';
import { describe } from 'node:test';
import './harness.js';

describe('Chromium', { concurrency: 3 }, async () => {
  const files = readdirSync(import.meta.dirname).filter((file) => file.endsWith('.test.js'));
  for (const file of files) await import(`./${file}`);
});
