/** Draws the secret over the boards, as this viewer may see it. */

import { html } from "lit-html";
import { words } from "../browser/words.js";
import { EMPTY, peg, pegs, publicSecret, VEILED } from "../pieces/pegs.js";

/** @import { CodeView, RoomView } from "../types.js" */
/** @import { RoomController } from "./controller.js" */

/**
 * The secret. Its maker too sees it veiled until they ask, since others may see their screen.
 * @param {RoomController} room
 * @param {RoomView} view
 * @param {CodeView} code
 */
export function secretRow(room, { rules }, code, label = words.tr("The code")) {
  const own = ownSecret(room, code);
  let symbols = publicSecret(rules, code);
  if (own && room.secretShown) {
    symbols = own;
  } else if (own) {
    symbols = own.map((symbol) => (symbol === EMPTY ? EMPTY : VEILED));
  }
  const isEditing = code.state === "typing" && room.isComposing && room.draft.sent === null;
  /** @type {(symbol: string, place: number) => unknown} */
  const drawPeg = (symbol, place) =>
    peg(rules, symbol, {
      onClick: isEditing ? () => room.edit((draft) => draft.takeBack(place)) : undefined,
    });
  const onToggle = (/** @type {Event} */ event) => {
    event.stopPropagation(); // A tap elsewhere on a small board opens it.
    room.toggleSecret();
  };
  const toggle = html`
    <button class="small" @click=${onToggle}
            aria-label=${room.secretShown ? words.tr("Hide the code") : words.tr("Show the code")}>
      ${room.secretShown ? words.trc("a button", "Hide") : words.trc("a button", "Show")}
    </button>`;
  return html`
    <div class="secret" role="group" aria-label=${label} data-state=${code.state}>
      ${pegs(rules, symbols, drawPeg)}
      ${own ? toggle : html`<bdi class="caption">${code.caption}</bdi>`}
    </div>`;
}

/**
 * The secret that this viewer is making or has made, until it is revealed. Otherwise null.
 * @param {RoomController} room
 * @param {CodeView} code
 */
function ownSecret({ draft }, code) {
  if (code.state === "typing") {
    return draft.sent ? [...String(draft.sent.code)] : draft.pegs;
  }
  if (code.state === "hidden" && code.pegs) {
    return [...code.pegs];
  }
  return null;
}
