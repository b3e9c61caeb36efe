/** Draws the large board: the viewer's own, or the one that they look at. */

import { html } from "lit-html";
import { lastOf } from "../browser/lists.js";
import { words } from "../browser/words.js";
import { currentRow } from "../pieces/composing.js";
import { emptyRow, MOST_PEGS_BESIDE_WORDS, playedRow, unscoredRow } from "../pieces/rows.js";
import { secretRow } from "./secret.js";

/** @import { BoardView, RoomView, RoundView } from "../types.js" */
/** @import { RoomController } from "./controller.js" */

/**
 * The large board: the secret, and under it every row of the featured board.
 * @param {RoomController} room
 * @param {RoomView} view
 * @param {RoundView} round
 * @param {BoardView} board
 */
export function featuredBoard(room, view, round, board) {
  const { rules } = view;
  const isPlaying = board.is_mine && room.isComposing && view.question.kind !== "code";
  /** @type {(place: number, symbol: string) => void} */
  const hold = (place, symbol) => room.edit((draft) => draft.toggleHeld(place, symbol));
  const rows = board.rows.map((row, index) =>
    playedRow(rules, row, index + 1, {
      highlights: board.is_mine ? room.draft.hint?.highlights : [],
      onPegClick: isPlaying && row === lastGuess(view) ? hold : undefined,
    }),
  );
  if (isPlaying) {
    if (room.draft.sent) {
      rows.push(unscoredRow(rules, String(room.draft.sent.code), rows.length + 1, words.tr("sending…")));
    }
    if (rows.length < rules.guesses) {
      rows.push(currentRow(room, rules, rows.length + 1, room.draft.sent ? "" : view.question.label));
    }
  }
  while (rows.length < rules.guesses) {
    rows.push(emptyRow(rules, rows.length + 1));
  }
  return html`
    <section class="board" data-measured aria-label=${round.featured_title}
      ?data-wide=${rules.pegs > MOST_PEGS_BESIDE_WORDS} ?data-by-place=${rules.by_place}>
      ${secretRow(room, view, round.code)}
      <ol class="rows" tabindex="0" aria-label=${words.tr("Guesses")}>${rows}</ol>
    </section>`;
}

/**
 * The latest row of the viewer's board that has pegs.
 * @param {RoomView} view
 */
export function lastGuess(view) {
  const own = view.round?.boards.find((board) => board.is_mine);
  return own && lastOf(own.rows.filter((row) => row.code !== null));
}

/** @param {RoomView} view */
export function featured({ round }) {
  return round?.boards.find((board) => board.seat === round.featured);
}
