/** The sheets in which a player holds pegs, and crosses colors off. */

import { html } from "lit-html";
import { peg, symbolName } from "../../pieces/pegs.js";
import { lastGuess } from "../featured-board.js";

/** @import { Composer } from "../../pieces/composing.js" */
/** @import { RulesView } from "../../types.js" */
/** @import { RoomController } from "../controller.js" */

/** @param {RoomController} room */
export function showHolding(room) {
  const draw = () =>
    room.view && holding(room, room.view.rules, lastGuess(room.view)?.code ?? "", () => room.show(null));
  room.show({ title: "Hold pegs", draw });
}

/** @param {RoomController} room */
export function showCrossing(room) {
  const draw = () => room.view && crossing(room, room.view.rules, () => room.show(null));
  room.show({ title: "Cross off", draw });
}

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
      <button class="swatch" aria-label="Place ${place + 1}, ${symbolName(rules, symbol)}"
        aria-pressed=${held.includes(place)}
        @click=${() => composer.edit((draft) => draft.toggleHeld(place, symbol))}>
        ${peg(rules, symbol, { held: held.includes(place) })}
      </button>`,
  );
  return marking("Choose the pegs of the last guess that stay for the next.", buttons, close);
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
  return marking("This is a note to yourself. You can still play them.", buttons, close);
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
    <button class="primary" @click=${close}>Done</button>`;
}
