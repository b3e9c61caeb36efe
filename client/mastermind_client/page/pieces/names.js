/** Draws names: a team's in its color, and a player's with what only they are allowed. */

import { html, nothing } from "lit-html";
import { filled, words } from "../browser/words.js";

/** @import { BoardView, PlayerView, RoomView } from "../types.js" */

/**
 * @param {{name: string, color?: string}} named A team has a color.
 * @param {string} [style]
 */
export function nameOf({ name, color }, style = "") {
  return html`<bdi class="name" ?data-team=${color}
    .style=${color ? `--team: ${color}; ${style}` : style}>${name}</bdi>`;
}

/**
 * Such as "Bo (no clock)".
 * @param {{name: string, extras: string}} player
 */
export function withExtras({ name, extras }) {
  return extras ? `${name} (${extras})` : name;
}

/**
 * What a board's name leaves out: a team's members, or its one player's extras.
 * @param {RoomView} view
 * @param {BoardView} board
 */
export function whoPlays({ players }, { seat, team }) {
  if (team.length === 0) {
    return players.find((player) => player.seat === seat)?.extras ?? "";
  }
  return listed(players.filter((player) => team.includes(player.seat)));
}

/** @param {PlayerView[]} players */
export function listed(players) {
  return players.map(withExtras).join(", ");
}

/** @param {string} text */
export function smallPrint(text) {
  return text ? html`<small class="small-print"><bdi>${text}</bdi></small>` : nothing;
}

/**
 * The end of a list that is cut short.
 * @param {number} count
 */
export function andMore(count) {
  return words.trn("and {count} more", "and {count} more", count);
}

/**
 * A message with a person's name for its `{name}`.
 * @param {string} message
 * @param {string | undefined} name
 */
export function withName(message, name) {
  return filled(message, { name: html`<bdi translate="no">${name}</bdi>` });
}
