/** The front page's ways to a card and its results. A guest with no card sees only one quiet line. */

import { html, nothing } from "lit-html";
import { cardReminder } from "../card/reminder.js";

/** @import { HomeController } from "./controller.js" */

/** @param {HomeController} home */
export function cardButtons(home) {
  if (home.card === undefined) {
    return nothing;
  }
  return html`
    <a class="button" href="/my/matches">Your matches</a>
    <button @click=${() => home.showCard("mine")}>My card</button>`;
}

/** @param {HomeController} home */
export function reminderToSave(home) {
  if (home.card === undefined || !home.hasResults) {
    return nothing;
  }
  return cardReminder(home.card, () => home.showCard("mine"));
}

/** @param {HomeController} home */
export function wayBackByCard(home) {
  return html`
    <footer>
      <span class="muted">Played before, on another device or address?</span>
      <button class="small" @click=${() => home.showCard("type")}>I have a card</button>
    </footer>`;
}
