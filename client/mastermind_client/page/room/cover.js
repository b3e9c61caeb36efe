/** Draws what stands in place of the board while a shared device changes hands. */

import { html } from "lit-html";

/** @import { RoomView } from "../types.js" */
/** @import { RoomController } from "./controller.js" */

/**
 * @param {RoomController} room
 * @param {RoomView} view
 */
export function cover(room, { cover: title, question }) {
  return html`
    <section class="card cover">
      <h2><bdi>${title}</bdi></h2>
      <p>${question.status}</p>
      <p class="bad" role="status">${room.notice?.text}</p>
      <button class="primary" data-action="ready" data-enter
        @click=${() => room.answer()}>${question.button}</button>
    </section>`;
}
