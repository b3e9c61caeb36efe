/** The sheets that cover "Your matches": a question before deleting, and a board's review. */

import { html } from "lit-html";
import { Dialog } from "../browser/dialog.js";
import { showPageSheet } from "../pieces/page-sheet.js";

/** @import { Button, Command, PageReply, RulesView } from "../types.js" */
/** @import { ResultsController } from "./controller.js" */

/** @param {Pick<Button, "label" | "warning">} button */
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
        <button autofocus @click=${() => dialog.close()}>Cancel</button>
        <button class="danger" @click=${confirm}>${label}</button>
      </div>
    </div>`;
  dialog.show("Are you sure?", body);
  await dialog.closed;
  return isMeant;
}

/**
 * @param {ResultsController<any>} results
 * @param {RulesView} rules
 * @param {Button} button
 */
export function reviewButton(results, rules, button) {
  const open = async () => {
    const replies = await results.press(button);
    if (replies) {
      showReview(results, rules, replies[0]);
    }
  };
  return html`<button class="small" @click=${open}>${button.label}</button>`;
}

/**
 * @param {ResultsController<any>} results
 * @param {RulesView} rules
 * @param {PageReply} reply
 */
function showReview({ app, asker }, rules, { page, retry }) {
  showPageSheet(rules, page, (turn) =>
    app.play([/** @type {Command} */ ({ ...retry, turn, card: asker.card })], asker.connection),
  );
}
