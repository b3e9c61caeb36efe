/** Every board side by side, for whoever is not racing: the maker, a spectator, or a finisher. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { nameOf, smallPrint, whoPlays } from "../pieces/names.js";
import { boardStatus, closenessBar, roundClock } from "../pieces/progress.js";
import { isDuel, latestRows, MOST_PEGS_BESIDE_WORDS } from "../pieces/rows.js";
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
  const { boards, reveal } = round;
  const count = boards.length > MOST_BOARDS_BEFORE_A_CROWD ? ROWS_IN_A_CROWD : ROWS_OF_A_SMALL_BOARD;
  // The winner's board comes first, and is whole. So are both boards of a duel.
  const drawn = boards
    .filter(({ seat }) => seat !== reveal?.seat)
    .map((board) => smallBoard(room, view, board, Math.max(count, board.code ? board.rows.length : 0)));
  const winner = boards.find(({ seat }) => seat === reveal?.seat);
  if (winner && reveal) {
    const whole = { ...winner, rows: reveal.rows, rows_left_out: 0 };
    drawn.unshift(smallBoard(room, view, whole, reveal.rows.length));
  }
  return html`
    ${roundClock(room, round)}
    <section class="board" data-measured aria-label=${words.tr("Boards")}>
      ${isDuel(round) ? nothing : secretRow(room, view, round.code)}
      <div class="small-boards" tabindex="0" role="group" aria-label=${words.tr("Every board")}
        ?data-pair=${isDuel(round) && view.rules.pegs <= MOST_PEGS_BESIDE_WORDS}>${drawn}</div>
    </section>`;
}

/**
 * @param {RoomController} room
 * @param {RoomView} view
 * @param {BoardView} board
 * @param {number} rows How many of its latest rows to draw.
 */
export function smallBoard(room, view, board, rows) {
  const look = lookAt(view, board);
  // A stray tap must not open a racer's pegs on a leader's screen, which may be projected.
  return html`
    <div class="small-board" ?data-solved=${board.solved} ?data-clickable=${look}
      @click=${look ? () => room.send({ ...look.command, passing: true }) : undefined}>
      <h2>${nameOf(board)} ${boardStatus(room, board)}</h2>
      ${smallPrint(whoPlays(view, board))}
      ${closenessBar(board)}
      ${board.code ? secretRow(room, view, board.code, words.tr("The code for {name}", { name: board.name })) : nothing}
      ${latestRows(view, board, rows)}
    </div>`;
}
