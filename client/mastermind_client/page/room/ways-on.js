/** Draws the links to what else there is to do, for someone who has finished a game alone. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";

/** @import { RoomView } from "../types.js" */

/** @param {RoomView | null} view */
export function isFinishedSolo(view) {
  return Boolean(view?.solo && view.round?.over);
}

/**
 * @param {RoomView} view
 * @param {string} look The class of each link.
 */
export function waysOn(view, look) {
  if (!isFinishedSolo(view)) {
    return nothing;
  }
  return html`
    <a class=${look} href="/daily">${words.tr("Today's code")}</a>
    <a class=${look} href="/learn">${words.tr("Learn")}</a>
    <a class=${look} href="/puzzle">${words.tr("Puzzles")}</a>
    <a class=${look} href="/stats">${words.tr("Statistics")}</a>`;
}
