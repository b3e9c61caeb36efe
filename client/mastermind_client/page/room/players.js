/** Lists who is in a room, and how each is getting on. */

import { html, nothing } from "lit-html";
import { latestClue } from "../pieces/clues.js";
import { statusWords } from "../pieces/progress.js";
import { isShared } from "../pieces/rows.js";

/** @import { PlayerView, RoomView } from "../types.js" */
/** @import { RoomController } from "./controller.js" */

/**
 * @param {RoomController} room
 * @param {RoomView} view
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
 * @param {RoomView} view
 * @param {PlayerView} player
 */
function playerLine(room, { round, rules }, player) {
  const board = round?.boards.find(({ seat }) => seat === player.seat);
  return html`
    <li ?data-me=${player.is_me} ?data-away=${player.away}>
      <bdi class="name">${player.name}</bdi>
      ${statusWords(player.status, room.now)}
      ${board && !isShared(board) ? latestClue(rules, board) : nothing}
    </li>`;
}
