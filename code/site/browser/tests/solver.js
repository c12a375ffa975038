// Answers exercises as a reader would, through the page's controls.

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

import { SITE } from './harness.js';

/** Every page that has checked exercises, with their IDs. */
export function pagesWithExercises(edition) {
  const files = readdirSync(join(SITE, edition), { recursive: true });
  return files
    .filter((file) => file.endsWith('.html') && file !== 'print.html')
    .map((file) => {
      const html = readFileSync(join(SITE, edition, file), 'utf8');
      const ids = [...html.matchAll(/ id="exercise-([\w-]+)"[^>]* data-exercise=/g)].map((match) => match[1]);
      return { path: `${edition}/${file.replaceAll('\\', '/')}`, ids };
    })
    .filter(({ ids }) => ids.length > 0);
}

/** The exercise, once it has its controls. */
export async function exercise(page, id) {
  const box = page.locator(`#exercise-${id}`);
  await box.scrollIntoViewIfNeeded();
  await box.locator('.exercise-controls button').first().waitFor({ state: 'attached' });
  return box;
}

const kindOf = async (box) => JSON.parse(await box.getAttribute('data-exercise')).kind;

/** What the folded answer tells a reader to enter. */
export async function modelAnswer(box) {
  const kind = await kindOf(box);
  const place = { worst: 'figcaption', beat: '.exercise-condition' }[kind] ?? 'strong';
  const text = await box.locator(`.exercise-result ${place}`).first().textContent();
  if (kind !== 'safe') return text;
  return /No counterexample|반례가 나오지/.test(text) ? 'safe' : 'unsafe';
}

export async function answer(box, text) {
  const controls = box.locator('.exercise-controls');
  const kind = await kindOf(box);
  if (kind === 'safe') {
    await controls.getByRole('button').nth(['safe', 'unsafe'].indexOf(text)).click();
  } else if (kind === 'worst') {
    if (!(await controls.locator('textarea').isVisible())) await controls.locator('summary').click();
    await controls.locator('textarea').fill(text);
    await controls.locator('.exercise-paste button').click();
  } else {
    await controls.getByRole('textbox').fill(text);
    await controls.getByRole('textbox').press('Enter');
  }
  return verdictOf(box);
}

/** The verdict inside `box`, once the work behind it is done. */
export async function verdictOf(box) {
  const verdict = box.locator('.verdict:not(.busy)');
  const text = (await verdict.innerText()).replace(/\s+/g, ' ');
  return { tone: (await verdict.getAttribute('class')).split(' ')[1], text };
}
