/** Lists who is in a room, and how each is getting on. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { latestClue } from "../pieces/clues.js";
import { andMore, nameOf, smallPrint } from "../pieces/names.js";
import { statusWords } from "../pieces/progress.js";
import { isShared } from "../pieces/rows.js";

/** @import { PlayerView, RoomView, TeamView } from "../types.js" */
/** @import { RoomController } from "./controller.js" */

/**
 * @param {RoomController} room
 * @param {RoomView} view
 */
export function playerList(room, view) {
  const { round, spectators } = view;
  const watching = words.trn("{count} watching", "{count} watching", spectators);
  const leftOut = view.top_only ? 0 : (round?.boards_left_out ?? 0);
  return html`
    <ul class="people">
      ${view.teams.map((team) => teamLines(room, view, team))}
      ${playerLines(room, view, "")}
      ${leftOut > 0 ? html`<li class="muted">${andMore(leftOut)}</li>` : nothing}
      ${round && spectators > 0 ? html`<li class="muted">${watching}</li>` : nothing}
    </ul>`;
}

/**
 * A team's name, how its board is getting on, and its members.
 * @param {RoomController} room
 * @param {RoomView} view
 * @param {TeamView} team
 */
function teamLines(room, view, team) {
  const { round, rules } = view;
  const board = round?.over ? null : round?.boards.find(({ color }) => color === team.color);
  const progress = board && html`<span class="status">${board.progress}</span>${latestClue(rules, board)}`;
  return html`
    <li class="team">
      <h3>${nameOf(team)} ${team.is_mine ? words.tr("Your team") : nothing} ${progress}</h3>
      <ul aria-label=${team.name}>${playerLines(room, view, team.color)}</ul>
    </li>`;
}

/**
 * @param {RoomController} room
 * @param {RoomView} view
 * @param {string} color That of their team, or "" for those who are in none.
 */
function playerLines(room, view, color) {
  const players = view.players.filter((player) => player.color === color);
  return players.map((player) => playerLine(room, view, player));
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
      <div class="player"><bdi class="name">${player.name}</bdi>${smallPrint(player.extras)}</div>
      ${statusWords(player.status, room.now)}
      ${board && !isShared(board) ? latestClue(rules, board) : nothing}
    </li>`;
}
