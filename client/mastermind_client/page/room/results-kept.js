/** Tells a leader, once, where the results are and that their card holds them. */

import { html, nothing } from "lit-html";
import { browserMemory } from "../browser/memory.js";
import { isSaved } from "../card/reminder.js";
import { showMyCard } from "./sheets/menu.js";

/** @import { RoundView } from "../types.js" */
/** @import { RoomController } from "./controller.js" */

/**
 * It stays while the first result does, or until it is answered. It never shows the card, since
 * the leader's screen may be projected.
 * @param {RoomController} room
 * @param {RoundView} round One that is over.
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
  const { club } = room.admission;
  const [where, path] = club ? ["your club", `/club/${club}`] : ["Your matches", "/my/matches"];
  const needsSaving = !isSaved(card);
  return html`
    <div class="notice stack" role="note">
      <p>
        The results are kept under <a href=${path} target="_blank">${where}</a>.
        ${needsSaving ? "Save your card: it brings them back on any device." : nothing}
      </p>
      <div class="tools">
        ${needsSaving ? html`<button @click=${save}>Save my card</button>` : nothing}
        <button @click=${dismiss}>${needsSaving ? "Later" : "OK"}</button>
      </div>
    </div>`;
}
