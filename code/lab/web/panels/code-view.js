// The step's code, in the language that the reader chose, with the line that is running.

import { twinOf } from './twin.js';

/**
 * Centres `target` in a scrolling box if it is near an edge or beyond. The page itself stays still.
 * @param {Element} box
 * @param {Element | null | undefined} target
 * @param {boolean} [sideways]
 */
export function scrollToShow(box, target, sideways = true) {
  if (!target) return;
  const [outer, inner] = [box.getBoundingClientRect(), target.getBoundingClientRect()];
  const margin = outer.height / 6;
  if (inner.top < outer.top + margin || inner.bottom > outer.bottom - margin) {
    box.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
  }
  if (sideways && (inner.left < outer.left || inner.right > outer.right)) {
    box.scrollLeft += inner.left - outer.left - Math.max(outer.width - inner.width, 0) / 2;
  }
}

/**
 * @param {HTMLElement} lab Holds the step's listing, then those of its helpers.
 * @param {HTMLElement} box Where they go.
 */
export function createCodeView(lab, box) {
  const listings = [...lab.querySelectorAll('pre')];
  if (listings.length > 0) box.replaceChildren(...listings);
  listings.forEach((listing) => listing.removeAttribute('tabindex'));

  const python = listings.filter((listing) => listing.dataset.language === 'python');
  /** @type {import('./watch.js').Frame | undefined} */
  let frame;

  const follow = () => scrollToShow(box, box.querySelector('.current'), false);

  function highlight(next = frame) {
    frame = next;
    const inPython = document.documentElement.dataset.code === 'python' && python.length > 0;
    for (const listing of listings) listing.hidden = python.includes(listing) !== inPython;
    box.querySelector('.current')?.classList.remove('current');
    const reported = listings
      .filter((listing) => listing.dataset.file === frame?.file?.replaceAll('\\', '/'))
      .map((listing) => listing.querySelector(`[data-line="${frame?.line}"]`))
      .find(Boolean);
    const line = reported && standIn(reported);
    (line && frame && inPython ? twinOf(line, frame, python) : line)?.classList.add('current');
    follow();
  }
  new MutationObserver(() => highlight()).observe(document.documentElement, { attributeFilter: ['data-code'] });
  return { follow, highlight };
}

/**
 * A line that only reports is folded away, so the code that it reports on is highlighted: for a
 * visit, the head of the function or loop; for a check, the statement before.
 * @param {Element} line
 */
function standIn(line) {
  if (!line.classList.contains('probe')) return line;
  const wanted = line.textContent?.includes('visit!') ? /\b(fn|for) / : /\w/;
  for (let above = line.previousElementSibling; above; above = above.previousElementSibling) {
    const code = above.textContent?.split('//')[0] ?? '';
    if (!above.classList.contains('probe') && wanted.test(code)) return above;
  }
  return line;
}
