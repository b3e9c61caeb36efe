/** The big screen's racers: a few with their rows, a crowd as lanes, and how each one ended. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { latestClue } from "../pieces/clues.js";
import { listed, nameOf, smallPrint, whoPlays, withExtras } from "../pieces/names.js";
import { pegs, publicSecret } from "../pieces/pegs.js";
import { boardStatus, closenessBar } from "../pieces/progress.js";
import { isShared, latestRows, rowCount } from "../pieces/rows.js";
import { boardTile, nameStyle, scoreTile, tileGrid, withSmallPrint } from "./fit.js";

/** @import { RoomController } from "../room/controller.js" */
/** @import { BoardView, CodeView, RoomView, RoundView, RulesView } from "../types.js" */
/** @import { Size } from "./fit.js" */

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
  const named = round.boards.map((board) => withOwnExtras(view, board));
  const tile = boardTile(rules, named);
  const { size, members } = withMembers(view, named, tile);
  const tiles = named.map(
    (board, index) => html`
    <li class="tile" ?data-away=${board.away}>
      ${tile.rows > 0 ? smallBoard(room, view, board, tile.rows, members[index]) : lane(rules, board)}
    </li>`,
  );
  return html`
    <div class="field-of-play">
      ${tileGrid(tiles, size, view.podium ? BESIDE_THE_WINNER : WHOLE_STAGE)}
      ${tile.rows > 0 ? nothing : html`<p class="shortened">${words.tr("Only the latest clues are shown")}</p>`}
      ${tally(round)}
    </div>`;
}

/**
 * One player's board has their extras in its name.
 * @param {RoomView} view
 * @param {BoardView} board
 */
function withOwnExtras(view, board) {
  const extras = isShared(board) ? "" : whoPlays(view, board);
  return { ...board, name: withExtras({ name: board.name, extras }) };
}

/**
 * The names on each team's tile, and its size with them. Of large teams, only those with extras.
 * @param {RoomView} view
 * @param {BoardView[]} boards
 * @param {Size} tile
 */
function withMembers({ players }, boards, tile) {
  for (const people of [players, players.filter(({ extras }) => extras)]) {
    const members = boards.map(({ team }) => listed(people.filter(({ seat }) => team.includes(seat))));
    const size = withSmallPrint(tile, members);
    if (size) {
      return { size, members };
    }
  }
  return { size: tile, members: [] };
}

/**
 * A code as anyone may see it.
 * @param {RulesView} rules
 * @param {CodeView} code
 */
export function publicCode(rules, code) {
  return html`
    <div class="secret" data-state=${code.state}>
      ${pegs(rules, publicSecret(rules, code))}
      <bdi class="caption">${code.caption}</bdi>
    </div>`;
}

/**
 * How each board ended, with the quickest first.
 * @param {RoomView} view
 * @param {RoundView} round
 */
export function scores(view, round) {
  const ranked = round.boards.map((board) => withOwnExtras(view, board));
  ranked.sort(
    (one, other) => Number(other.solved) - Number(one.solved) || rowCount(one) - rowCount(other),
  );
  const texts = ranked.map((board) => {
    if (ranked.length <= MOST_SCORES_IN_WORDS) {
      return board.status.text;
    }
    return board.solved ? String(rowCount(board)) : "–";
  });
  const { size, members } = withMembers(view, ranked, scoreTile(ranked, texts));
  const tiles = ranked.map(
    (board, index) => html`
    <li class="tile">
      <div class="lane" ?data-unsolved=${!board.solved}
        ?data-won=${board.solved && rowCount(board) === rowCount(ranked[0])}>
        <div>
          ${nameOf(board, nameStyle(board.name))}
          <span class="status" aria-hidden="true">${texts[index]}</span>
          <span class="unseen">${board.status.text}</span>
        </div>
        ${smallPrint(members[index])}
      </div>
    </li>`,
  );
  const grid = tileGrid(tiles, size, BESIDE_THE_WINNER);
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
 * @param {string} members
 */
function smallBoard(room, view, board, rows, members) {
  return html`
    <div class="small-board" ?data-solved=${board.solved}>
      <h2>
        ${nameOf(board, nameStyle(board.name))}
        ${boardStatus(room, board)}
      </h2>
      ${closenessBar(board)}
      ${board.code ? publicCode(view.rules, board.code) : nothing}
      ${latestRows(view, board, rows)}
      ${smallPrint(members)}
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
        ${nameOf(board, nameStyle(board.name))}
        <span aria-hidden="true">${rowCount(board)}</span>
        <span class="unseen">${board.status.text}</span>
      </div>
      <div>${closenessBar(board)}${latestClue(rules, board)}</div>
    </div>`;
}
