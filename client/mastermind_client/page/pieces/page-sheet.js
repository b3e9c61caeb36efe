/** Shows a page that the server has written, such as a review, over a screen that has no room. */

import { html, nothing } from "lit-html";
import { Dialog } from "../browser/dialog.js";
import { words } from "../browser/words.js";
import { pageLine, returnToGuess } from "./page-lines.js";
import { sizing } from "./pegs.js";

/** @import { Page, RulesView } from "../types.js" */

/**
 * @param {RulesView} rules
 * @param {Page} page
 * @param {(turn: number) => Promise<boolean>} [retry] Says whether the page may then come back.
 */
export function showPageSheet(rules, page, retry) {
  const { title, lines, details } = page;
  const dialog = new Dialog();
  const tryAgain = async (/** @type {number} */ turn) => {
    dialog.close();
    if (await retry?.(turn)) {
      showPageSheet(rules, page, retry);
      returnToGuess(turn);
    }
  };
  /** @param {boolean} withNumbers */
  const draw = (withNumbers) => {
    const toggle = () => {
      draw(!withNumbers);
      document.querySelector("dialog .sheet-body")?.scrollTo({ top: 0 });
    };
    const label = withNumbers ? words.tr("Hide the details") : words.tr("Show the details");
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
