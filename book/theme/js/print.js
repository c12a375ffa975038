// Prints in the light theme, with every hint and answer unfolded, and then puts the page back.
'use strict';

(() => {
  const html = document.documentElement;
  /** @type {(() => void) | null} */
  let restore = null;

  function unfold() {
    const folded = [...document.querySelectorAll('details')].filter((details) => !details.open);
    for (const details of folded) details.open = true;
    return folded;
  }

  addEventListener('beforeprint', () => {
    if (restore) return;
    const folded = unfold();
    const theme = ['rust', 'coal', 'navy', 'ayu'].find((name) => html.classList.contains(name));
    if (theme) html.classList.replace(theme, 'light');
    restore = () => {
      for (const details of folded) details.open = false;
      if (theme) html.classList.replace('light', theme);
    };
  });

  addEventListener('afterprint', () => {
    restore?.();
    restore = null;
  });

  if (/\/print(\.html)?$/.test(location.pathname)) unfold();
})();
