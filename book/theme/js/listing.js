// Gives listings their colours, their Rust and Python tabs, and their buttons.
/* global hljs, path_to_root, themeText */
'use strict';

(() => {
  const STORAGE_KEY = 'pruning:code-language';
  const t = themeText;

  /**
   * For each listing, the function that shows the first of some languages that the listing has.
   * @type {((languages: string[]) => void)[]}
   */
  const choosers = [];

  /** The reader's choices, latest first. Few listings have Java or C++, and the rest go by the next. */
  let liked = localStorage.getItem(STORAGE_KEY)?.split(' ') ?? [];

  /**
   * @param {ParentNode} parent
   * @param {string} selector
   */
  const all = (parent, selector) =>
    /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

  /**
   * @param {string} label
   * @param {(button: HTMLButtonElement) => void} onClick
   */
  function button(label, onClick) {
    const element = document.createElement('button');
    element.type = 'button';
    element.textContent = label;
    element.addEventListener('click', () => onClick(element));
    return element;
  }

  /**
   * Line by line, so that each line stays an element of its own.
   * @param {HTMLElement} pre
   */
  function colour(pre) {
    const language = pre.dataset.language ?? '';
    if (!hljs.getLanguage(language)) return;
    /** @type {unknown} */
    let state;
    for (const line of pre.children) {
      const result = hljs.highlight(language, line.textContent ?? '', true, state);
      line.innerHTML = result.value;
      // A diff jumps between two files, so a string or comment cannot be followed across lines.
      state = line.hasAttribute('data-line') ? result.top : undefined;
    }
  }

  /** @param {HTMLElement} pre */
  function probeButton(pre) {
    const toggle = button(t('show'), () => {
      toggle.textContent = pre.classList.toggle('show-probes') ? t('hide') : t('show');
    });
    toggle.title = t('probes');
    toggle.className = 'listing-probes';
    return toggle;
  }

  /** @param {HTMLElement} pre */
  function copyButton(pre) {
    const copy = button(t('copy'), async () => {
      const shown = all(pre, '.line').filter((line) => line.offsetParent !== null);
      try {
        await navigator.clipboard.writeText(shown.map((line) => line.textContent).join(''));
        copy.textContent = t('copied');
      } catch {
        getSelection()?.selectAllChildren(pre);
        copy.textContent = t('selected');
      }
      setTimeout(() => (copy.textContent = t('copy')), 2000);
    });
    copy.className = 'listing-copy';
    copy.setAttribute('aria-live', 'polite');
    return copy;
  }

  /** The labs, which have Rust and Python, follow the page's `data-code`. */
  function show() {
    document.documentElement.dataset.code = liked.find((it) => ['rust', 'python'].includes(it)) ?? '';
    for (const chooser of choosers) chooser(liked);
  }

  /**
   * Opens the whole of a Python program on the "Your program" page.
   * @param {string} path
   */
  function editLink(path) {
    const href = `${path_to_root}your-program.html#file=${path}`;
    const attributes = { href, className: 'listing-edit', textContent: t('edit') };
    return Object.assign(document.createElement('a'), attributes);
  }

  /**
   * Switches every listing, and keeps the tab that was pressed where it is on the screen.
   * @param {string} language
   * @param {HTMLElement} tab
   */
  function choose(language, tab) {
    const top = tab.getBoundingClientRect().top;
    liked = [...new Set([language, ...liked])];
    show();
    scrollBy(0, tab.getBoundingClientRect().top - top);
    tab.focus({ preventScroll: true });
    try {
      localStorage.setItem(STORAGE_KEY, liked.join(' '));
    } catch {
      // The choice then lasts for this page only.
    }
  }

  /**
   * @param {HTMLElement[]} panels
   * @param {string} id
   */
  function tabList(panels, id) {
    const list = document.createElement('div');
    list.role = 'tablist';
    list.ariaLabel = t('tabs');
    const tabs = panels.map((panel, index) => {
      const label = panel.querySelector('.listing-language')?.textContent ?? '';
      const tab = button(label, () => choose(panel.dataset.language ?? '', tab));
      Object.assign(tab, { role: 'tab', id: `${id}-tab-${index}` });
      Object.assign(panel, { role: 'tabpanel', id: `${id}-panel-${index}` });
      tab.setAttribute('aria-controls', panel.id);
      panel.setAttribute('aria-labelledby', tab.id);
      tab.addEventListener('keydown', (event) => {
        const moves = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 };
        const target = new Map(Object.entries(moves)).get(event.key);
        if (target === undefined || event.altKey || event.metaKey) return;
        event.preventDefault();
        event.stopPropagation();
        tabs.at(target % tabs.length)?.click();
      });
      return tab;
    });
    list.append(...tabs);
    return list;
  }

  /**
   * Replaces the panels' own title bars with one bar for the listing.
   * @param {HTMLElement} listing
   * @param {number} number
   */
  function equip(listing, number) {
    const panels = all(listing, '.listing-panel');
    const first =
      panels.length > 1
        ? tabList(panels, `listing-${number}`)
        : (listing.querySelector('.listing-language') ?? '');
    const extras = panels.map((panel) => {
      const extra = all(panel, '.listing-title');
      for (const pre of all(panel, 'pre')) {
        if (pre.querySelector('.probe')) extra.push(probeButton(pre));
        const program = pre.dataset.file?.match(/^code\/python\/(.+\.py)$/)?.[1];
        if (program) extra.push(editLink(program));
        if (!listing.classList.contains('diff')) extra.push(copyButton(pre));
      }
      panel.querySelector('.listing-bar')?.remove();
      return extra;
    });
    const bar = document.createElement('div');
    bar.className = 'listing-bar';
    bar.append(first, ...extras.flat());
    listing.prepend(bar);

    choosers.push((languages) => {
      const places = languages.map((it) => panels.findIndex((panel) => panel.dataset.language === it));
      const chosen = places.find((place) => place >= 0) ?? 0;
      panels.forEach((panel, index) => {
        for (const part of [panel, ...(extras[index] ?? [])]) part.hidden = index !== chosen;
      });
      all(bar, '[role="tab"]').forEach((tab, index) => {
        tab.ariaSelected = String(index === chosen);
        tab.tabIndex = index === chosen ? 0 : -1;
      });
    });
  }

  const templates = [...document.querySelectorAll('template')].map((template) => template.content);
  for (const parent of [document, ...templates]) all(parent, 'pre.source').forEach(colour);
  all(document, '.listing').forEach(equip);
  show();
})();
