/** Urges whoever has results to save their card, until they have. */

import { html, nothing } from "lit-html";
import { browserMemory } from "../browser/memory.js";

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
 */
export function cardReminder(card, showCard) {
  if (isSaved(card)) {
    return nothing;
  }
  return html`
    <div class="card reminder" role="note">
      <p>
        <strong>Your card is a secret key to your results.</strong>
        Save it, in case this browser forgets.
      </p>
      <button @click=${showCard}>Save my card</button>
    </div>`;
}
