/** The big screen's boards: a few with their rows, a crowd as lanes, and the winner's whole. */

import { closenessBar, latestRows } from "../parts/every-board.js";
import { latestClue, playedRow, rowCount, statusWords } from "../room/board.js";
import { html, nothing } from "../vendor/lit-html.js";
import { boardTile, gridStyle, nameStyle, scoreTile } from "./fit.js";

/** @import { Board, Reveal, Round, Rules, Status, View } from "../types.js" */

/** About how much of the window's width and height the grid of boards gets. */
const WHOLE_STAGE = { width: 0.76, height: 0.74 };
const BESIDE_THE_WINNER = { width: 0.5, height: 0.74 };
/** With more boards than this, a score is a bare number. */
const MOST_SCORES_IN_WORDS = 12;

/**
 * @param {View} view
 * @param {Round} round
 * @param {number} now
 */
export function boards(view, round, now) {
  const { rules } = view;
  const tile = boardTile(rules, round.boards);
  const tiles = round.boards.map(
    (board) => html`
    <li class="tile" ?data-away=${board.away}>
      ${tile.rows > 0 ? wholeBoard(view, board, tile.rows, now) : lane(rules, board)}
    </li>`,
  );
  return html`
    <div class="field-of-play">
      <ul class="tiles" .style=${gridStyle(tiles.length, tile, WHOLE_STAGE)}>${tiles}</ul>
      ${tile.rows > 0 ? nothing : html`<p class="shortened">Only the latest clues are shown</p>`}
    </div>`;
}

/**
 * How each board ended, with the quickest first.
 * @param {Round} round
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
  const style = gridStyle(tiles.length, scoreTile(ranked, texts), BESIDE_THE_WINNER);
  return html`<div class="field-of-play"><ul class="tiles" .style=${style}>${tiles}</ul></div>`;
}

/**
 * @param {Rules} rules
 * @param {Reveal} reveal
 */
export function winnersBoard(rules, { title, rows }) {
  return html`
    <section class="reveal" .style=${`--steps: ${rows.length}`}>
      <h2><bdi>${title}</bdi></h2>
      <ol class="rows">${rows.map((row, index) => playedRow(rules, row, index + 1))}</ol>
    </section>`;
}

/**
 * @param {View} view
 * @param {Board} board
 * @param {number} rows
 * @param {number} now
 */
function wholeBoard(view, board, rows, now) {
  let name = board.name;
  /** @type {Status | undefined} */
  let status = board.status;
  if (view.round?.shared) {
    name = view.round.featured_title;
    status = view.players.find((player) => player.status.deadline !== null)?.status;
  }
  return html`
    <div class="small-board" ?data-solved=${board.solved}>
      <h2>
        <bdi class="name" .style=${nameStyle(name)}>${name}</bdi>
        ${status ? statusWords(status, now) : nothing}
      </h2>
      ${closenessBar(board)}
      ${latestRows(view, board, rows)}
    </div>`;
}

/**
 * A board in brief: its name, how many rows it has, its bar and its latest clue.
 * @param {Rules} rules
 * @param {Board} board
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
