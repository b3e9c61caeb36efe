/** Every board side by side, for whoever is not racing: the maker, a spectator, or a finisher. */

import {
  emptyRow,
  hidesPegs,
  minutes,
  playedRow,
  rowCount,
  secretRow,
  statusWords,
} from "../room/board.js";
import { lookAt } from "../room/controls.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { RoomController } from "../room/controller.js" */
/** @import { Board, Round, Rules, View } from "../types.js" */

const URGENT_SECONDS = 10;
const ROWS_OF_A_SMALL_BOARD = 6;
const ROWS_IN_A_CROWD = 3;
const MOST_BOARDS_BEFORE_A_CROWD = 4;

/**
 * @param {RoomController} room
 * @param {View} view
 * @param {Round} round
 */
export function everyBoard(room, view, round) {
  const winners = round.boards.filter(({ seat }) => seat === round.reveal?.seat);
  const others = round.boards.filter((board) => !winners.includes(board));
  return html`
    ${roundClock(room, round)}
    <section class="board" aria-label="Boards">
      ${secretRow(room, view, round)}
      <div class="small-boards" tabindex="0" role="group" aria-label="Every board">
        ${[...winners, ...others].map((board) => smallBoard(room, view, round, board))}
      </div>
    </section>`;
}

/**
 * The winner's board is whole, and the others have their latest rows.
 * @param {RoomController} room
 * @param {View} view
 * @param {Round} round
 * @param {Board} board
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

/**
 * With no link there is no clock, since nobody can tell whether the real one runs.
 * @param {RoomController} room
 * @param {Round} round
 */
export function roundClock({ connection, now }, { clock }) {
  if (clock === null || connection.failures > 0) {
    return nothing;
  }
  const { label, deadline, since, stopped_at: stoppedAt } = clock;
  let seconds = stoppedAt ?? 0;
  if (deadline !== null) {
    seconds = deadline - now;
  } else if (since !== null) {
    seconds = Math.floor(now - since);
  }
  return html`
    <div class="round-clock" role="timer" ?data-urgent=${deadline !== null && seconds <= URGENT_SECONDS}>
      <bdi>${label}</bdi> <strong>${minutes(seconds)}</strong>
    </div>`;
}

/**
 * How a board is getting on. Like the round's clock, its time goes with the link.
 * @param {RoomController} room
 * @param {Board} board
 */
export function boardStatus({ connection, now }, { status }) {
  return statusWords(connection.failures > 0 ? { ...status, deadline: null } : status, now);
}

/**
 * How close a racer is to the code.
 * @param {Board} board
 */
export function closenessBar({ name, closeness }) {
  if (closeness === null) {
    return nothing;
  }
  const { share, text, brief } = closeness;
  return html`
    <div class="closeness" role="meter" aria-label="How close ${name} is" aria-valuetext=${text}
      aria-valuenow=${Math.round(share * 100)}>
      <span class="track"><span class="fill" .style=${`--share: ${share}`}></span></span>
      <span class="left">${brief}</span>
    </div>`;
}

/**
 * A board's latest rows, drawn small. Where its pegs are hidden, the key pegs take their place.
 * If it has more rows, it says so.
 * @param {View} view
 * @param {Board} board
 * @param {number} count
 */
export function latestRows({ rules, round }, board, count) {
  const shown = board.rows.slice(-count);
  const firstTurn = rowCount(board) - shown.length + 1;
  const rows = shown.map((row, index) => playedRow(rules, row, firstTurn + index));
  // A board with no rows yet is drawn like its neighbors.
  const cluesOnly = board.rows.length > 0 ? hidesPegs(board) : round?.boards.some(hidesPegs);
  while (!board.finished && rows.length < Math.min(count, rules.guesses)) {
    rows.push(emptyRow(cluesOnly ? withCounts(rules) : rules, firstTurn + rows.length));
  }
  const leftOut = firstTurn - 1;
  const shortened = `${leftOut} earlier ${leftOut === 1 ? "row" : "rows"} not shown`;
  const isWholeBoard = board.finished || rows.length >= rules.guesses;
  const limit = html`<p class="shortened">${rows.length} of ${rules.guesses} rows shown</p>`;
  return html`
    ${leftOut > 0 ? html`<p class="shortened">${shortened}</p>` : nothing}
    <ol class="rows small" ?data-clues-only=${cluesOnly}>${rows}</ol>
    ${leftOut > 0 || isWholeBoard ? nothing : limit}`;
}

/**
 * The rules as they look where pegs are hidden. Marks by place are hidden with them.
 * @param {Rules} rules
 */
export function withCounts(rules) {
  return { ...rules, by_place: false };
}
