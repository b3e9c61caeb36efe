/** Making a row of pegs: the row, the palette, and the buttons under it. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { peg, pegs, symbolName } from "./pegs.js";
import { emptyTray } from "./rows.js";

/** @import { Notice } from "../link/connection.js" */
/** @import { Draft } from "./draft.js" */
/** @import { RulesView } from "../types.js" */

/**
 * @typedef {object} Composer What holds the row: a room, or an activity.
 * @property {Draft} draft
 * @property {boolean} isComposing Whether pegs are asked for.
 * @property {(change: (draft: Draft) => void) => void} edit
 * @property {(notice: Notice) => void} notify
 */

const MOST_SYMBOLS_IN_A_LINE = 7;

/**
 * @param {Composer} composer
 * @param {RulesView} rules
 * @param {number} turn
 * @param {string} label
 */
export function currentRow(composer, rules, turn, label) {
  /** @type {(symbol: string, place: number) => unknown} */
  const drawPeg = (symbol, place) =>
    peg(rules, symbol, {
      held: composer.draft.held.includes(place),
      onClick: () => composer.edit((draft) => draft.takeBack(place)),
    });
  return html`
    <li class="row current" aria-current="step">
      <span class="turn">${turn}</span>
      ${pegs(rules, composer.draft.pegs, drawPeg)}
      ${emptyTray(rules)}
      <span class="words">${label.replace(/\s*:$/, "")}</span>
    </li>`;
}

/**
 * @param {Composer} composer
 * @param {RulesView} rules
 */
export function palette(composer, rules) {
  const count = rules.symbols.length;
  const columns = count > MOST_SYMBOLS_IN_A_LINE ? Math.ceil(count / 2) : count;
  const buttons = rules.symbols.map(({ symbol }) => {
    const crossed = composer.draft.crossed.includes(symbol);
    const crossOff = (/** @type {Event} */ event) => {
      event.preventDefault();
      composer.edit((draft) => draft.toggleCrossed(symbol));
    };
    return html`
      <button class="swatch" aria-label=${symbolName(rules, symbol)} ?data-crossed=${crossed}
        title=${crossed ? words.trc("of a color", "crossed off") : nothing} data-harmless @contextmenu=${crossOff}
        @click=${() => composer.edit((draft) => draft.place(symbol))}>${peg(rules, symbol)}</button>`;
  });
  return html`
    <div class="palette" role="group" aria-label=${words.tr("Pegs")} .style=${`--columns: ${columns}`}>
      ${buttons}
    </div>`;
}

/**
 * @param {Composer & {answer: () => void}} composer
 * @param {{kind: string, button: string}} question
 */
export function rowButtons(composer, question) {
  const isReady = composer.draft.isFull && composer.draft.sent === null;
  return html`
    <div class="answer">
      <button data-harmless @click=${() => composer.edit((draft) => draft.takeBackLast())}>
        ${words.trc("a button: take back a peg", "Delete")}
      </button>
      <button class="primary" data-action=${question.kind} data-enter ?data-unready=${!isReady}
        ?data-harmless=${composer.draft.isUntouched && !isReady}
        @click=${() => composer.answer()}>${question.button}</button>
    </div>`;
}
