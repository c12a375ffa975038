// Makes the language switch keep the reader's place: the paragraph, and the lab's board.
//
// The address names the heading. How far below it the reader was goes through the tab's storage.
'use strict';

(() => {
  const link = /** @type {HTMLAnchorElement} */ (document.querySelector('a.language-switch'));
  if (!link) return;
  const KEY = 'pruning:place';
  const page = link.href;
  /** @type {Record<string, string>} */
  const headings = JSON.parse(link.dataset.headings ?? '{}');

  /** @param {Element} element */
  function isOnScreen(element) {
    const { top, bottom } = element.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  }

  const all = (/** @type {string} */ selector) =>
    [...document.querySelectorAll(selector)].filter((it) => it.getClientRects().length > 0);
  /** The reader's eye is taken to be this far down the window. */
  const eye = () => innerHeight / 4;

  /**
   * A heading, and the blocks from there to the next. The editions have them alike, or nearly.
   * @param {Element} heading
   */
  function blocksOf(heading) {
    const blocks = [heading];
    for (let next = heading.nextElementSibling; next && !Object.hasOwn(headings, next.id); next = next.nextElementSibling) {
      if (next.getBoundingClientRect().height > 0) blocks.push(next);
    }
    return blocks.map((block) => block.getBoundingClientRect());
  }

  /** The other edition's ID for the heading in view, and the share of its blocks that is read. */
  function place() {
    const shown = all('main :is(h1, h2, h3, h4)').filter(({ id }) => Object.hasOwn(headings, id));
    const heading = shown.findLast((it) => it.getBoundingClientRect().top < eye());
    // The last headings of a page cannot be scrolled to the top of the window.
    const named = shown.find(({ id }) => `#${encodeURI(id)}` === location.hash);
    if (named && isOnScreen(named)) return { id: headings[named.id], share: null };
    if (!heading || scrollY === 0) return { id: '', share: null };
    const blocks = blocksOf(heading);
    const at = blocks.findLastIndex(({ top }) => top < eye());
    const within = Math.min((eye() - blocks[at].top) / blocks[at].height, 0.999);
    return { id: headings[heading.id], share: (at + within) / blocks.length };
  }

  function update() {
    const { id, share } = place();
    // A fragment with `=` in it is the state of a lab or of a program, which must come along.
    const state = location.hash.includes('=') ? location.hash.replace(/&heading=[^&]*/, '') : '';
    const isLab = state.startsWith('#lab=');
    const atTheLab = isLab && all('.lab').some(isOnScreen);
    const fragment = isLab && id && !atTheLab ? `${state}&heading=${id}` : state || (id && `#${id}`);
    link.href = page + location.search + fragment;
    sessionStorage.setItem(KEY, JSON.stringify({ to: link.href, id, share: atTheLab ? null : share }));
  }
  // The reader scrolls, and a lab rewrites the address, so this is worked out at each use.
  for (const use of ['click', 'focus', 'pointerdown']) link.addEventListener(use, update);

  const left = JSON.parse(sessionStorage.getItem(KEY) ?? '{}');
  sessionStorage.removeItem(KEY);
  const heading = document.getElementById(left.id);
  if (left.to !== location.href || left.share === null || !heading) return;
  // A lab would scroll to the heading itself, whenever it arrives.
  heading.toggleAttribute('data-place-kept');
  const comeBack = () => {
    const blocks = blocksOf(heading);
    const at = left.share * blocks.length;
    const { top, height } = blocks[Math.floor(at)];
    scrollBy(0, top + (at % 1) * height - eye());
  };
  // Labs and exercises still arrive and change the page's height, until the reader takes over.
  const growth = new ResizeObserver(comeBack);
  const stop = () => growth.disconnect();
  addEventListener('load', () => {
    growth.observe(heading.closest('main') ?? heading);
    setTimeout(stop, 10_000);
  });
  for (const use of ['wheel', 'pointerdown', 'keydown']) addEventListener(use, stop, { capture: true });
})();
