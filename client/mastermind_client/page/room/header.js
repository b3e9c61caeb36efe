/** Draws the top of a room: its title, the viewer's clock, and what was just announced. */

import { html, nothing } from "lit-html";
import { addSpareEntry } from "../browser/back-button.js";
import { words } from "../browser/words.js";
import { linkTrouble } from "../link/trouble.js";
import { menuButton } from "../pieces/menu-button.js";
import { clock } from "../pieces/progress.js";
import { MENU } from "./sheets/menu.js";

/** @import { RoomView } from "../types.js" */
/** @import { RoomController } from "./controller.js" */

/**
 * @param {RoomController} room
 * @param {RoomView} view
 */
export function header(room, view) {
  const [title, ...facts] = view.headline;
  const factsInLine = facts.map((fact, index) => html`<span>${index > 0 ? ` · ${fact}` : fact}</span>`);
  const togglePanel = () => {
    addSpareEntry();
    room.togglePanel();
  };
  const chatButton = html`
    <button class="panel-toggle" aria-expanded=${room.panelShown} ?data-unread=${room.unreadChat}
      @click=${togglePanel}>${room.panelShown ? words.tr("Board") : words.tr("Chat")}</button>`;
  return html`
    <header>
      <div class="title">
        <h1>${title}</h1>
        <p class="muted facts-line">${factsInLine}</p>
      </div>
      ${room.connection.failures === 0 ? clock(view.my_deadline, room.now) : nothing}
      ${view.solo || view.settings.local ? nothing : chatButton}
      ${menuButton(() => room.show(MENU))}
      ${linkTrouble(room.connection)}
      ${announcements(room)}
    </header>`;
}

/**
 * What the room has just announced. It stays for a few seconds.
 * @param {RoomController} room
 */
export function announcements(room) {
  const lines = room.announcements.map(({ text }) => html`<p><bdi>${text}</bdi></p>`);
  return html`<div class="announcements" aria-live="polite">${lines}</div>`;
}
