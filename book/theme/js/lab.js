// Loads the labs and the exercises' checks, where a page has some and they can run.
// Everywhere else, on the print page and from file://, the static figures stay.

(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const isServed = location.protocol.startsWith('http');
  const isPrintPage = /\/print(\.html)?$/.test(location.pathname);
  if (isServed && !isPrintPage && document.querySelector('[data-live]')) {
    import(new URL('../../../lab/main.js', script.src).href);
  }
})();
