// Adds a skip link, and makes mdBook's contents button and all that scrolls sideways work by keyboard.
/* global themeText */
'use strict';

(() => {
  const SCROLLERS = 'main pre > code, main pre.source, main .table-wrapper, main .panels[tabindex]';

  const t = themeText;
  const main = /** @type {HTMLElement} */ (document.querySelector('main'));
  main.id = 'main-text';
  const skip = Object.assign(document.createElement('a'), { className: 'skip-link', href: '#main-text' });
  skip.textContent = t('skip');
  // The address stays as it is, since it may hold the state of a lab.
  skip.addEventListener('click', (event) => {
    event.preventDefault();
    main.tabIndex = -1;
    main.addEventListener('blur', () => main.removeAttribute('tabindex'), { once: true });
    main.focus();
  });
  document.body.prepend(skip);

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
  main.addEventListener('keydown', (event) => {
    const sideways = event.key === 'ArrowLeft' || event.key === 'ArrowRight';
    if (sideways && event.target instanceof Element && event.target.matches(SCROLLERS)) {
      event.stopPropagation();
    }
  });
})();
