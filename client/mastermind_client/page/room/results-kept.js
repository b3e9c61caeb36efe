/** Tells a leader, once, where the results are and that their card holds them. */

import { html, nothing } from "lit-html";
import { browserMemory } from "../browser/memory.js";
import { filled, words } from "../browser/words.js";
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
  const yourClub = html`<a href="/club/${club}" target="_blank">${words.tr("your club")}</a>`;
  const page = html`<a href="/my/matches" target="_blank">${words.tr("Your matches")}</a>`;
  const where = club
    ? filled(words.tr("The results are kept under {your_club}."), { your_club: yourClub })
    : filled(words.tr("The results are kept under {page}."), { page });
  const needsSaving = !isSaved(card);
  return html`
    <div class="notice stack" role="note">
      <p>
        ${where}
        ${needsSaving ? words.tr("Save your card: it brings them back on any device.") : nothing}
      </p>
      <div class="tools">
        ${needsSaving ? html`<button @click=${save}>${words.tr("Save my card")}</button>` : nothing}
        <button @click=${dismiss}>${needsSaving ? words.trc("a button: not now", "Later") : words.tr("OK")}</button>
      </div>
    </div>`;
}
