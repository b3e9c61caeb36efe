/** Draws a board's rows, played and empty. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { clueWords, keyPegs, spokenClue, withCounts } from "./clues.js";
import { EMPTY, peg, pegs, VEILED } from "./pegs.js";

/** @import { BoardView, Highlight, RoomView, RoundView, RowView, RulesView } from "../types.js" */

/** With more pegs than this, a narrow board has a clue's words under the row. */
export const MOST_PEGS_BESIDE_WORDS = 5;

/**
 * A row that has been played. With a clue by place, each peg wears its own mark.
 * @param {RulesView} rules
 * @param {RowView} row
 * @param {number} turn
 * @param {object} [options]
 * @param {boolean} [options.isCited] Whether a remark points to it.
 * @param {Highlight[]} [options.highlights] What a hint speaks of, on the whole board.
 * @param {boolean} [options.isDiscussed] Whether it is the one that a presentation has reached.
 * @param {(place: number, symbol: string) => void} [options.onPegClick]
 */
export function playedRow(rules, row, turn, { isCited, highlights = [], isDiscussed, onPegClick } = {}) {
  const here = highlights.filter((highlight) => highlight.row === turn);
  const litPegs = here.flatMap((highlight) => highlight.pegs);
  const litMarks = here.flatMap((highlight) => highlight.marks);
  const unseen = Array(rules.pegs).fill(row.clue ? VEILED : EMPTY);
  const marks = row.clue?.places ?? "";
  /** @type {(symbol: string, place: number) => unknown} */
  const drawPeg = (symbol, place) =>
    peg(rules, symbol, {
      mark: marks[place],
      isLit: litPegs.includes(place + 1),
      isMarkLit: litMarks.includes(place + 1),
      onClick: onPegClick ? () => onPegClick(place, symbol) : undefined,
    });
  return html`
    <li class="row played" ?data-missed=${!row.clue} ?data-cited=${isCited || here.length > 0}
      ?data-lit-pegs=${litPegs.length > 0} ?data-discussed=${isDiscussed}>
      <span class="turn">${turn}</span>
      ${pegs(rules, row.code ? [...row.code] : unseen, drawPeg)}
      ${marks ? nothing : keyPegs(rules, row.clue, litMarks)}
      <span class="words">
        ${marks ? html`<span class="unseen">${spokenClue(row)}</span>` : clueWords(row)}
        ${row.note ? html`<bdi class="note">${row.note}</bdi>` : nothing}
      </span>
    </li>`;
}

/**
 * A guess that has no clue.
 * @param {RulesView} rules
 * @param {string} code
 * @param {number | null} turn Null for a try that never gets a clue, or a number.
 * @param {string} note
 */
export function unscoredRow(rules, code, turn, note) {
  return html`
    <li class="row sent" ?data-tried=${turn === null}>
      <span class="turn">${turn}</span>
      ${pegs(rules, [...code])}
      ${emptyTray(rules)}
      <span class="words">${note}</span>
    </li>`;
}

/**
 * A row that is still to be played.
 * @param {RulesView} rules
 * @param {number} turn
 */
export function emptyRow(rules, turn) {
  return html`
    <li class="row" aria-hidden="true">
      <span class="turn">${turn}</span>
      ${pegs(rules, Array(rules.pegs).fill(EMPTY))}
      ${emptyTray(rules)}
    </li>`;
}

/**
 * The place for key pegs that are still to come. Marks by place need none.
 * @param {RulesView} rules
 */
export function emptyTray(rules) {
  return rules.by_place ? nothing : keyPegs(rules, null);
}

/**
 * A board's latest rows, drawn small. Where its pegs are hidden, the key pegs take their place.
 * If it has more rows, it says so.
 * @param {RoomView} view
 * @param {BoardView} board
 * @param {number} count
 */
export function latestRows({ rules, round }, board, count) {
  const shown = board.rows.slice(-count);
  const firstTurn = rowCount(board) - shown.length + 1;
  const rows = shown.map((row, index) => playedRow(rules, row, firstTurn + index));
  // A board with no guess yet is drawn like its neighbors.
  const hasGuess = board.rows.some((row) => row.clue);
  const cluesOnly = hasGuess ? hidesPegs(board) : round?.boards.some(hidesPegs);
  while (!board.finished && rows.length < Math.min(count, rules.guesses)) {
    rows.push(emptyRow(cluesOnly ? withCounts(rules) : rules, firstTurn + rows.length));
  }
  const leftOut = firstTurn - 1;
  const shortened = words.trn("{count} earlier row not shown", "{count} earlier rows not shown", leftOut);
  const isWholeBoard = board.finished || rows.length >= rules.guesses;
  const limit = words.trn("{count} of {all} rows shown", "{count} of {all} rows shown", rows.length, {
    all: rules.guesses,
  });
  return html`
    ${leftOut > 0 ? html`<p class="shortened">${shortened}</p>` : nothing}
    <ol class="rows small" ?data-clues-only=${cluesOnly}>${rows}</ol>
    ${leftOut > 0 || isWholeBoard ? nothing : html`<p class="shortened">${limit}</p>`}`;
}

/** @param {BoardView} board */
export function rowCount(board) {
  return board.rows_left_out + board.rows.length;
}

/** @param {BoardView} board */
export function hidesPegs({ rows }) {
  return rows.some((row) => row.clue && !row.code);
}

/**
 * Whether each board is after a code of its own.
 * @param {RoundView | null} round
 */
export function isDuel(round) {
  return round?.boards.some(({ code }) => code) ?? false;
}

/** @param {BoardView} board */
export function isShared({ team }) {
  return team.length > 0;
}
