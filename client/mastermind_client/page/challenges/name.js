/** The field in which a challenge's sender, or a new player, gives their name. */

import { html } from "lit-html";
import { browserMemory } from "../browser/memory.js";
import { words } from "../browser/words.js";

export function nameField() {
  return html`
    <label class="field">${words.tr("Your name")}
      <input name="name" required autocomplete="nickname" dir="auto" enterkeyhint="go"
        .value=${browserMemory.recall("name") ?? ""}>
    </label>`;
}

/** @param {SubmitEvent} event Of the form that has the field. */
export function typedName(event) {
  return String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name"));
}
