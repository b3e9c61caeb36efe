/** Lists who is in a room, and how each is getting on. */

import { latestClue, statusWords } from "../room/board.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { RoomController } from "../room/controller.js" */
/** @import { Player, View } from "../types.js" */

/**
 * @param {RoomController} room
 * @param {View} view
 */
export function playerList(room, view) {
  const { round, spectators } = view;
  const leftOut = view.top_only ? 0 : (round?.boards_left_out ?? 0);
  return html`
    <ul class="people">
      ${view.players.map((player) => playerLine(room, view, player))}
      ${leftOut > 0 ? html`<li class="muted">and ${leftOut} more</li>` : nothing}
      ${round && spectators > 0 ? html`<li class="muted">${spectators} watching</li>` : nothing}
    </ul>`;
}

/**
 * @param {RoomController} room
 * @param {View} view
 * @param {Player} player
 */
function playerLine(room, { round, rules }, player) {
  const board = round?.boards.find(({ seat }) => seat === player.seat);
  return html`
    <li ?data-me=${player.is_me} ?data-away=${player.away}>
      <bdi class="name">${player.name}</bdi>
      ${statusWords(player.status, room.now)}
      ${board && !round?.shared ? latestClue(rules, board) : nothing}
    </li>`;
}
