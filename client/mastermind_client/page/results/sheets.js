/** The sheet with the review of a kept board, and the button that opens it. */

import { html } from "lit-html";
import { showPageSheet } from "../pieces/page-sheet.js";

/** @import { Button, Command, PageReply, RulesView } from "../types.js" */
/** @import { ResultsController } from "./controller.js" */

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
