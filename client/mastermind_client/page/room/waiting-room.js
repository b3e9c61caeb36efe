/** Draws a room before its first round: the invitation, who has come, and the rules. */

import { html } from "lit-html";
import { words } from "../browser/words.js";
import { legend } from "../pieces/clues.js";
import { shareButtons } from "../pieces/share.js";
import { clubCard } from "./club.js";
import { playerList } from "./players.js";
import { qrCodeAndAddress, showInvitation } from "./sheets/invitation.js";
import { showHowToPlayHere } from "./sheets/menu.js";

/** @import { RoomView } from "../types.js" */
/** @import { RoomController } from "./controller.js" */

/**
 * @param {RoomController} room
 * @param {RoomView} view
 */
export function waitingRoom(room, view) {
  const qrButton = html`<button @click=${() => showInvitation(room)}>${words.tr("Show the QR code")}</button>`;
  return html`
    <section class="waiting" tabindex="0" aria-label=${words.tr("Waiting room")}>
      ${clubCard(room)}
      <div class="card welcome" ?data-with-qr=${room.invitation?.qr.length}>
        <div>
          <p class="muted">${words.tr("Room code")}</p>
          <p class="room-code">${view.room}</p>
        </div>
        ${room.invitation ? qrCodeAndAddress(room.invitation) : qrButton}
        ${room.invitation && shareButtons({ url: room.invitation.address })}
      </div>
      <div class="card">
        <h2>${words.tr("Players")} <small class="help">${view.head_count}</small></h2>
        ${playerList(room, view)}
      </div>
      <div class="card">
        <p>${view.rules.introduction}</p>
        ${view.briefing.map((text) => html`<p>${text}</p>`)}
        ${legend(view.rules)}
        <button @click=${() => showHowToPlayHere(room)}>${words.tr("How to play")}</button>
      </div>
    </section>`;
}
