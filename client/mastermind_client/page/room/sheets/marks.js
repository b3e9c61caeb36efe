/** The sheets in which a player holds pegs, and crosses colors off. */

import { html, nothing } from "lit-html";
import { peg, symbolName } from "../../pieces/pegs.js";
import { lastGuess } from "../featured-board.js";

/** @import { RoomController } from "../controller.js" */

/** @param {RoomController} room */
export function showHolding(room) {
  const draw = () => {
    const { view } = room;
    if (view === null) {
      return nothing;
    }
    const buttons = [...(lastGuess(view)?.code ?? "")].map(
      (symbol, place) => html`
      <button class="swatch" aria-label="Place ${place + 1}, ${symbolName(view.rules, symbol)}"
        aria-pressed=${room.draft.held.includes(place)}
        @click=${() => room.edit((draft) => draft.toggleHeld(place, symbol))}>
        ${peg(view.rules, symbol, { held: room.draft.held.includes(place) })}
      </button>`,
    );
    return marking(room, "Choose the pegs of the last guess that stay for the next.", buttons);
  };
  room.show({ title: "Hold pegs", draw });
}

/** @param {RoomController} room */
export function showCrossing(room) {
  const draw = () => {
    const rules = room.view?.rules;
    const buttons = rules?.symbols.map(
      ({ symbol, name }) => html`
      <button class="swatch" aria-label=${name || symbol}
        aria-pressed=${room.draft.crossed.includes(symbol)}
        ?data-crossed=${room.draft.crossed.includes(symbol)}
        @click=${() => room.edit((draft) => draft.toggleCrossed(symbol))}>
        ${peg(rules, symbol)}
      </button>`,
    );
    return marking(room, "This is a note to yourself. You can still play them.", buttons);
  };
  room.show({ title: "Cross off", draw });
}

/**
 * @param {RoomController} room
 * @param {string} instruction
 * @param {unknown} buttons
 */
function marking(room, instruction, buttons) {
  return html`
    <p class="muted">${instruction}</p>
    <div class="marks">${buttons}</div>
    <button class="primary" @click=${() => room.show(null)}>Done</button>`;
}
