/** Tells a leader, once, where the results are and that their card holds them. */

import { isSaved } from "../card/reminder.js";
import { browserMemory } from "../memory.js";
import { showMyCard } from "../room/controls.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { RoomController } from "../room/controller.js" */
/** @import { Round } from "../types.js" */

/**
 * It stays while the first result does, or until it is answered. It never shows the card, since
 * the leader's screen may be projected.
 * @param {RoomController} room
 * @param {Round} round One that is over.
 */
export function resultsKept(room, round) {
  const card = room.admission.visitor?.card;
  const key = `told-of-results:${card}`;
  const occasion = `${room.code} ${round.number}`;
  if (!card || (browserMemory.recall(key) ?? occasion) !== occasion) {
    return nothing;
  }
  browserMemory.remember(key, occasion);
  const dismiss = () => {
    browserMemory.remember(key, "answered");
    room.app.redraw();
  };
  const save = () => {
    dismiss();
    void showMyCard(room);
  };
  const needsSaving = !isSaved(card);
  return html`
    <div class="notice stack" role="note">
      <p>
        The results are kept under <a href="/my/matches" target="_blank">Your matches</a>.
        ${needsSaving ? "Save your card: it brings them back on any device." : nothing}
      </p>
      <div class="tools">
        ${needsSaving ? html`<button @click=${save}>Save my card</button>` : nothing}
        <button @click=${dismiss}>${needsSaving ? "Later" : "OK"}</button>
      </div>
    </div>`;
}
