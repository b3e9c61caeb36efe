/** The big screen's racers: a few with their rows, a crowd as lanes, and how each one ended. */

import { html, nothing } from "lit-html";
import { latestClue } from "../pieces/clues.js";
import { boardStatus, closenessBar } from "../pieces/progress.js";
import { latestRows, rowCount } from "../pieces/rows.js";
import { boardTile, nameStyle, scoreTile, tileGrid } from "./fit.js";

/** @import { RoomController } from "../room/controller.js" */
/** @import { BoardView, RoomView, RoundView, RulesView } from "../types.js" */

/** About how much of the window's width and height the grid of boards gets. */
const WHOLE_STAGE = { width: 0.76, height: 0.74 };
const BESIDE_THE_WINNER = { width: 0.47, height: 0.7 };
/** With more boards than this, a score is a bare number. */
const MOST_SCORES_IN_WORDS = 12;

/**
 * @param {RoomController} room
 * @param {RoomView} view
 * @param {RoundView} round
 */
export function boards(room, view, round) {
  const { rules } = view;
  const tile = boardTile(rules, round.boards);
  const tiles = round.boards.map(
    (board) => html`
    <li class="tile" ?data-away=${board.away}>
      ${tile.rows > 0 ? smallBoard(room, view, board, tile.rows) : lane(rules, board)}
    </li>`,
  );
  return html`
    <div class="field-of-play">
      ${tileGrid(tiles, tile, WHOLE_STAGE)}
      ${tile.rows > 0 ? nothing : html`<p class="shortened">Only the latest clues are shown</p>`}
      ${tally(round)}
    </div>`;
}

/**
 * How each board ended, with the quickest first.
 * @param {RoundView} round
 */
export function scores(round) {
  const ranked = [...round.boards].sort(
    (one, other) => Number(other.solved) - Number(one.solved) || rowCount(one) - rowCount(other),
  );
  const texts = ranked.map((board) => {
    if (ranked.length <= MOST_SCORES_IN_WORDS) {
      return board.status.text;
    }
    return board.solved ? String(rowCount(board)) : "–";
  });
  const tiles = ranked.map(
    (board, index) => html`
    <li class="tile">
      <div class="lane" ?data-unsolved=${!board.solved}
        ?data-won=${board.solved && rowCount(board) === rowCount(ranked[0])}>
        <div>
          <bdi class="name" .style=${nameStyle(board.name)}>${board.name}</bdi>
          <span class="status" aria-hidden="true">${texts[index]}</span>
          <span class="unseen">${board.status.text}</span>
        </div>
      </div>
    </li>`,
  );
  const grid = tileGrid(tiles, scoreTile(ranked, texts), BESIDE_THE_WINNER);
  return html`<div class="field-of-play">${grid}${tally(round)}</div>`;
}

/**
 * Stands in for the boards that a led room does not show.
 * @param {RoundView} round
 */
function tally({ tally: text }) {
  return text ? html`<p class="tally">${text}</p>` : nothing;
}

/**
 * @param {RoomController} room
 * @param {RoomView} view
 * @param {BoardView} board
 * @param {number} rows
 */
function smallBoard(room, view, board, rows) {
  return html`
    <div class="small-board" ?data-solved=${board.solved}>
      <h2>
        <bdi class="name" .style=${nameStyle(board.name)}>${board.name}</bdi>
        ${boardStatus(room, board)}
      </h2>
      ${closenessBar(board)}
      ${latestRows(view, board, rows)}
    </div>`;
}

/**
 * A board in brief: its name, how many rows it has, its bar and its latest clue.
 * @param {RulesView} rules
 * @param {BoardView} board
 */
function lane(rules, board) {
  return html`
    <div class="lane" ?data-solved=${board.solved} ?data-won=${board.solved}
      ?data-unsolved=${board.finished && !board.solved}>
      <div>
        <bdi class="name" .style=${nameStyle(board.name)}>${board.name}</bdi>
        <span aria-hidden="true">${rowCount(board)}</span>
        <span class="unseen">${board.status.text}</span>
      </div>
      <div>${closenessBar(board)}${latestClue(rules, board)}</div>
    </div>`;
}
