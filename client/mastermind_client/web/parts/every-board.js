/** Every board side by side, for whoever is not racing: the maker, a spectator, or a finisher. */

import { emptyRow, playedRow, secretRow, statusWords } from "../room/board.js";
import { offerOf } from "../room/controls.js";
import { html } from "../vendor/lit-html.js";

/** @import { RoomController } from "../room/controller.js" */
/** @import { Board, Round, View } from "../types.js" */

const ROWS_OF_A_SMALL_BOARD = 6;
const ROWS_IN_A_CROWD = 3;
const MOST_BOARDS_BEFORE_A_CROWD = 4;

/**
 * @param {RoomController} room
 * @param {View} view
 * @param {Round} round
 */
export function everyBoard(room, view, round) {
  return html`
    <section class="board" aria-label="Boards">
      ${secretRow(room, view, round)}
      <div class="small-boards" tabindex="0" role="group" aria-label="Every board">
        ${round.boards.map((each) => smallBoard(room, view, each))}
      </div>
    </section>`;
}

/**
 * @param {RoomController} room
 * @param {View} view
 * @param {Board} board
 */
function smallBoard(room, view, board) {
  const isCrowded = (view.round?.boards.length ?? 0) > MOST_BOARDS_BEFORE_A_CROWD;
  const look = offerOf(view, "show")?.choices.find(({ command }) => command.seat === board.seat);
  return html`
    <div class="small-board" ?data-solved=${board.solved} ?data-clickable=${look}
      @click=${look ? () => room.send(look.command) : undefined}>
      <h2><bdi class="name">${board.name}</bdi> ${statusWords(board.status, room.now)}</h2>
      ${latestRows(view, board, isCrowded ? ROWS_IN_A_CROWD : ROWS_OF_A_SMALL_BOARD)}
    </div>`;
}

/**
 * A board's latest rows, drawn small. Where its pegs are hidden, the key pegs take their place.
 * @param {View} view
 * @param {Board} board
 * @param {number} count
 */
export function latestRows({ rules, round }, board, count) {
  const shown = board.rows.slice(-count);
  const firstTurn = board.rows_left_out + board.rows.length - shown.length + 1;
  const rows = shown.map((row, index) => playedRow(rules, row, firstTurn + index));
  while (rows.length < Math.min(count, rules.guesses)) {
    rows.push(emptyRow(rules, firstTurn + rows.length));
  }
  const hidesPegs = (/** @type {Board} */ { rows }) => rows.some((row) => row.clue && !row.code);
  // A board with no rows yet is drawn like its neighbors.
  const cluesOnly = board.rows.length > 0 ? hidesPegs(board) : round?.boards.some(hidesPegs);
  return html`<ol class="rows small" ?data-clues-only=${cluesOnly}>${rows}</ol>`;
}
