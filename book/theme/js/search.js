// The search box. `search-match.js` decides what it finds.
/* global path_to_root, themeText */
'use strict';

(() => {
  const MOST_RESULTS = 30;
  const TEASER_BEFORE = 40;
  const TEASER_LENGTH = 160;
  const t = themeText;

  /** @param {string} name */
  const part = (name) => /** @type {HTMLElement} */ (document.getElementById(`mdbook-${name}`));
  const box = /** @type {HTMLInputElement} */ (part('searchbar'));
  const wrapper = part('search-wrapper');
  const status = part('searchresults-header');
  const list = part('searchresults');
  if (!box) return;

  /** @type {Promise<SearchIndex | undefined> | undefined} */
  let index;

  function loadIndex() {
    index ??= new Promise((resolve) => {
      const script = document.createElement('script');
      script.src = `${path_to_root}search-index.js`;
      script.onload = script.onerror = () => resolve(window.searchIndex);
      document.head.append(script);
    });
    return index;
  }

  const searchFor = (/** @type {string} */ query) =>
    window.searchFor(query, window.searchIndex ?? { sections: [], names: [], endings: [], fillers: [] });

  /**
   * @param {string} text
   * @param {Search} wanted
   */
  function teaser(text, wanted) {
    const places = wanted.places(text);
    const start = text.lastIndexOf(' ', (places[0]?.[0] ?? 0) - TEASER_BEFORE) + 1;
    const end = start + TEASER_LENGTH;
    const span = Object.assign(document.createElement('span'), { className: 'teaser' });
    span.append(start > 0 ? '… ' : '');
    let shown = start;
    for (const [from, to] of places.filter(([from, to]) => from >= start && to <= end)) {
      const mark = Object.assign(document.createElement('mark'), { textContent: text.slice(from, to) });
      span.append(text.slice(shown, from), mark);
      shown = to;
    }
    span.append(text.slice(shown, end), end < text.length ? '…' : '');
    return span;
  }

  /**
   * @param {SearchSection} section
   * @param {Search} wanted
   */
  function result({ path, id, chapter, heading, text }, wanted) {
    const link = document.createElement('a');
    link.href = `${path_to_root}${path}?${new URLSearchParams({ highlight: box.value })}#${id}`;
    link.textContent = chapter === heading ? heading : `${chapter} › ${heading}`;
    link.addEventListener('click', ({ ctrlKey, metaKey, shiftKey }) => {
      if (ctrlKey || metaKey || shiftKey) return;
      const place = { search: box.value, result: link.href };
      show(false);
      history.replaceState(place, '');
    });
    const item = document.createElement('li');
    item.append(link, teaser(text, wanted));
    return item;
  }

  /** Brings the results back when the reader comes Back from one of them. */
  async function restore() {
    const { search: query, result: left } = history.state ?? {};
    if (typeof query !== 'string') return;
    box.value = query;
    show(true);
    await search();
    [...list.querySelectorAll('a')].find((link) => link.href === left)?.focus();
  }

  async function search() {
    const loaded = await loadIndex();
    const [wanted, isBlank] = [searchFor(box.value), box.value.trim() === ''];
    const { sections: hits, hasAll } = wanted.rank();
    // Halfway through a Hangul syllable, the last results are the best guess.
    if (hits.length === 0 && composing && !isBlank && list.children.length > 0) return;
    list.replaceChildren(...hits.slice(0, MOST_RESULTS).map((hit) => result(hit, wanted)));
    const count = hits.length;
    const many = t(count > MOST_RESULTS ? 'manyResults' : 'results', { count, shown: MOST_RESULTS });
    const said = count > 0 && !hasAll ? t('someWords') : ([t('noResults'), t('oneResult')][count] ?? many);
    status.textContent = loaded ? said : t('noIndex');
    part('searchresults-outer').classList.toggle('hidden', isBlank);
  }

  /** @param {boolean} open */
  function show(open) {
    wrapper.classList.toggle('hidden', !open);
    part('search-toggle').ariaExpanded = String(open);
    if (!open && history.state?.search) history.replaceState(null, '');
    if (!open) return;
    scrollTo(0, 0);
    box.focus();
    box.select();
    void loadIndex();
  }

  /**
   * Marks the words on the page, without touching its elements.
   * @param {string} query
   */
  async function highlight(query) {
    const main = document.querySelector('main');
    if (!main || !query || !CSS.highlights) return;
    mark(main, query);
    // The index brings the query's synonyms.
    await loadIndex();
    mark(main, query);
  }

  /** @type {(main: HTMLElement, query: string) => void} */
  function mark(main, query) {
    const wanted = searchFor(query);
    const texts = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
    const marks = new Highlight();
    while (texts.nextNode()) {
      const node = texts.currentNode;
      for (const [start, end] of wanted.places(node.nodeValue ?? '')) {
        const range = new Range();
        range.setStart(node, start);
        range.setEnd(node, end);
        marks.add(range);
      }
    }
    CSS.highlights.set('search', marks);
  }

  let composing = false;
  box.addEventListener('compositionstart', () => (composing = true));
  box.addEventListener('compositionend', () => {
    composing = false;
    void search();
  });
  box.addEventListener('input', search);
  part('searchbar-outer').addEventListener('submit', (event) => {
    event.preventDefault();
    list.querySelector('a')?.focus();
  });
  part('search-toggle').addEventListener('click', () => show(wrapper.classList.contains('hidden')));

  wrapper.addEventListener('keydown', (event) => {
    event.stopPropagation();
    if (event.isComposing) return;
    if (event.key === 'Escape') {
      show(false);
      part('search-toggle').focus();
    } else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      const stops = [box, ...list.querySelectorAll('a')];
      const at = stops.findIndex((stop) => stop === document.activeElement);
      stops[at + (event.key === 'ArrowDown' ? 1 : -1)]?.focus();
    }
  });

  document.addEventListener('keydown', (event) => {
    const typing =
      event.target instanceof Element && event.target.matches('input, textarea, select');
    if (typing || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === 'Escape') CSS.highlights?.delete('search');
    // With a Korean keyboard, the S key reports a Hangul letter.
    const isS = event.code === 'KeyS' && /\p{Script=Hangul}/u.test(event.key);
    if (isS || ['s', '/'].includes(event.key)) {
      event.preventDefault();
      show(true);
    }
  });

  status.role = 'status';
  box.ariaLabel = box.placeholder;
  box.setAttribute('aria-describedby', status.id);
  for (const comeBack of ['pageshow', 'popstate']) addEventListener(comeBack, restore);
  void highlight(new URLSearchParams(location.search).get('highlight') ?? '');
})();
