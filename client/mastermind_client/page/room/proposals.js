/** The rows that waiting teammates suggest for a shared board. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { pegs } from "../pieces/pegs.js";

/** @import { Command, RoomView, RoundView } from "../types.js" */
/** @import { RoomController } from "./controller.js" */

/**
 * The latest comes first. Whoever is on turn has a button to play each.
 * @param {RoomController} room
 * @param {RoomView} view
 * @param {RoundView} round
 */
export function proposals(room, { rules }, round) {
  const lines = [...round.proposals].reverse().map(
    ({ name, code, command }) => html`
    <li>
      <bdi class="name">${name}</bdi>
      ${pegs(rules, [...code])}
      ${command ? takeButton(room, name, command) : nothing}
    </li>`,
  );
  return html`
    <section class="proposals" tabindex="0" aria-labelledby="proposals-title">
      <h2 id="proposals-title">${words.trc("a heading: rows", "Proposed")}</h2>
      <ul aria-live="polite">${lines}</ul>
    </section>`;
}

/**
 * @param {RoomController} room
 * @param {string} name
 * @param {Command} command
 */
function takeButton(room, name, command) {
  return html`
    <button class="small" data-action="take" data-subject=${command.code}
      aria-label=${words.tr("Take {name}'s row", { name })}
      @click=${() => room.send(command)}>${words.trc("a button: play a proposed row", "Take")}</button>`;
}
