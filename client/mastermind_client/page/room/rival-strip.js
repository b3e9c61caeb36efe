/** The closest rivals at a glance, for a screen too narrow for the panel, which has them all. */

import { html, nothing } from "lit-html";
import { lastOf } from "../browser/lists.js";
import { latestClue } from "../pieces/clues.js";
import { rowCount } from "../pieces/rows.js";

/** @import { BoardView, RoomView, RoundView } from "../types.js" */

const MOST_RIVALS_IN_STRIP = 3;

/**
 * @param {RoomView} view
 * @param {RoundView} round
 */
export function rivalStrip(view, round) {
  const rivals = round.boards.filter((board) => !board.is_mine && board.seat !== round.featured);
  if (rivals.length === 0 || round.code.state === "typing") {
    return nothing;
  }
  const exact = (/** @type {BoardView} */ board) => lastOf(board.rows)?.clue?.exact ?? 0;
  const shown = rivals
    .sort((one, other) => exact(other) - exact(one) || rowCount(one) - rowCount(other))
    .slice(0, MOST_RIVALS_IN_STRIP);
  const others = view.top_only ? 0 : rivals.length - shown.length + round.boards_left_out;
  // Solo play has no panel, so there the strip says everything, to a screen reader too.
  const chips = shown.map(
    (board) => html`
    <span class="rival" ?data-solved=${board.solved}>
      <bdi class="name">${board.name}</bdi>
      <span class="muted">
        ${view.solo ? board.status.text : rowCount(board)}
      </span>
      ${latestClue(view.rules, board)}
    </span>`,
  );
  return html`
    <div class="rival-strip" aria-hidden=${!view.solo}>
      ${chips}${others > 0 ? html`<span class="muted">+${others}</span>` : nothing}
    </div>`;
}
