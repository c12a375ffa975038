// Brings a page's labs to life as they scroll into view, and follows links to them.

import { h, whenNear } from './core/dom.js';
import { Lab } from './lab/lab.js';
import { parseLink } from './lab/state.js';
import { t } from './lab/words.js';

/** @type {Lab[]} */
const labs = [];
for (const element of document.querySelectorAll('.lab[data-lab]')) {
  /** @type {import('./lab/lab.js').Config} */
  const config = JSON.parse(element.getAttribute('data-lab') ?? '');
  const { step } = config.state;
  const earlier = labs.filter((lab) => lab.state.step === step).length;
  const key = `lab:${config.page}:${step}:${earlier + 1}`;
  labs.push(new Lab(/** @type {HTMLElement} */ (element), config, key));
}

for (const lab of labs) whenNear(lab.element, () => lab.start());

/**
 * A link may be older than the page, and name a step that no longer has a lab here. That step gets
 * one, without its code, after a lab of the same problem.
 * @param {string} step
 */
async function addLab(step) {
  for (const host of labs) {
    await host.start();
    if (!host.about.steps.some(({ name }) => name === step)) continue;
    const state = { ...host.config.state, step, without: [], cap: null };
    const element = h('div', { class: 'lab no-search' });
    host.element.after(element);
    const config = { ...host.config, show: ['watch', 'play'], state };
    labs.push(new Lab(element, config, `lab:${config.page}:${step}:1`));
    return labs.at(-1);
  }
}

async function followLink() {
  try {
    const link = parseLink(location.hash);
    if (!link) return;
    const named = labs.filter((lab) => lab.state.step === link.state.step);
    const showsView = named.find(({ config }) => config.show.includes(link.view ?? ''));
    const lab = showsView ?? named[0] ?? (await addLab(link.state.step));
    if (!lab) throw new Error(t('linkStep'));
    lab.follow(link);
  } catch (cause) {
    labs[0]?.refuseLink(cause);
  }
}

followLink();
addEventListener('hashchange', followLink);

// A link to the address that is already showing raises no `hashchange`.
document.addEventListener('click', ({ target }) => {
  if (target instanceof Element && target.closest('a')?.href === location.href) followLink();
});

if (document.querySelector('[data-exercise]')) import('./exercises/main.js');
if (document.querySelector('[data-quiz]')) import('./program/quiz.js');
if (document.querySelector('[data-program]')) import('./program/main.js');
