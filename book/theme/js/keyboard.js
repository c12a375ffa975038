// Makes mdBook's contents button, and everything that scrolls sideways, work by keyboard.
'use strict';

(() => {
  const SCROLLERS = 'main pre > code, main pre.source, main .table-wrapper';

  const toggle = document.getElementById('mdbook-sidebar-toggle');
  if (toggle) {
    Object.assign(toggle, { role: 'button', tabIndex: 0 });
    toggle.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' && event.key !== ' ') return;
      event.preventDefault();
      toggle.click();
    });
  }

  for (const scroller of document.querySelectorAll(SCROLLERS)) {
    scroller.setAttribute('tabindex', '0');
  }

  // mdBook turns the page on an arrow key, even when the reader meant to scroll a listing.
  document.querySelector('main')?.addEventListener('keydown', (event) => {
    const sideways = event.key === 'ArrowLeft' || event.key === 'ArrowRight';
    if (sideways && event.target instanceof Element && event.target.matches(SCROLLERS)) {
      event.stopPropagation();
    }
  });
})();
