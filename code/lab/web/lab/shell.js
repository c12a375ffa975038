// The frame round a lab's panels: its tabs, its link, and the full-window view.

import { errorLine } from '../core/controls.js';
import { button, fill, h, keepKeysFromBook, uniqueId } from '../core/dom.js';
import { storage } from '../core/storage.js';
import { build, t } from './words.js';

/** @import { Lab } from './lab.js' */

/** Chat and mail programs cut longer links short. */
const LONG_LINK = 4000;

/** Browsers refuse longer ones. */
const LONGEST_LINK = 1_000_000;

/** @type {Record<string, (at: number, count: number) => number>} */
const TAB_KEYS = {
  ArrowLeft: (at, count) => (at + count - 1) % count,
  ArrowRight: (at, count) => (at + 1) % count,
  Home: () => 0,
  End: (_, count) => count - 1,
};

/** In the full window, these step through a search. @type {Record<string, string>} */
const MOVE_KEYS = { ArrowLeft: 'back', ArrowRight: 'forward' };

/**
 * @param {Lab} lab
 */
export function createShell(lab) {
  const { views, config, state } = lab;
  const error = errorLine();
  lab.element.append(error.element);
  const { element: frame, tabList, body, reset, fullButton, shared, unsaved, ...parts } = build('shell', {
    step: state.step,
  });
  const title = `${t('lab')} ${state.step}`;
  frame.setAttribute('aria-label', title);
  body.id = uniqueId();
  keepKeysFromBook(frame);

  const tab = { class: 'lab-tab', role: 'tab', 'aria-controls': body.id };
  const tabs = views.map((view) =>
    button(t(view), () => lab.open(view), { ...tab, id: uniqueId(), hidden: !config.show.includes(view) }),
  );
  tabList.append(...tabs);
  tabList.addEventListener('keydown', (event) => {
    const move = TAB_KEYS[event.key];
    if (!move || event.altKey || event.metaKey) return;
    event.preventDefault();
    const shown = views.filter((_, index) => !tabs[index].hidden);
    lab.open(shown[move(shown.indexOf(lab.view), shown.length)]);
  });
  const currentTab = () => tabs[views.indexOf(lab.view)];

  function warnIfUnsaved() {
    if (!storage.isKept(lab.key)) unsaved.textContent ||= t('unsaved');
  }
  frame.addEventListener('input', warnIfUnsaved);

  const dialog = h('dialog', { class: 'lab-full', 'aria-label': title });
  dialog.addEventListener('close', () => {
    if (dialog.open) return;
    dialog.before(frame);
    lab.element.style.minHeight = '';
    fullButton.textContent = t('fullWindow');
    fullButton.focus();
    lab.syncAddress();
  });

  // A click on bare space, or a button that goes away, leaves the focus outside the frame.
  document.body.addEventListener('keydown', (event) => {
    if (!dialog.open) return;
    event.stopPropagation();
    const mover = frame.querySelector(`[data-move="${MOVE_KEYS[event.key]}"]`);
    if (mover instanceof HTMLElement && !event.altKey && !event.metaKey) mover.click();
  });

  reset.onclick = () => {
    lab.set(config.state);
    currentTab().focus();
  };

  parts.share.onclick = async () => {
    const url = location.origin + location.pathname + lab.link();
    if (url.length > LONGEST_LINK) return fill(shared, t('linkTooLong'));
    const copied = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    const box = h('input', { class: 'lab-input', readonly: true, 'aria-label': t('link') });
    box.value = url;
    const long = url.length > LONG_LINK;
    const note = `${t(copied ? 'copied' : 'copyIt')} ${long ? t('linkIsLong') : ''}`;
    fill(shared, h('span', {}, note), !(copied && long) && box);
    if (!copied) box.select();
  };

  fullButton.onclick = () => {
    setFull(!dialog.open);
    lab.syncAddress();
  };

  /** @param {boolean} full */
  function setFull(full) {
    if (full === dialog.open) return;
    if (!full) return dialog.close();
    lab.element.style.minHeight = `${lab.element.offsetHeight}px`;
    dialog.append(frame);
    dialog.showModal();
    fullButton.textContent = t('leaveFull');
    currentTab().focus();
  }

  return {
    error,
    setFull,
    isFull: () => dialog.open,
    focusTab: () => currentTab().focus(),

    mount() {
      if (frame.isConnected) return;
      body.before(error.element);
      lab.element.append(frame, dialog);
      lab.element.classList.add('live');
    },

    /** @param {HTMLElement} panel */
    showPanel(panel) {
      if (panel.parentElement !== body) body.replaceChildren(panel);
      currentTab().hidden = false;
      body.setAttribute('aria-labelledby', currentTab().id);
      for (const tab of tabs) {
        tab.setAttribute('aria-selected', `${tab === currentTab()}`);
        tab.tabIndex = tab === currentTab() ? 0 : -1;
      }
    },

    refresh() {
      reset.hidden = !lab.edited;
      fill(shared);
      warnIfUnsaved();
    },
  };
}
