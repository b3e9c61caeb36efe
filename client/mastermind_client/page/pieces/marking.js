/** Draws the choice of pegs to hold, and of colors to cross off. */

import { html } from "lit-html";
import { words } from "../browser/words.js";
import { peg, symbolName } from "./pegs.js";

/** @import { RulesView } from "../types.js" */
/** @import { Composer } from "./composing.js" */

/**
 * @param {Composer} composer
 * @param {RulesView} rules
 * @param {string} code The last guess.
 * @param {() => void} close
 */
export function holding(composer, rules, code, close) {
  const { held } = composer.draft;
  const buttons = [...code].map(
    (symbol, place) => html`
      <button class="swatch" aria-label="${words.tr("Place {number}", { number: place + 1 })}, ${symbolName(rules, symbol)}"
        aria-pressed=${held.includes(place)}
        @click=${() => composer.edit((draft) => draft.toggleHeld(place, symbol))}>
        ${peg(rules, symbol, { held: held.includes(place) })}
      </button>`,
  );
  return marking(words.tr("Choose the pegs of the last guess that stay for the next."), buttons, close);
}

/**
 * @param {Composer} composer
 * @param {RulesView} rules
 * @param {() => void} close
 */
export function crossing(composer, rules, close) {
  const { crossed } = composer.draft;
  const buttons = rules.symbols.map(
    ({ symbol, name }) => html`
      <button class="swatch" aria-label=${name || symbol}
        aria-pressed=${crossed.includes(symbol)} ?data-crossed=${crossed.includes(symbol)}
        @click=${() => composer.edit((draft) => draft.toggleCrossed(symbol))}>
        ${peg(rules, symbol)}
      </button>`,
  );
  return marking(words.tr("This is a note to yourself. You can still play them."), buttons, close);
}

/**
 * @param {string} instruction
 * @param {unknown} buttons
 * @param {() => void} close
 */
function marking(instruction, buttons, close) {
  return html`
    <p class="muted">${instruction}</p>
    <div class="marks">${buttons}</div>
    <button class="primary" @click=${close}>${words.trc("a button", "Done")}</button>`;
}
