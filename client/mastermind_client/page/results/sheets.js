/** The sheets that cover "Your matches": a question before deleting, and a board's review. */

import { html, nothing } from "lit-html";
import { Dialog } from "../browser/dialog.js";
import { pageLine, returnToGuess } from "../pieces/page-lines.js";
import { sizing } from "../pieces/pegs.js";

/** @import { Button, PageReply, RulesView } from "../types.js" */
/** @import { ResultsController } from "./controller.js" */

/** @param {Button} button */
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
function showReview(results, rules, reply) {
  const { title, lines, details } = reply.page;
  const { app, asker } = results;
  const dialog = new Dialog();
  const tryAgain = async (/** @type {number} */ turn) => {
    dialog.close();
    if (reply.retry && (await app.play({ ...reply.retry, turn, card: asker.card }, asker.connection))) {
      showReview(results, rules, reply);
      returnToGuess(turn);
    }
  };
  /** @param {boolean} withNumbers */
  const draw = (withNumbers) => {
    const toggle = () => {
      draw(!withNumbers);
      document.querySelector("dialog .sheet-body")?.scrollTo({ top: 0 });
    };
    const label = withNumbers ? "Hide the details" : "Show the details";
    const body = html`
      <div class="sheet-body" .style=${sizing(rules)}>
        <div class="page" tabindex="0" role="document">
          ${(withNumbers ? details : lines).map((line) => pageLine(rules, line, tryAgain))}
        </div>
        ${details.length > 0 ? html`<button @click=${toggle}>${label}</button>` : nothing}
      </div>`;
    dialog.show(title, body);
  };
  draw(false);
}
