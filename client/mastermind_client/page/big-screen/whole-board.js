/** One board with every row: a team's, a lone breaker's, the winner's, or one that is presented. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { factGrid } from "../pieces/fact-grid.js";
import { listed, nameOf } from "../pieces/names.js";
import { sizing } from "../pieces/pegs.js";
import { boardStatus, closenessBar } from "../pieces/progress.js";
import { emptyRow, isShared, playedRow } from "../pieces/rows.js";
import { presentedRows, presentedSecret, remarksOn } from "../room/presentation.js";
import { gridStyle, rowTile } from "./fit.js";
import { place } from "./shrink.js";

/** @import { RoomController } from "../room/controller.js" */
/** @import { Presentation, Reveal, RoomView, RoundView, RulesView } from "../types.js" */
/** @import { Size } from "./fit.js" */

/** About how much of the window's width and height the rows get. */
const LONE_SHARE = { width: 0.62, height: 0.6 };
const WINNERS_SHARE = { width: 0.32, height: 0.6 };
const PRESENTED_SHARE = { width: 0.4, height: 0.75 };
const MOST_ROWS_IN_ONE_COLUMN = 10;
const MOST_PEGS_OF_A_SMALL_BOARD = 5;

/**
 * The only board of a round. Its players may have no other screen to read their clues from.
 * @param {RoomController} room
 * @param {RoomView} view
 * @param {RoundView} round
 */
export function loneBoard(room, { rules, players }, { boards: [board], featured_title: title }) {
  const seats = isShared(board) ? board.team : [board.seat];
  const extras = listed(players.filter((player) => player.extras && seats.includes(player.seat)));
  const rows = board.rows.map((row, index) => playedRow(rules, row, index + 1));
  // Empty rows come ten at a time, so that the board seldom changes its size.
  const tens = Math.floor(rows.length / MOST_ROWS_IN_ONE_COLUMN) + 1;
  while (!board.finished && rows.length < Math.min(tens * MOST_ROWS_IN_ONE_COLUMN, rules.guesses)) {
    rows.push(emptyRow(rules, rows.length + 1));
  }
  const content = html`
    <li class="whole-board">
      <h2><bdi class=${isShared(board) ? "" : "name"}>${title}</bdi> ${boardStatus(room, board)}</h2>
      ${extras ? html`<p class="muted">${extras}</p>` : nothing}
      ${closenessBar(board)}
      ${inColumns(rules, rows, LONE_SHARE)}
      ${rules.guesses > rows.length && !board.finished ? limit(rules) : nothing}
    </li>`;
  return place("lone", html`<ul aria-label=${words.tr("Boards")}>${content}</ul>`);
}

/**
 * @param {RoomView} view
 * @param {Reveal} reveal
 * @param {{isAlone: boolean}} stage Whether it has the stage to itself.
 */
export function winnersBoard({ rules, round }, { title, rows, seat }, { isAlone }) {
  const color = round?.boards.find((board) => board.seat === seat)?.color;
  const lines = rows.map((row, index) => playedRow(rules, row, index + 1));
  const content = html`
    <section class="whole-board">
      <h2>${color ? nameOf({ name: title, color }) : html`<bdi>${title}</bdi>`}</h2>
      ${inColumns(rules, lines, isAlone ? LONE_SHARE : WINNERS_SHARE)}
    </section>`;
  const isLarge = rows.length > MOST_ROWS_IN_ONE_COLUMN || rules.pegs > MOST_PEGS_OF_A_SMALL_BOARD;
  return place(isLarge ? "reveal large" : "reveal", content);
}

/** @param {Presentation} presentation */
export function presentedBoard(presentation) {
  const { title, progress, rules, facts } = presentation;
  const board = html`
    <div class="whole-board" .style=${sizing(rules)}>
      ${presentedSecret(presentation)}
      ${inColumns(rules, presentedRows(presentation), PRESENTED_SHARE)}
    </div>`;
  const commentary = html`
    <div class="commentary">
      ${remarksOn(presentation)}
      ${facts ? factGrid(rules, facts) : nothing}
    </div>`;
  return html`
    <h1><bdi>${title}</bdi> <span class="muted">${progress}</span></h1>
    ${place("presented", board)}
    ${place("discussion", commentary)}`;
}

/**
 * @param {RulesView} rules
 * @param {unknown[]} rows
 * @param {Size} share
 */
function inColumns(rules, rows, share) {
  const isLong = rows.length > MOST_ROWS_IN_ONE_COLUMN;
  const style = isLong ? gridStyle(rows.length, rowTile(rules), share) : `--rows: ${rows.length}`;
  return html`<ol class="rows" aria-label=${words.tr("Guesses")} .style=${style}>${rows}</ol>`;
}

/** @param {RulesView} rules */
function limit({ guesses }) {
  const text = words.trn("The board has {count} row", "The board has {count} rows", guesses);
  return html`<p class="shortened">${text}</p>`;
}
