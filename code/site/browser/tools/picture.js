// Takes the README's picture of a lab, book/lab.png, from the built site.

import { join } from 'node:path';
import { ROOT, launchBrowser, serveSite } from './site.js';

const LINK = 'en/tetromino/bound.html#lab=1&step=tetromino-bound&view=watch';
const CUTS_TO_PASS = 4;

const [site, browser] = await Promise.all([serveSite(), launchBrowser()]);
try {
  const viewport = { width: 1000, height: 1000 };
  const page = await browser.newPage({ viewport, deviceScaleFactor: 1.5 });
  await page.goto(site.base + LINK);
  const lab = page.locator('.lab-frame');
  for (let cuts = 1; cuts <= CUTS_TO_PASS; cuts++) {
    await lab.getByRole('button', { name: 'Next cut' }).click();
    await lab.locator('.lab-counters div', { hasText: `Cuts${cuts}` }).waitFor();
  }
  await lab.getByRole('button', { name: 'How much did that save?' }).click();
  await lab.locator('.lab-saving b').waitFor();
  await page.mouse.move(0, 0);
  await lab.screenshot({ path: join(ROOT, 'book/lab.png') });
} finally {
  await browser.close();
  site.close();
}
