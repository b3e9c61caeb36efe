/** Shows a page that the server has written, such as the help or a review. */

import { html, nothing } from "lit-html";
import { words } from "../../browser/words.js";
import { pageLine, returnToGuess } from "../../pieces/page-lines.js";
import { playActivity } from "../activity.js";

/** @import { PageReply } from "../../types.js" */
/** @import { RoomController } from "../controller.js" */

/**
 * @param {RoomController} room
 * @param {PageReply} reply
 */
export function showPage(room, reply) {
  if (room.view === null) {
    return;
  }
  const { page, retry } = reply;
  const { rules } = room.view;
  room.notice = null;
  const hasDetails = page.details.length > 0;
  const lines = () => (hasDetails && room.detailsShown ? page.details : page.lines);
  const toggleDetails = () => {
    room.detailsShown = !room.detailsShown;
    room.app.redraw();
    document.querySelector("#sheet .sheet-body")?.scrollTo({ top: 0 });
  };
  const detailsButton = () => html`
    <button @click=${toggleDetails}>
      ${room.detailsShown ? words.tr("Hide the details") : words.tr("Show the details")}
    </button>`;
  const tryAgain = async (/** @type {number} */ turn) => {
    if (retry && (await playActivity(room, { ...retry, turn }))) {
      showPage(room, reply);
      returnToGuess(turn);
    }
  };
  room.show({
    title: page.title,
    mayHoldNames: true,
    isReview: Boolean(retry),
    draw: () => html`
      <div class="page" tabindex="0" role="document">
        ${lines().map((line) => pageLine(rules, line, tryAgain))}
      </div>
      ${hasDetails ? detailsButton() : nothing}`,
  });
}
