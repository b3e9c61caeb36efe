/** The closest rivals at a glance, for a screen too narrow for the panel, which has them all. */

import { html, nothing } from "lit-html";
import { lastOf } from "../browser/lists.js";
import { latestClue } from "../pieces/clues.js";
import { nameOf } from "../pieces/names.js";
import { rowCount } from "../pieces/rows.js";

/** @import { BoardView, RoomView, RoundView } from "../types.js" */

const MOST_RIVALS_IN_STRIP = 3;
/** Their names begin alike, so none may be cut short. */
const MOST_TEAMS_IN_STRIP = 2;

/**
 * @param {RoomView} view
 * @param {RoundView} round
 */
export function rivalStrip(view, round) {
  const rivals = round.boards.filter((board) => !board.is_mine && board.seat !== round.featured);
  if (rivals.length === 0) {
    return nothing;
  }
  const exact = (/** @type {BoardView} */ board) => lastOf(board.rows)?.clue?.exact ?? 0;
  const shown = rivals
    .sort((one, other) => exact(other) - exact(one) || rowCount(one) - rowCount(other))
    .slice(0, rivals[0].color ? MOST_TEAMS_IN_STRIP : MOST_RIVALS_IN_STRIP);
  const others = view.top_only ? 0 : rivals.length - shown.length + round.boards_left_out;
  // Solo play has no panel, so there the strip says everything, to a screen reader too.
  const chips = shown.map(
    (board) => html`
    <span class="rival" ?data-solved=${board.solved}>
      ${nameOf(board)}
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
