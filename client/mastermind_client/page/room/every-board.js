/** Every board side by side, for whoever is not racing: the maker, a spectator, or a finisher. */

import { html } from "lit-html";
import { boardStatus, closenessBar, roundClock } from "../pieces/progress.js";
import { latestRows } from "../pieces/rows.js";
import { lookAt } from "./offers.js";
import { secretRow } from "./secret.js";

/** @import { BoardView, RoomView, RoundView } from "../types.js" */
/** @import { RoomController } from "./controller.js" */

const ROWS_OF_A_SMALL_BOARD = 6;
const ROWS_IN_A_CROWD = 3;
const MOST_BOARDS_BEFORE_A_CROWD = 4;

/**
 * @param {RoomController} room
 * @param {RoomView} view
 * @param {RoundView} round
 */
export function everyBoard(room, view, round) {
  const winners = round.boards.filter(({ seat }) => seat === round.reveal?.seat);
  const others = round.boards.filter((board) => !winners.includes(board));
  return html`
    ${roundClock(room, round)}
    <section class="board" data-measured aria-label="Boards">
      ${secretRow(room, view, round)}
      <div class="small-boards" tabindex="0" role="group" aria-label="Every board">
        ${[...winners, ...others].map((board) => smallBoard(room, view, round, board))}
      </div>
    </section>`;
}

/**
 * The winner's board is whole, and the others have their latest rows.
 * @param {RoomController} room
 * @param {RoomView} view
 * @param {RoundView} round
 * @param {BoardView} board
 */
function smallBoard(room, view, { boards, reveal }, board) {
  const count = boards.length > MOST_BOARDS_BEFORE_A_CROWD ? ROWS_IN_A_CROWD : ROWS_OF_A_SMALL_BOARD;
  let rows = latestRows(view, board, count);
  if (reveal?.seat === board.seat) {
    rows = latestRows(view, { ...board, rows: reveal.rows, rows_left_out: 0 }, reveal.rows.length);
  }
  const look = lookAt(view, board);
  // A stray tap must not open a racer's pegs on a leader's screen, which may be projected.
  return html`
    <div class="small-board" ?data-solved=${board.solved} ?data-clickable=${look}
      @click=${look ? () => room.send({ ...look.command, passing: true }) : undefined}>
      <h2><bdi class="name">${board.name}</bdi> ${boardStatus(room, board)}</h2>
      ${closenessBar(board)}
      ${rows}
    </div>`;
}
