/** Draws what lists of matches and games share: a line that leads to one, and the way to other pages. */

import { html, nothing } from "lit-html";
import { tabMemory } from "../browser/memory.js";
import { words } from "../browser/words.js";
import { when } from "./frame.js";

/** @import { ListLine } from "../types.js" */
/** @import { ResultsController } from "./controller.js" */

/**
 * @param {ListLine} line
 * @param {string} path
 */
export function lineLink({ key, at, title, summary, outcome }, path) {
  return html`
    <a href=${path} data-subject=${key} @click=${() => tabMemory.remember("last-opened", key)}>
      <strong>${when(at)}</strong>
      <bdi>${outcome}</bdi>
      <small class="muted">${title} · ${summary}</small>
    </a>`;
}

/**
 * For a list that is being opened.
 * @returns {() => HTMLElement | null} What finds the line by which it was last left.
 */
export function lastOpened() {
  const selector = `a[data-subject="${tabMemory.recall("last-opened")}"]`;
  tabMemory.remember("last-opened", null);
  return () => document.querySelector(selector);
}

/**
 * @param {ResultsController<any>} results
 * @param {string} name That of the page's number in the address. Its heading's id starts with it.
 * @param {number} page
 * @param {number} pages
 * @param {() => void} [onTurned]
 */
export function pager(results, name, page, pages, onTurned) {
  const numbered = (/** @type {number} */ number) => words.tr("Page {number} of {pages}", { number, pages });
  /** @param {number} other */
  const turnTo = (other) => {
    results.choose({ [name]: other === 1 ? "" : String(other) });
    results.app.announce(numbered(other));
    document.getElementById(`${name}-title`)?.focus();
    onTurned?.();
  };
  const buttons = html`
    <div class="pager">
      <button ?disabled=${page === 1} @click=${() => turnTo(page - 1)}>
        ${words.trc("a button: of games", "Newer")}
      </button>
      <span>${numbered(page)}</span>
      <button ?disabled=${page === pages} @click=${() => turnTo(page + 1)}>
        ${words.trc("a button: of games", "Older")}
      </button>
    </div>`;
  return pages > 1 ? buttons : nothing;
}
