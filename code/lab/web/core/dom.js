// Builds elements. Strings always become text, never markup.

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Attribute */

/**
 * An element. An attribute that is a function, such as `onclick`, becomes a listener.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, Attribute>} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice(2), value);
    else if (value === null || value === undefined) continue;
    else if (typeof value === 'boolean' && !name.startsWith('aria-')) {
      element.toggleAttribute(name, value);
    } else element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const shown = children.filter((child) => child || child === 0);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : `${child}`)));
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Record<string, Attribute>} [attributes]
 */
export function button(label, onclick, attributes = {}) {
  return h('button', { type: 'button', class: 'lab-button', onclick, ...attributes }, label);
}

/** Whichever kind of element its template made. @typedef {HTMLInputElement & { open: boolean }} Part */

/** @param {string} markup */
function parse(markup) {
  const template = h('template');
  template.innerHTML = markup;
  return document.adoptNode(/** @type {Element} */ (template.content.firstElementChild));
}

/**
 * Gives a folder's `build`. That makes the `element` of a template, and names each `data-part` in it.
 * @param {Record<string, string>} templates
 * @returns {(name: string, slots?: Record<string, Node | string>) => Record<string, Part>}
 */
export function builder(templates) {
  return (name, slots = {}) => {
    const element = parse(templates[name]);
    const parts = [...element.querySelectorAll('[data-part]')].map((it) => [it.getAttribute('data-part'), it]);
    for (const slot of element.querySelectorAll('slot')) slot.replaceWith(slots[slot.name]);
    return { element, ...Object.fromEntries(parts) };
  };
}

/**
 * Calls `action` once, when `element` is about to scroll into view.
 * @param {Element} element
 * @param {() => void} action
 */
export function whenNear(element, action) {
  const onChange = (/** @type {IntersectionObserverEntry[]} */ entries) => {
    if (!entries.some((entry) => entry.isIntersecting)) return;
    observer.disconnect();
    action();
  };
  const observer = new IntersectionObserver(onChange, { rootMargin: '600px' });
  observer.observe(element);
}

/** A board narrower and shorter than this is enlarged, to be easier to tap. */
const SMALL_EMS = 15;

/** A drawing taller than this is never shrunk to fit. */
const TALL_EMS = 32;

/**
 * A drawing from the WebAssembly module, which escapes all text in it. Never a reader's string.
 * @param {string} drawing
 */
export function svgElement(drawing) {
  const svg = /** @type {SVGSVGElement} */ (parse(drawing));
  const [width, height] = ['width', 'height'].map((side) => Number(svg.getAttribute(side)) / 16);
  // Its width in em, so that it grows with the text in the full-window view.
  svg.style.setProperty('--ems', `${width}`);
  svg.style.setProperty('--grow', width < SMALL_EMS && height < SMALL_EMS ? '1.4' : '1');
  svg.classList.toggle('tall', height > TALL_EMS);
  return svg;
}

/**
 * Such a drawing as one of the book's figures.
 * @param {string} drawing
 * @param {Node | null | ''} caption
 */
export function figure(drawing, caption) {
  const panels = h('div', { class: 'panels' }, h('div', { class: 'panel' }, svgElement(drawing)));
  return h('figure', { class: 'figure' }, panels, caption && h('figcaption', {}, caption));
}

let ids = 0;

export function uniqueId() {
  return `lab-part-${++ids}`;
}

/**
 * mdBook turns the page on an arrow key and opens its search on `s`, wherever the focus is.
 * @param {Element} element
 */
export function keepKeysFromBook(element) {
  element.addEventListener('keydown', (event) => event.stopPropagation());
}

/**
 * @param {unknown} error
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
