/** The button at the top right of a room, and of an activity. */

import { html } from "lit-html";
import { words } from "../browser/words.js";

/** @param {() => void} showMenu */
export function menuButton(showMenu) {
  return html`
    <button aria-label=${words.tr("Menu")} aria-haspopup="dialog" @click=${showMenu}>
      <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
        <path d="M2 4h16M2 10h16M2 16h16"/>
      </svg>
    </button>`;
}
