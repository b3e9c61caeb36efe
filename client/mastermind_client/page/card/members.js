/** What a club's member needs on several screens: handing the device on, and news of a dead card. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { showCardSheet } from "./sheet.js";
import { forgetPerson, whyCardIsGone } from "./stored.js";

/** @param {() => unknown} startAfresh Called once the card is forgotten, and again for the next. */
export function nextPupilButton(startAfresh) {
  const handOn = () => {
    forgetPerson();
    startAfresh();
    void showCardSheet("type", { onChange: startAfresh });
  };
  return html`<button @click=${handOn}>${words.tr("Next pupil")}</button>`;
}

export function goneCardNote() {
  const why = whyCardIsGone();
  return why ? html`<p class="bad" role="alert">${why}</p>` : nothing;
}
