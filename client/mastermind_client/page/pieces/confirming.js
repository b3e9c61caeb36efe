/** Asks before something is done that cannot be undone, on a screen that has no room. */

import { html } from "lit-html";
import { Dialog } from "../browser/dialog.js";
import { words } from "../browser/words.js";

/** @param {{label: string, warning: string}} button */
export async function isConfirmed({ label, warning }) {
  const dialog = new Dialog();
  let isMeant = false;
  const confirm = () => {
    isMeant = true;
    dialog.close();
  };
  const body = html`
    <div class="sheet-body">
      <p>${warning}</p>
      <div class="choices">
        <button autofocus @click=${() => dialog.close()}>${words.tr("Cancel")}</button>
        <button class="danger" @click=${confirm}>${label}</button>
      </div>
    </div>`;
  dialog.show(words.tr("Are you sure?"), body);
  await dialog.closed;
  return isMeant;
}
