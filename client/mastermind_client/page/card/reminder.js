/** Urges whoever has results to save their card, until they have. */

import { html, nothing } from "lit-html";
import { browserMemory } from "../browser/memory.js";
import { words } from "../browser/words.js";

/** @param {string} card One of which its owner has a copy outside this browser. */
export function markSaved(card) {
  browserMemory.remember("saved-card", card);
}

/** @param {string} card */
export function isSaved(card) {
  return browserMemory.recall("saved-card") === card;
}

/**
 * @param {string} card
 * @param {() => void} showCard
 * @param {{isLeader?: boolean}} [options]
 */
export function cardReminder(card, showCard, { isLeader = false } = {}) {
  if (isSaved(card)) {
    return nothing;
  }
  const [fact, advice] = isLeader
    ? [
        words.tr("Your own card is your only key to the club."),
        words.tr("Save or print it: this browser forgets it when the address changes."),
      ]
    : [words.tr("Your card is a secret key to your results."), words.tr("Save it, in case this browser forgets.")];
  return html`
    <div class="card reminder" role="note">
      <p><strong>${fact}</strong> ${advice}</p>
      <button @click=${showCard}>${words.tr("Save my card")}</button>
    </div>`;
}
