// Makes the language switch keep the reader's place: the heading, or the lab's board.
'use strict';

(() => {
  const link = document.querySelector('a.language-switch');
  if (!(link instanceof HTMLAnchorElement)) return;
  const page = link.href;
  /** @type {Record<string, string>} */
  const headings = JSON.parse(link.dataset.headings ?? '{}');

  const update = () => {
    const twin = Object.entries(headings).find(([id]) => `#${encodeURI(id)}` === location.hash);
    link.href = page + location.search + (twin ? `#${twin[1]}` : location.hash);
  };

  update();
  // A lab rewrites the address without any event, so it is read again at each use of the link.
  for (const use of ['click', 'focus', 'pointerdown']) link.addEventListener(use, update);
})();
