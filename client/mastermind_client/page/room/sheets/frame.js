/** The dialog in which a room shows its menu or another sheet. */

import { html } from "lit-html";
import { openSheet } from "../../browser/back-button.js";
import { words } from "../../browser/words.js";

/** @import { RoomController } from "../controller.js" */

/**
 * @param {RoomController} room
 * @param {string} id
 * @param {string} title
 * @param {unknown} content
 */
export function dialog(room, id, title, content) {
  const close = () => room.show(null);
  const closeOnBackdrop = (/** @type {Event} */ event) => {
    if (event.target === event.currentTarget) {
      close();
    }
  };
  return html`
    <dialog id=${id} aria-labelledby="${id}-title" @cancel=${close} @click=${closeOnBackdrop}>
      <div class="sheet-head">
        <h2 id="${id}-title">${title}</h2>
        <button @click=${close}>${words.trc("a button", "Close")}</button>
      </div>
      <div class="news"></div>
      <div class="sheet-body">${content}</div>
    </dialog>`;
}

/**
 * @param {string} id
 * @param {boolean} open
 */
export function setOpen(id, open) {
  const element = /** @type {HTMLDialogElement} */ (document.getElementById(id));
  if (open && !element.open) {
    openSheet(element);
  } else if (!open && element.open) {
    element.close();
  }
}
