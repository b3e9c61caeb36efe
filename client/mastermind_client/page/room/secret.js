/** Draws the secret over the boards, as this viewer may see it. */

import { html } from "lit-html";
import { EMPTY, peg, pegs, publicSecret, VEILED } from "../pieces/pegs.js";

/** @import { RoomView, RoundView } from "../types.js" */
/** @import { RoomController } from "./controller.js" */

/**
 * The secret. Its maker too sees it veiled until they ask, since others may see their screen.
 * @param {RoomController} room
 * @param {RoomView} view
 * @param {RoundView} round
 */
export function secretRow(room, { rules }, round) {
  const own = ownSecret(room, round);
  let symbols = publicSecret(rules, round);
  if (own && room.secretShown) {
    symbols = own;
  } else if (own) {
    symbols = own.map((symbol) => (symbol === EMPTY ? EMPTY : VEILED));
  }
  const isEditing = round.code.state === "typing" && room.isComposing && room.draft.sent === null;
  /** @type {(symbol: string, place: number) => unknown} */
  const drawPeg = (symbol, place) =>
    peg(rules, symbol, {
      onClick: isEditing ? () => room.edit((draft) => draft.takeBack(place)) : undefined,
    });
  const toggle = html`
    <button class="small" @click=${() => room.toggleSecret()}>
      ${room.secretShown ? "Hide" : "Show"} <span class="unseen">the code</span>
    </button>`;
  return html`
    <div class="secret" role="group" aria-label="The code" data-state=${round.code.state}>
      ${pegs(rules, symbols, drawPeg)}
      ${own ? toggle : html`<bdi class="caption">${round.code.caption}</bdi>`}
    </div>`;
}

/**
 * The secret that this viewer is making or has made, until it is revealed. Otherwise null.
 * @param {RoomController} room
 * @param {RoundView} round
 */
function ownSecret({ draft }, { code }) {
  if (code.state === "typing") {
    return draft.sent ? [...String(draft.sent.code)] : draft.pegs;
  }
  if (code.state === "hidden" && code.pegs) {
    return [...code.pegs];
  }
  return null;
}
