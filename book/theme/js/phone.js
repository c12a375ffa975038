// On a narrow screen the contents lie over the text, so a tap on an entry or beside them shuts them.
// A table or a figure that does not fit scrolls sideways, and says so.
/* global themeText */
'use strict';

(() => {
  /** mdBook's own width for opening a page with its contents shut. */
  const narrow = matchMedia('(max-width: 1079px)');
  const isOpen = document.getElementById('mdbook-sidebar-toggle-anchor');

  document.addEventListener('click', ({ target }) => {
    if (!(isOpen instanceof HTMLInputElement && isOpen.checked && narrow.matches)) return;
    if (target instanceof Element && target.closest('.sidebar a[href], main')) isOpen.click();
  });

  for (const svg of document.querySelectorAll('.panel > svg.fig')) {
    if (svg instanceof SVGSVGElement) svg.style.setProperty('--drawn', `${svg.viewBox.baseVal.width}px`);
  }
  const t = themeText;
  for (const box of document.querySelectorAll('main :is(.table-wrapper, .panels)')) {
    const note = Object.assign(document.createElement('p'), { className: 'goes-on', textContent: t('goesOn') });
    new ResizeObserver(() => {
      const goesOn = box.scrollWidth > box.clientWidth + 1;
      if (goesOn) box.setAttribute('tabindex', '0');
      if (goesOn) box.before(note);
      else note.remove();
    }).observe(box);
  }
})();
